package larder

import (
	"cmp"
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/larder"
)

var (
	days   = call.NewInt(call.Option{Name: "days", Help: "Game days that pass; by default 1", Min: 1, Max: 365})
	mouths = call.NewInt(call.Option{Name: "mouths", Help: "How many eat; by default the saved hunters who are not away", Max: 1000})

	eatCommand = &call.Command{
		Name:    "larder eat",
		Summary: "Pass game days: the party eats, and old meat spoils",
		Access:  call.GM,
		Options: []call.Declared{days, mouths},
		Changes: call.Steps(askEating, eating.play, eating.tell),
	}
)

func countMouths(in call.Input) int {
	if mouths.In(in.Typed) {
		return mouths.Or(in.Typed, 0)
	}
	here := 0
	for _, hunter := range saved.Roster(in.Campaign) {
		if !hunter.Away {
			here++
		}
	}
	count := cmp.Or(here, in.Book.Assumed.PartySize)
	in.Notes.Assume(prose.Count(count, "mouth") + prose.If(here > 0, " (the hunters who are here)", ""))
	return count
}

type eating struct {
	days    int
	diners  camp.Diners
	backlog saved.Backlog
}

type eaten struct {
	camp.Meals
	left larder.Larder
}

func askEating(in call.Input, state *saved.Camp) (eating, error) {
	in.Notes.RestsOn("larder")
	state.LoadLarder()
	return eating{
		days:    days.Or(in.Typed, 1),
		diners:  camp.Diners{Mouths: countMouths(in)},
		backlog: saved.BacklogOf(in.Campaign, state.Day),
	}, nil
}

func (e eating) play(c *camp.Camp, _ dice.Dice) (eaten, error) {
	meals := c.LiveOffLarder(e.days, e.diners)
	return eaten{Meals: meals, left: c.Larder}, nil
}

type eatingResult struct {
	figures
	Eaten   int `json:"eaten"`
	Spoiled int `json:"spoiled"`
	Short   int `json:"short"`
}

func (e eating) tell(meals eaten, v *call.Voice) reply.Reply {
	result := eatingResult{figuresOf(v.Day, meals.left, e.backlog), meals.Eaten, meals.Spoiled, meals.Short}
	r := reply.Reply{Tone: reply.Good, Result: reply.ResultOf(result)}
	r.Outcome = prose.Count(e.days, "day") + prose.If(e.days == 1, " passes", " pass")
	r.Scene = []string{fmt.Sprintf("%s to feed. It is now day %d.", prose.Count(e.diners.Mouths, "mouth"), v.Day)}
	lines := []string{prose.Food(meals.Eaten) + " eaten"}
	if meals.Spoiled > 0 {
		r.Tone = reply.Mixed
		lines = append(lines, prose.Food(meals.Spoiled)+" spoiled")
	}
	if rotten := e.backlog.GoodOn(v.Day-e.days) - result.Carcasses; rotten > 0 {
		r.Tone = reply.Mixed
		lines = append(lines, prose.Count(rotten, "kill")+" spoiled unbutchered")
	}
	r.Sections = []reply.Section{reply.List("", lines...)}
	if meals.Short > 0 {
		r.Tone = reply.Danger
		r.Outcome += ", and the party is " + prose.Count(meals.Short, "meal") + " short"
	} else if e.diners.Mouths > 0 {
		r.Outcome += ", and everyone is fed"
	}
	return r
}
