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
	butchering = task{Task: camp.Butchering, done: "butchered", queue: saved.Carcasses}
	skinning   = task{Task: camp.Skinning, done: "skinned", queue: saved.Pelts}

	animal = call.NewText(call.Option{
		Name:    "animal",
		Label:   "animal",
		Help:    "For a kill made elsewhere: the animal",
		Suggest: scene.SuggestAnimal,
	})
	food = call.NewInt(call.Option{
		Name: "food",
		Help: "For a kill made elsewhere: how many people it would feed for a day",
		Min:  1,
		Max:  10_000,
	})

	bestHand = call.NewFlag(call.Option{
		Name:     "best-hand",
		Help:     "Give the work to the best among that hunter and the saved ones who are not away",
		Unlisted: true,
	})
	unconfirmed = call.NewFlag(call.Option{Name: "unconfirmed", Help: "No GM has confirmed that hunter's numbers", Unlisted: true})
)

// Commands are /butcher and /skin.
var Commands = []*call.Command{butchering.command("Turn a kill into food"), skinning.command("Take a kill's hide")}

const killOption = "kill"

func (t task) command(summary string) *call.Command {
	kill := call.NewText(call.Option{
		Name:    killOption,
		Label:   "kill",
		Help:    "Which kill, or all; by default the latest",
		Max:     call.LongestLabel,
		Suggest: t.suggest,
		Evident: true,
	})
	options := []call.Declared{kill, party.Dex, party.Name, party.Rank, party.Know, animal, food, scene.System, bestHand, unconfirmed}
	return &call.Command{
		Name:    string(t.Task),
		Summary: summary,
		Options: slices.Concat(options, call.EveryRoll),
		Rolls:   true,
		Adds:    call.AddsWork(t.queue, kill),
		Changes: call.Steps(t.ask, order.play, order.tell),
	}
}

// An order is lots to be worked, and who by.
type order struct {
	task
	lots      []camp.Lot
	hands     party.Group
	modifier  int
	forButton bool
	// more is the options that go on with the lots that were left, if any were.
	more map[string]string
}

func (t task) ask(in call.Input, state *saved.Camp) (o order, err error) {
	o = order{task: t, modifier: call.Modifier.Or(in.Typed, 0), forButton: bestHand.On(in.Typed)}
	describesAKill := animal.In(in.Typed) || food.In(in.Typed)
	if describesAKill && in.Typed[killOption] == "" {
		o.lots, err = t.killedElsewhere(in, state)
	} else {
		err = o.takeUp(in, state)
	}
	if err != nil {
		return o, err
	}
	return o, o.findHands(in)
}

// takeUp finds the lots that wait. They are worked by the rules of their kill, unless others are asked for.
func (o *order) takeUp(in call.Input, state *saved.Camp) error {
	in.Notes.Ignore(animal, food)
	lots, more, err := o.find(in, in.Typed[killOption])
	if err != nil {
		return err
	}
	if more {
		o.more = in.Typed.Again()
	}
	if o.Task == camp.Butchering {
		state.Carcasses = lots
	} else {
		state.Pelts = lots
	}
	for _, lot := range lots {
		system := call.Setting{Option: scene.System.Option, Typed: scene.AskedSystem(in.Typed), Saved: lot.System}
		in.Notes.Compare(system)
		lot.System = system.Value()
		o.lots = append(o.lots, lot)
	}
	return nil
}

// findHands finds the asker's hunter, or for a button everyone who could be the best hand.
func (o *order) findHands(in call.Input) (err error) {
	muster := party.For(in, camp.SystemNamed(o.lots[0].System))
	var named *party.Member
	if o.forButton {
		roster := party.RosterOf(in)
		named = muster.Killer(roster)
		o.hands = muster.PresentWith(roster, named)
	} else {
		named, err = muster.One()
		if err != nil {
			return err
		}
		o.hands = party.Group{named}
	}
	if !o.forButton || unconfirmed.On(in.Typed) {
		for _, lot := range o.lots {
			named.Compare(&in.Notes.Leave, camp.SystemNamed(lot.System))
		}
	}
	return nil
}

func (o order) play(c *camp.Camp, d dice.Dice) (work []camp.Dressed, _ error) {
	dress := c.Butcher
	if o.Task == camp.Skinning {
		dress = c.Skin
	}
	for _, lot := range o.lots {
		hand := c.BestHand(o.hands.Hunters(), o.Task, lot)
		work = append(work, dress(d, hand, lot, o.modifier))
	}
	return work, nil
}
