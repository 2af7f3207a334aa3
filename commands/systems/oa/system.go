// Package oa narrates Oriental Adventures hunts, and records what the table made of the shot.
package oa

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/scene"
	"huntbot/configs"
	"huntbot/rules/camp"
)

// System plugs the narration into the shared commands.
var System = &hunting.System{
	System:        camp.OA,
	Needs:         scene.Needs{Time: true},
	LeavesTheShot: true,
	Reads:         reads,
	MayRead:       []party.Field{party.Dex},
	RestsOn:       func(notes *call.Notes, _ *camp.Hunt, _ camp.Group) { notes.RestsOn("oa") },
	Hindered:      hindered,
	Lines:         lines,
	SumUp:         sumUp,
	OddsRemark:    "The table plays out the shot, so no kill or food is counted.",
	Describe:      describe,
	Commands:      []*call.Command{trackStalked},
}

func reads(*configs.Book, *camp.Hunter) []party.Field {
	return []party.Field{party.Weapon, party.Proficiency}
}

func hindered(_ *configs.Book, _ *party.Member, hindrance camp.Hindrance) (why, cure string) {
	if hindrance == camp.NoProficiency {
		return "no hunting proficiency", reply.Text("Set `proficiency:1`, or use the usual rules (`system:wsg`), where anyone can try.")
	}
	return "no missile weapon", reply.Text("Set `weapon` to a bow, sling or the like.")
}

func describe(_ *camp.Rules, hunter *camp.Hunter) (string, []party.Field) {
	return fmt.Sprintf("can hunt, from %d yards", hunter.Weapon.Yards), nil
}

func lines(v *call.Voice, o *hunting.Outing, attempt camp.Attempt) []reply.Line {
	aim := prose.If(v.Rules.OA.RollsUnder(), prose.OrLess(attempt.Search.Target), prose.OrMore(attempt.Search.Target))
	if attempt.Approach == nil {
		return []reply.Line{reply.Tested(attempt.Search, v.Phrase(prose.Blanks...)).Needing(aim)}
	}
	animal := attempt.Approach.Animal
	v.Notes.RestsOn("sizes", string(animal.Size))
	v.Notes.RestsOn("animals", animal.Name)
	v.Notes.RestsOn("larder.animals_wait_days")
	if asked := o.Hunt.Game; asked.Name == "" {
		v.Notes.Assume("animal")
	} else if asked.Size == "" {
		v.Notes.Assume(prose.Size(animal.Size) + " size")
	}
	found := fmt.Sprintf("%s, %d yards", prose.A(animal.Name), attempt.Approach.Yards)
	return []reply.Line{reply.Tested(attempt.Search, found).Needing(aim)}
}

// The yards are those of the first animal found.
type result struct {
	Found bool `json:"found"`
	Yards int  `json:"yards"`
}

func sumUp(v *call.Voice, o *hunting.Outing, e camp.Expedition, r *reply.Reply) {
	var figures result
	var found prose.Bag
	var waiting []camp.Stalked
	for _, attempt := range e.Attempts {
		if attempt.Approach == nil {
			continue
		}
		if !figures.Found {
			figures = result{Found: true, Yards: attempt.Approach.Yards}
		}
		found.Add(1, attempt.Approach.Animal.Species)
		waiting = append(waiting, attempt.Approach.Animal)
	}
	r.Result = reply.ResultOf(figures)
	if !figures.Found {
		r.Outcome = o.Subject() + " finds no game"
		r.Tone = reply.Quiet
		return
	}
	r.Outcome = fmt.Sprintf("%s gets within bowshot of %v", o.Subject(), found)
	r.Tone = reply.Good
	shot := fmt.Sprintf("Long range, %+d to hit", v.Rules.OA.ToHit)
	if rounds := v.Rules.OA.SurpriseRounds; rounds > 0 {
		shot += ", with surprise for " + prose.Count(rounds, "round")
	}
	r.Totals = []string{shot}
	Stalked.Offer(r, waiting...)
}
