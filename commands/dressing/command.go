// Package dressing is /butcher and /skin.
package dressing

import (
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

// A task is butchering or skinning, as a command.
type task struct {
	camp.Task
	done  string
	queue saved.Queue[camp.Lot]
}

var (
	butchering = task{camp.Butchering, "butchered", saved.Carcasses}
	skinning   = task{camp.Skinning, "skinned", saved.Pelts}

	animal = call.NewText(call.Option{Name: "animal", Label: "animal", Help: "For a kill made elsewhere: the animal", Suggest: scene.SuggestAnimal})
	food   = call.NewInt(call.Option{Name: "food", Help: "For a kill made elsewhere: its listed person-days", Min: 1, Max: 10_000})
)

// Commands are /butcher and /skin.
var Commands = []*call.Command{butchering.command("Turn a kill into food"), skinning.command("Take a kill's hide")}

const killOption = "kill"

func (t task) command(summary string) *call.Command {
	kill := call.NewText(call.Option{Name: killOption, Label: "kill", Help: "Which kill, or all; by default the latest", Suggest: t.suggest})
	return &call.Command{
		Name:    string(t.Task),
		Summary: summary,
		Options: slices.Concat([]call.Declared{kill, party.Dex, party.Name, party.Rank, party.Know, animal, food, scene.System}, call.EveryRoll),
		Rolls:   true,
		Changes: call.Steps(t.ask, job.play, job.tell),
	}
}

// A job is lots to be worked, and who by.
type job struct {
	task
	lots     []camp.Lot
	hands    party.Group
	modifier int
	// more is the options that go on with the lots that were left, if any were.
	more map[string]string
}

func (t task) ask(in call.Input, state *saved.Camp) (j job, err error) {
	j = job{task: t, modifier: call.Modifier.Or(in.Typed, 0)}
	member, err := party.For(in, scene.SavedSystem(in)).One()
	if err != nil {
		return j, err
	}
	j.hands = party.Group{member}

	if in.Typed[killOption] == "" && (animal.In(in.Typed) || food.In(in.Typed)) {
		lot, err := t.killedElsewhere(in, state)
		j.lots = []camp.Lot{lot}
		return j, err
	}
	in.Notes.Ignore(animal, food)
	lots, more, err := t.find(in, in.Typed[killOption])
	if more {
		j.more = in.Typed.Again()
	}
	if t.Task == camp.Butchering {
		state.Carcasses = lots
	} else {
		state.Pelts = lots
	}
	for _, lot := range lots {
		if asked := scene.AskedSystem(in.Typed); asked != "" {
			lot.System = asked
		}
		j.lots = append(j.lots, lot)
	}
	return j, err
}

func (j job) play(c *camp.Camp, d dice.Dice) (work []camp.Dressed, _ error) {
	dress := c.Butcher
	if j.Task == camp.Skinning {
		dress = c.Skin
	}
	for _, lot := range j.lots {
		hand := c.BestHand(j.hands.Hunters(), j.Task, lot)
		work = append(work, dress(d, hand, lot, j.modifier))
	}
	return work, nil
}
