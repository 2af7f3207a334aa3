package tell

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/sheet"
)

var adventures = System{
	RestsOn:    func(v *prose.Voice, _ *camp.Hunt, _ camp.Group) { v.RestsOn("oa") },
	Lines:      stalkLines,
	SumUp:      sumUpStalks,
	OddsRemark: "The table plays out the shot, so no kill or food is counted.",
	Describe:   describeStalker,
}

func describeStalker(_ *prose.Voice, hunter *camp.Hunter) (string, []sheet.Field) {
	return fmt.Sprintf("can hunt, from %d yards", hunter.Weapon.Yards), nil
}

func stalkLines(v *prose.Voice, o *Outing, attempt camp.Attempt) []reply.Line {
	aim := prose.If(v.Rules.OA.RollsUnder(), prose.OrLess(attempt.Search.Target), prose.OrMore(attempt.Search.Target))
	if attempt.Approach == nil {
		return []reply.Line{Tested(attempt.Search, v.Phrase(blanks...)).Needing(aim)}
	}
	animal := attempt.Approach.Animal
	v.RestsOn("sizes", string(animal.Size))
	v.RestsOn("animals", animal.Name)
	v.RestsOn("larder.animals_wait_days")
	if asked := o.Hunt.Game; asked.Name != "" && asked.Size == "" {
		v.Assume(prose.Size(animal.Size) + " size")
	}
	found := fmt.Sprintf("%s, %d yards", prose.A(animal.Name), attempt.Approach.Yards)
	return []reply.Line{Tested(attempt.Search, found).Needing(aim)}
}

// The yards are those of the first animal found.
type stalkResult struct {
	Found bool `json:"found"`
	Yards int  `json:"yards"`
}

func sumUpStalks(v *prose.Voice, _ *Outing, e camp.Expedition, r *reply.Reply) {
	var figures stalkResult
	var found prose.Bag
	var waiting []camp.Stalked
	for _, attempt := range e.Attempts {
		if attempt.Approach == nil {
			continue
		}
		if !figures.Found {
			figures = stalkResult{Found: true, Yards: attempt.Approach.Yards}
		}
		found.Add(1, attempt.Approach.Animal.Species)
		waiting = append(waiting, attempt.Approach.Animal)
	}
	r.Result = reply.ResultOf(figures)
	if !figures.Found {
		r.Outcome = "finds no game"
		r.Tone = reply.Quiet
		return
	}
	r.Outcome = "gets within bowshot of " + found.String()
	r.Tone = reply.Good
	shot := fmt.Sprintf("Long range, %+d to hit", v.Rules.OA.ToHit)
	if rounds := v.Rules.OA.SurpriseRounds; rounds > 0 {
		shot += ", with surprise for " + prose.Count(rounds, "round")
	}
	r.Totals = reply.Totals(shot)
	stalkedAnimals.offer(r, waiting...)
}

var stalkedAnimals = &animals[camp.Stalked]{
	command:  "track stalked",
	action:   "outcome",
	describe: prose.Stalked,
	choices:  shotChoices,
}

func shotChoices(s camp.Stalked) ([]string, []move) {
	moves := []move{{action: string(camp.Bagged), label: "Bagged", style: reply.Primary}, {action: string(camp.GotAway), label: "Got away"}}
	return []string{"Roll the attack on the " + s.Name + " with your GM, then say how it went."}, moves
}

type shotResult struct {
	Killed int `json:"killed"`
	Food   int `json:"food"`
}

// Shot tells how the table's shot at an animal went. The others wait from the same outing.
func Shot(v *prose.Voice, animal camp.Stalked, kill *camp.Kill, others []camp.Stalked) reply.Reply {
	r := reply.Reply{Outcome: "The " + animal.Name + " gets away", Tone: reply.Quiet, Result: reply.ResultOf(shotResult{})}
	if kill != nil {
		r.Subject = prose.Stalkers(animal)
		r.Outcome = "bags the " + kill.Name
		r.Tone = reply.Good
		r.Result = reply.ResultOf(shotResult{Killed: 1, Food: kill.Food})
		offerKill(v, &r, kill)
	}
	stalkedAnimals.offerOthers(&r, others)
	return r
}
