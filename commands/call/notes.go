package call

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs"
)

// Notes gathers where a command's values came from, for its reply to say.
type Notes struct {
	book        *configs.Book
	assumed     []string
	overridden  map[*Option]string
	standIns    map[*Option]string
	idle        []*Option
	restsOn     []string
	guests      []string
	offersSheet bool
	Leave
}

func newNotes(in Input) *Notes {
	notes := &Notes{book: in.Book}
	notes.player = !in.Asker.GM
	notes.bound = notes.player && saved.GMInCharge(in.Campaign, in.Settings)
	if modifier := Modifier.Or(in.Typed, 0); modifier != 0 {
		notes.Departs(fmt.Sprintf("a modifier of %+d", modifier))
	}
	return notes
}

// A Setting is an option's value from each place that it can come from.
type Setting struct {
	*Option
	Typed, Saved, Assumed string
	// AssumedBy is the dotted path of the rule that gives Assumed, if one does.
	AssumedBy string
}

// Value is what was typed, else what is saved, else what is assumed.
func (s Setting) Value() string { return cmp.Or(s.Typed, s.Bare()) }

// Bare is the value that a command with nothing typed would use.
func (s Setting) Bare() string { return cmp.Or(s.Saved, s.Assumed) }

// Use notes where a setting's value came from, and gives it.
func (n *Notes) Use(s Setting) string {
	if s.Typed == "" && s.Saved == "" && !s.Evident {
		n.Assume(cmp.Or(s.Routine, s.Say(s.Assumed)))
	}
	return n.Consult(s)
}

// Consult is [Notes.Use] for a setting that goes without saying when it is only assumed.
func (n *Notes) Consult(s Setting) string {
	switch {
	case s.Typed != "" && s.Saved != "" && s.Saved != s.Typed:
		if n.overridden == nil {
			n.overridden = map[*Option]string{}
		}
		n.overridden[s.Option] = s.Saved
	case s.Typed == "" && s.Saved == "" && s.AssumedBy != "":
		n.RestsOn(s.AssumedBy)
	}
	return s.Value()
}

// Assume notes something that the command took for granted.
func (n *Notes) Assume(what string) {
	if !slices.Contains(n.assumed, what) {
		n.assumed = append(n.assumed, what)
	}
}

// Ignore notes options that have no effect here, in case they were typed.
func (n *Notes) Ignore(options ...Declared) {
	for _, declared := range options {
		n.idle = append(n.idle, declared.Declaration())
	}
}

// Conceal has the notes use a stand-in for what was typed, to keep a person's name out of the log.
func (n *Notes) Conceal(o Text, standIn string) {
	if n.standIns == nil {
		n.standIns = map[*Option]string{}
	}
	n.standIns[o.Option] = standIn
}

// RestsOn notes that the result rests on the rules at a dotted path, so that the reply can say if a
// house rule is among them.
func (n *Notes) RestsOn(path ...string) {
	if len(n.book.House) == 0 {
		return
	}
	joined := strings.Join(path, ".")
	if !slices.Contains(n.restsOn, joined) {
		n.restsOn = append(n.restsOn, joined)
	}
}

// Guest notes a name that is not saved, for the outcome to say so.
func (n *Notes) Guest(name string) { n.guests = append(n.guests, name) }

// OfferSheet has the reply say how to save a sheet, in place of listing what was assumed of one.
func (n *Notes) OfferSheet() { n.offersSheet = true }

func (n *Notes) markGuests(outcome string) string {
	if len(n.guests) == 0 {
		return outcome
	}
	if rest, leads := strings.CutPrefix(outcome, n.guests[0]); leads && len(n.guests) == 1 {
		return n.guests[0] + " (guest)" + rest
	}
	const named = 3
	guests := prose.And(prose.AndMore(n.guests, named, len(n.guests))...)
	return fmt.Sprintf("%s (%s: %s)", outcome, prose.If(len(n.guests) == 1, "guest", "guests"), guests)
}

// houseRules lists the house rules that the result rests on.
func (n *Notes) houseRules() (changes []string) {
	const shown = 4
	for _, change := range n.book.House {
		if slices.ContainsFunc(n.restsOn, change.Bears) {
			changes = append(changes, prose.Rule(change))
		}
	}
	return prose.AndMore(changes, shown, len(changes))
}

// annotate says where the reply's values came from.
func (c *call) annotate(in Input, r *reply.Reply) {
	notes := in.Notes
	r.Outcome = notes.markGuests(r.Outcome)
	if notes.Held() && r.Logging == reply.Undoable && c.command.Reads == nil {
		r.Held = notes.reasons
	}
	var typed, idle []string
	for _, declared := range c.command.Options {
		o := declared.Declaration()
		switch value := o.Value(in.Typed); {
		case value == "" || o.Unlisted || o == Dice.Option || o == Secret.Option:
		case slices.Contains(notes.idle, o):
			idle = append(idle, prose.If(o.Routine == "", o.Name, o.Say(value))) // a score's own name is short for something
		case notes.overridden[o] != "":
			typed = append(typed, fmt.Sprintf("%s (saved: %s)", o.Say(value), o.Say(notes.overridden[o])))
		case c.command.Rolls && !o.Evident && c.press.repeats(o):
			typed = append(typed, o.Say(cmp.Or(notes.standIns[o], value)))
		}
	}
	note := func(label, separator string, items []string) {
		if len(items) > 0 {
			r.Notes = append(r.Notes, label+strings.Join(items, separator))
		}
	}
	note("Typed: ", ", ", typed)
	note("No effect here: ", ", ", idle)
	note("House rules: ", "; ", notes.houseRules())
	if len(notes.assumed) > 0 && !notes.offersSheet {
		r.Caption = append(r.Caption, strings.Join(notes.assumed, ", ")+" assumed")
	}
	if len(in.cup.Rolled) > 0 && in.cup.Rolled[0].Typed {
		r.Caption = append(r.Caption, "*typed")
	}
	if notes.offersSheet {
		r.Next = append(r.Next, reply.Marked("No sheet: `/hunter set` saves one"))
	}
}
