// Package dressing is /butcher and /skin.
package dressing

import (
	"fmt"
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/tell"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

// A task is butchering or skinning, as a command.
type task struct {
	camp.Task
	done  string
	queue *saved.Queue[camp.Lot]
	// settles is the total of a kill's card that the work makes out of date.
	settles reply.Kind
}

var (
	butchering = task{Task: camp.Butchering, done: "butchered", queue: saved.Carcasses, settles: reply.ListedFood}
	skinning   = task{Task: camp.Skinning, done: "skinned", queue: saved.Pelts}

	animal = engine.NewText(engine.Option{
		Name:    "animal",
		Label:   "animal",
		Help:    "For a kill made elsewhere: the animal",
		Suggest: ask.SuggestAnimal,
		Evident: true,
		Confirm: engine.Always,
	})
	food = engine.NewInt(engine.Option{
		Name:    "food",
		Help:    "For a kill made elsewhere: how many people it would feed for a day",
		Min:     1,
		Max:     10_000,
		Evident: true,
		Confirm: engine.Always,
	})

	bestHand = engine.NewFlag(engine.Option{
		Name:     "best-hand",
		Help:     "Give the work to the best among that hunter and the saved ones who are not away",
		Unlisted: true,
		Confirm:  engine.Never,
	})
	unconfirmed = engine.NewFlag(engine.Option{
		Name:     "unconfirmed",
		Help:     "No GM has confirmed that hunter's numbers",
		Unlisted: true,
		Confirm:  engine.Never,
	})
)

// Commands are /butcher and /skin.
var Commands = []*engine.Command{butchering.command("Turn a kill into food"), skinning.command("Take a kill's hide")}

const killOption = "kill"

func (t task) command(summary string) *engine.Command {
	kill := engine.NewText(engine.Option{
		Name:    killOption,
		Label:   "kill",
		Help:    "Which kill, or all; by default the latest",
		Max:     engine.LongestLabel,
		Suggest: t.suggest,
		Evident: true,
		Confirm: engine.Never,
	})
	options := []engine.Declared{kill, ask.Dex, ask.Hunter, ask.Rank, ask.Know, animal, food, ask.System, bestHand, unconfirmed}
	return &engine.Command{
		Name:    string(t.Task),
		Summary: summary,
		Options: slices.Concat(options, engine.EveryRoll),
		Rolls:   true,
		Adds:    &engine.Adding{Option: killOption, Waits: ask.StillWaits(t.queue), SettledBy: t.settledBy, Settles: t.settles},
		Changes: engine.Steps(t.ask, order.play, order.tell),
	}
}

// An order is lots to be worked, and who by.
type order struct {
	task
	lots      []camp.Lot
	hands     ask.Group
	modifier  int
	forButton bool
	// elsewhere is the scene of a kill that the bot did not roll.
	elsewhere *rules.Scene
	// more is the options that go on with the lots that were left, if any were.
	more map[string]string
}

func (t task) ask(in engine.Input) (o order, err error) {
	o = order{task: t, modifier: engine.Modifier.Or(in.Typed, 0), forButton: bestHand.On(in.Typed)}
	describesAKill := animal.In(in.Typed) || food.In(in.Typed)
	if describesAKill && in.Typed[killOption] == "" {
		err = o.describeKill(in)
	} else {
		err = o.takeUp(in)
	}
	if err != nil {
		return o, err
	}
	o.ignoreUnread(in.Notes)
	if len(o.lots) == 1 && o.lots[0].System == camp.Percentile.Name() { // its roll is shown as a sum
		in.Notes.Shown(engine.Modifier)
	}
	return o, o.findHands(in)
}

// takeUp finds the lots that wait. They are worked by the rules of their kill, unless others are asked for.
func (o *order) takeUp(in engine.Input) error {
	in.Notes.Ignore(animal, food)
	lots, more, err := o.find(in, in.Typed[killOption])
	if err != nil {
		return err
	}
	if len(lots) == 1 {
		in.Notes.Pin(killOption, prose.Label(lots[0].Tag))
	}
	if more {
		o.more = in.Typed.Again()
	}
	for _, lot := range lots {
		system := engine.Setting{Option: ask.System.Option, Typed: ask.AskedSystem(in.Typed), Saved: lot.System}
		in.Notes.Compare(system)
		lot.System = system.Value()
		o.lots = append(o.lots, lot)
	}
	return nil
}

// findHands finds the asker's hunter, or for a button everyone who could be the best hand.
func (o *order) findHands(in engine.Input) (err error) {
	muster := ask.MusterFor(in, camp.SystemNamed(o.lots[0].System))
	var named *ask.Member
	if o.forButton {
		roster := ask.RosterOf(in)
		named = muster.Killer(roster)
		o.hands = muster.PresentWith(roster, named)
	} else {
		named, err = muster.One()
		if err != nil {
			return err
		}
		o.hands = ask.Group{named}
	}
	if o.forButton && !unconfirmed.On(in.Typed) { // the button repeats what was judged with the kill
		in.Notes.Allow(ask.Hunter, ask.Dex, ask.Know, ask.Rank)
		return nil
	}
	for _, lot := range o.lots {
		named.Compare(camp.SystemNamed(lot.System))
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

// ignoreUnread notes the typed numbers that none of the work has a use for.
func (o order) ignoreUnread(notes *engine.Notes) {
	if o.forButton {
		return
	}
	for _, field := range []ask.Field{ask.Dex, ask.Know, ask.Rank} {
		reads := func(lot camp.Lot) bool {
			return slices.Contains(camp.SystemNamed(lot.System).SkillReads(o.Task), field.Key())
		}
		if !slices.ContainsFunc(o.lots, reads) {
			notes.Ignore(field)
		}
	}
}

func (o order) tell(work []camp.Dressed, v *prose.Voice) reply.Reply {
	r := tell.Dressing(v, work)
	if o.elsewhere != nil {
		tell.RestsOnKeeping(v, *o.elsewhere)
	}
	if o.more != nil {
		r.Next = append(r.Next, fmt.Sprintf("More are waiting: %d are %s at a time.", mostAtOnce, o.done))
		more := tell.WorkButton(o.Task, o.more)
		more.Label += " more"
		more.For = reply.MakerOrGM
		if o.forButton {
			more.For = reply.AnyoneForMaker
		}
		r.Buttons = append(r.Buttons, more)
	}
	return r
}
