package engine

import (
	"cmp"
	"maps"
	"slices"

	"huntbot/commands/reply"
	"huntbot/rules/dice"
	"huntbot/store"
)

// An Amendment is a roll that has been taken back, to be played again with some options changed.
type Amendment struct {
	Roll store.Entry
	// Was is the roll's reply.
	Was     reply.Reply
	Changes Typed
	// Tell adds to the new reply what was amended.
	Tell func(r *reply.Reply)
}

// PlayAgain has the call answer with an amendment, in place of its handler's reply.
func (n *Notes) PlayAgain(a Amendment) { n.amendment = &a }

// Pin notes the value with which an option would find the same thing, if the roll is amended. A blank one leaves it out.
func (n *Notes) Pin(name, value string) {
	if n.pinned == nil {
		n.pinned = Typed{}
	}
	n.pinned[name] = value
}

// RollsAlone notes that every die is one character's, so that they keep them under another name or a new sheet.
func (n *Notes) RollsAlone() { n.alone = true }

func (c *Command) canBeAmended() bool {
	return c != nil && c.Changes != nil && (c.Rolls || c.PassesDays)
}

// notePlay keeps with an entry what it takes to amend it.
func notePlay(in *Input, entry *store.Entry, r *reply.Reply) {
	if !in.command.canBeAmended() || entry.IsPrompt() {
		return
	}
	played := &reply.Played{ByPlayer: in.Notes.player, First: in.firstTry}
	if len(in.Typed)+len(in.Notes.pinned) > 0 {
		played.Options = in.Typed.Again()
		delete(played.Options, Secret.Name)
		maps.Copy(played.Options, in.Notes.pinned)
		maps.DeleteFunc(played.Options, func(_, value string) bool { return value == "" })
	}
	played.SetOwners(in.cup.Owners())
	for _, spare := range in.cup.Spare() {
		played.AddSpare(spare.Who, reply.Die(spare.Die))
	}
	if in.Amends > 0 {
		entry.Pressed = store.Amending(in.Amends)
		played.ByPlayer = in.Notes.amendment.Was.Played.ByPlayer
	}
	r.Played = played
}

// DiceOf lists every die of a roll, with those that are spare.
func DiceOf(r *reply.Reply) (all []dice.Owned) {
	played := cmp.Or(r.Played, new(reply.Played))
	for i, die := range r.Dice() {
		all = append(all, dice.Owned{Who: played.OwnerOf(i), Die: dice.Die(die)})
	}
	for _, spare := range played.Spare {
		for _, die := range spare.AppendDice(nil) {
			all = append(all, dice.Owned{Who: spare.Who, Die: dice.Die(die)})
		}
	}
	return all
}

// playAgain runs a roll's own command for its maker, on the camp as taking it back has left it.
// The GM who amends it vouches for it, so it waits only if the roll did.
func (c *call) playAgain(in *Input, a *Amendment) (err error) {
	in.command = c.engine.byName[a.Roll.Command]
	if !in.command.canBeAmended() {
		return reply.Refuse("Entry %d is not a roll, so it cannot be amended. `/undo` takes it back.", a.Roll.Number)
	}
	in.Typed, err = a.options(in)
	if err != nil {
		return err
	}
	gm := *in.Asker
	maker := *in.campaign.Person(a.Roll.Person)
	gm.Actor = maker
	in.Asker = new(gm)
	in.Asker.Person = maker
	in.Asker.GM = !a.Was.Played.ByPlayer
	in.Amends = a.Roll.Number
	in.PressedOn = 0
	in.firstTry = cmp.Or(a.Was.Played.First, a.Roll.Number)
	in.cup.UseAgain(DiceOf(&a.Was))
	takenBack := new(camps)
	takenBack.played.Load(in.campaign)
	in.useCamps(takenBack)
	in.Notes = &Notes{book: in.Book}
	if a.Roll.State == store.Waiting {
		in.Notes.reasons = a.Was.Held
	}
	for name := range a.Changes {
		in.Notes.Shown(in.command.Option(name))
	}
	if err := c.handle(in, in.command.Changes); err != nil {
		return err
	}
	a.Tell(&c.reply)
	c.reply.Logging = reply.Undoable // even a hunt that now has no chance takes the roll's place
	c.reply.Held = in.Notes.reasons
	in.Notes.amendment = a
	in.Notes.lastUsed = ""
	in.Asker = &gm
	return nil
}

// options gives the roll's own, with the changes in their place.
func (a *Amendment) options(in *Input) (typed Typed, err error) {
	typed = Typed{}
	for _, name := range slices.Sorted(maps.Keys(a.Changes)) {
		if in.command.Option(name) == nil {
			return nil, reply.Refuse("Entry %d is a `/%s`, which has no `%s`. Leave it out, or pick another `entry`.",
				a.Roll.Number, in.command.Name, name)
		}
	}
	for _, declared := range in.command.Options {
		o := declared.Declaration()
		value := cmp.Or(a.Changes[o.Name], a.Was.Played.Options[o.Name])
		if value == "" || o == Dice.Option || o == Secret.Option {
			continue
		}
		if typed[o.Name], err = o.Parse(value); err != nil {
			return nil, err
		}
	}
	if a.Roll.Secret {
		typed[Secret.Name] = Yes
	}
	return typed.checkedAgainst(in.command, in.Book)
}
