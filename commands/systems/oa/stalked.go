package oa

import (
	"huntbot/commands/call"
	"huntbot/commands/dressing"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/tracking"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

const (
	bagged  = "bagged"
	gotAway = "got-away"
)

// Stalked finds and offers animals that are within bowshot.
var Stalked = &tracking.Animals[camp.Stalked]{
	Queue:    saved.Stalked,
	Command:  "track stalked",
	Action:   "outcome",
	None:     "No animal is within your bowshot. `/hunt system:oa` finds one.",
	Describe: func(s camp.Stalked) string { return s.Name + " stalked by " + stalkers(s) },
	Owners:   func(s camp.Stalked) []int { return s.People },
	Choices:  choices,
}

func stalkers(s camp.Stalked) string { return s.By + prose.If(len(s.People) > 1, "'s group", "") }

func choices(s camp.Stalked) ([]string, []tracking.Move) {
	moves := []tracking.Move{{Action: bagged, Label: "Bagged", Style: reply.Primary}, {Action: gotAway, Label: "Got away"}}
	return []string{"Roll the attack on the " + s.Name + " with your GM, then say how it went."}, moves
}

var (
	outcome = call.NewText(call.Option{
		Name:    Stalked.Action,
		Help:    "How the shot went; by default show the choices",
		Choices: []string{bagged, gotAway, string(camp.Look)},
	})
	which = Stalked.Option("Which animal; by default your latest")

	trackStalked = &call.Command{
		Name:    Stalked.Command,
		Summary: "Oriental Adventures: say how the shot at a stalked animal went",
		Options: []call.Declared{outcome, which},
		Adds:    call.AddsPursuit(Stalked.Queue, which),
		Changes: call.Steps(askShot, shot.play, shot.tell),
	}
)

// A shot is how the table's shot at an animal went, with the others that wait from the same outing.
type shot struct {
	animal  camp.Stalked
	outcome string
	others  []camp.Stalked
}

func (s shot) onlyLooks() bool { return s.outcome != bagged && s.outcome != gotAway }

func askShot(in call.Input, state *saved.Camp) (s shot, err error) {
	s.animal, err = Stalked.Find(in, which.Value(in.Typed))
	if err != nil {
		return s, err
	}
	state.Stalked = []camp.Stalked{s.animal}
	s.outcome = outcome.Value(in.Typed)
	if s.outcome == bagged {
		in.Notes.Departs("the shot that bagged it")
	}
	s.others = Stalked.Others(in, s.animal.Tag)
	return s, nil
}

func (s shot) play(c *camp.Camp, _ dice.Dice) (*camp.Kill, error) {
	if s.onlyLooks() {
		return nil, nil
	}
	return c.Settle(s.animal, s.outcome == bagged), nil
}

type shotResult struct {
	Killed int `json:"killed"`
	Food   int `json:"food"`
}

func (s shot) tell(kill *camp.Kill, v *call.Voice) reply.Reply {
	if s.onlyLooks() {
		return Stalked.Show(s.animal)
	}
	r := reply.Reply{Outcome: "The " + s.animal.Name + " gets away", Tone: reply.Quiet, Result: reply.ResultOf(shotResult{})}
	if kill != nil {
		r.Outcome = stalkers(s.animal) + " bags the " + kill.Name
		r.Tone = reply.Good
		r.Result = reply.ResultOf(shotResult{Killed: 1, Food: kill.Food})
		dressing.Offer(v, &r, dressing.KillerCalled(kill.By), *kill)
	}
	Stalked.OfferOthers(&r, s.others)
	return r
}
