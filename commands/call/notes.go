package call

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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

func newNotes(in *Input) *Notes {
	notes := &Notes{book: in.Book}
	notes.player = !in.Asker.GM
	notes.bound = notes.player && saved.GMInCharge(in.Campaign, in.Settings)
	if modifier := Modifier.Or(in.Typed, 0); modifier != 0 {
		notes.Departs(fmt.Sprintf("a modifier of %+d", modifier))
	}
	return notes
}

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
