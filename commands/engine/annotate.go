package engine

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
)

// annotate says where the reply's values came from.
func (c *call) annotate(in *Input) {
	r := &c.reply
	notes := in.Notes
	notes.markGuests(r)
	canWait := r.Logging == reply.Undoable && in.command.Reads == nil
	if canWait && notes.waits() {
		r.Held = notes.reasons
	}
	typed, idle := c.sayTyped(in)
	addNote(r, "Typed: ", ", ", typed)
	addNote(r, "No effect here: ", ", ", idle)
	addNote(r, "House rules: ", "; ", notes.houseRules())
	if notes.tipped != "" {
		offerSheet(in, r)
	}
	if assumed := notes.sayAssumed(); len(assumed) > 0 {
		r.Caption = append(r.Caption, strings.Join(assumed, ", ")+" assumed")
	}
	if len(in.cup.Rolled) > 0 && in.cup.Rolled[0].Typed {
		r.Caption = append(r.Caption, "*typed")
	}
}

// offerSheet tells a newcomer how to save a sheet: with a button where a phone has room beside the others, or else in words.
func offerSheet(in *Input, r *reply.Reply) {
	if len(r.Buttons) < 2 && !in.Asker.Host {
		r.Buttons = append(r.Buttons, reply.Button{Label: "Save a hunter", Command: "hunter set", Group: reply.FormGroup})
		return
	}
	r.Next = append(r.Next, reply.Marked("No sheet: `/hunter set` saves one"))
	in.Notes.SayAllAssumed()
}

func (n *Notes) sayAssumed() []string {
	assumed := slices.Clip(n.assumed)
	if n.saysRoutine {
		for _, s := range n.routine {
			assumed = append(assumed, s.Say(s.Assumed))
		}
	}
	return assumed
}

func addNote(r *reply.Reply, label, separator string, items []string) {
	if len(items) > 0 {
		r.Notes = append(r.Notes, label+strings.Join(items, separator))
	}
}

// sayTyped lists the typed options that the reply does not show by itself, and those that had no effect.
func (c *call) sayTyped(in *Input) (typed, idle []string) {
	notes := in.Notes
	for _, declared := range in.command.Options {
		o := declared.Declaration()
		value := o.Value(in.Typed)
		switch {
		case value == "" || o.Unlisted:
		case o == Dice.Option || o == Secret.Option:
		case slices.Contains(notes.idle, o):
			idle = append(idle, prose.If(o.Routine == "", o.Name, o.Say(value)))
		case len(c.reply.Held) > 0 && slices.Contains(notes.quoted, o):
		case notes.overridden[o] != "":
			typed = append(typed, fmt.Sprintf("%s (saved: %s)", o.Say(value), o.Say(notes.overridden[o])))
		case in.command.Rolls && !o.Evident && !slices.Contains(notes.shown, o) && c.press.repeats(o):
			typed = append(typed, o.Say(value))
		}
	}
	return typed, idle
}

func (n *Notes) markGuests(r *reply.Reply) {
	const named = 3
	switch {
	case len(n.guests) == 0:
	case len(n.guests) == 1 && r.Subject == n.guests[0]:
		r.Outcome = "(guest) " + r.Outcome
	default:
		r.Outcome += fmt.Sprintf(" (%s: %s)", prose.If(len(n.guests) == 1, "guest", "guests"), prose.UpTo(named, n.guests))
	}
}

// houseRules lists the house rules that the result rests on.
func (n *Notes) houseRules() (changes []string) {
	const shown = 4
	for _, change := range n.book.House {
		if slices.ContainsFunc(n.restsOn, change.Bears) {
			changes = append(changes, SayRule(change))
		}
	}
	return prose.AndMore(changes, shown, len(changes))
}
