package larder

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/dressing"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/larder"
)

var (
	days = call.NewInt(call.Option{Name: "days", Help: "Game days that pass; by default 1", Min: 1, Max: 365})

	eatCommand = &call.Command{
		Name:    "larder eat",
		Summary: "Pass game days with nobody going out: the party eats, and old meat spoils",
		Access:  call.GM,
		Options: []call.Declared{days, mouths, Rations},
		Changes: call.Steps(askEating, eating.play, eating.tell),
	}
)

// An eating is days to pass on the larder alone. Its hands are who can butcher.
type eating struct {
	days    int
	eaters  Eaters
	hands   party.Group
	backlog saved.Backlog
}

// eaten is what the days came to, and what they left.
type eaten struct {
	camp.Rest
	left   larder.Larder
	hunger Hunger
}

func askEating(in call.Input, state *saved.Camp) (eating, error) {
	in.Notes.RestsOn("larder.eaten_per_day")
	state.LoadLarder()
	e := eating{
		days:    days.Or(in.Typed, 1),
		eaters:  EatersOf(in),
		backlog: saved.BacklogOf(in.Campaign, state.Day),
	}
	if len(e.backlog) > 0 && state.WouldGoShort(e.days, e.eaters.Diners) {
		state.LoadCarcasses()
	}
	e.hands = party.ForTheParty(in, scene.SavedSystem(in), e.eaters.Present)
	return e, nil
}

func (e eating) play(c *camp.Camp, d dice.Dice) (eaten, error) {
	before := Hunger{c.Hunger}
	rest := c.LiveOffLarder(d, e.days, e.eaters.Diners, e.hands.Hunters())
	return eaten{Rest: rest, left: c.Larder, hunger: append(before, rest.Hunger...)}, nil
}

type eatingResult struct {
	figures
	Eaten   int `json:"eaten"`
	Spoiled int `json:"spoiled"`
	Short   int `json:"short"`
	// Butchered is the food from kills that were waiting.
	Butchered int `json:"butchered"`
}

func (e eating) tell(meals eaten, v *call.Voice) reply.Reply {
	backlog := e.backlog.Without(meals.Butchered)
	result := eatingResult{
		figures:   figuresOf(v.Day, meals.left, backlog, meals.hunger.Now()),
		Eaten:     meals.Eaten,
		Spoiled:   meals.Spoiled,
		Short:     meals.Short,
		Butchered: camp.FoodFrom(meals.Butchered),
	}
	r := reply.Reply{Tone: reply.Good, Result: reply.ResultOf(result)}
	r.Outcome = prose.Count(e.days, "day") + prose.If(e.days == 1, " passes", " pass")
	r.Scene = []string{fmt.Sprintf("%s to feed. It is now day %d.", prose.Count(e.eaters.Diners.Mouths, "mouth"), v.Day)}
	e.tellButchering(v, &r, meals.Butchered)

	lines := []string{prose.Food(meals.Eaten) + " eaten"}
	if meals.Spoiled > 0 {
		r.Tone = reply.Mixed
		lines = append(lines, prose.Food(meals.Spoiled)+" spoiled")
	}
	if rotten := backlog.GoodOn(v.Day-e.days) - result.Carcasses; rotten > 0 {
		r.Tone = reply.Mixed
		lines = append(lines, prose.Count(rotten, "kill")+" spoiled unbutchered")
	}
	lines = append(lines, meals.hunger.Lines(v, e.eaters)...)
	r.Sections = append(r.Sections, reply.List("", lines...))
	if e.eaters.Diners.Mouths > 0 {
		r.Outcome += ", and " + e.eaters.Fed(meals.Short)
	}
	if meals.Short > 0 {
		r.Tone = reply.Danger
	}
	return r
}

func (e eating) tellButchering(v *call.Voice, r *reply.Reply, work []camp.Dressed) {
	for _, done := range work {
		title := fmt.Sprintf("%s first butchers %s", done.By.Name, prose.Animals(done.Lot.Count, done.Lot.Species))
		r.Sections = append(r.Sections, reply.Section{Title: title, Lines: dressing.Lines(v, e.hands.Member(done.By), done)})
	}
	if !reply.FitsAPhone(r.Sections) {
		summary := fmt.Sprintf("%s are butchered first, for %s", prose.Count(len(work), "kill"), prose.Food(camp.FoodFrom(work)))
		r.Abridge(v.Entry, reply.Line{Icon: reply.Knife, Text: summary})
	}
}
