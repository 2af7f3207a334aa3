package engine

import (
	"slices"
	"strings"

	"huntbot/configs"
	"huntbot/rules/camp"
	"huntbot/rules/sheet"
)

// Notes gathers where a command's values came from, for its reply to say, and for the engine to judge whether it needs Confirm.
type Notes struct {
	book *configs.Book
	// assumed would surprise a reader. routine is the blanks of a sheet, which are said only to someone who is new or asks.
	assumed     []string
	routine     []Setting
	saysRoutine bool
	shown       []*Option
	overridden  map[*Option]string
	idle        []*Option
	restsOn     []string
	guests      []string
	members     []Member
	// tipped is the id of whoever is told how to save a sheet, and lastUsed the key of the asker's hunter.
	tipped, lastUsed string
	// pinned is the options that would find the same hunter, kill or animal again, and alone marks a roll by one character.
	pinned    Typed
	alone     bool
	amendment *Amendment
	approval
}

// A Member is a hunter who knows where each of their numbers came from.
type Member interface {
	Is(*camp.Hunter) bool
	// Uses notes a field that a roll rests on.
	Uses(camp.System, ...sheet.Field)
	Setting(sheet.Field, camp.System) Setting
}

func newNotes(in *Input) *Notes {
	notes := &Notes{book: in.Book}
	notes.player = !in.Asker.GM
	notes.settled = notes.player && in.Camp.GMInCharge()
	notes.trusted = in.Camp.TrustPlayers
	return notes
}

// Use notes where a setting's value came from, and gives it.
func (n *Notes) Use(s Setting) string {
	isNoted := func(other Setting) bool { return other.Option == s.Option }
	if s.Typed == "" && s.Saved == "" && !s.Evident && !slices.ContainsFunc(n.routine, isNoted) {
		n.routine = append(n.routine, s)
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

// Assume notes something that the command took for granted, and that a reader would not expect.
func (n *Notes) Assume(what string) {
	if !slices.Contains(n.assumed, what) {
		n.assumed = append(n.assumed, what)
	}
}

// SayAllAssumed has the reply list even the blanks of a sheet, with the values that stood in.
func (n *Notes) SayAllAssumed() { n.saysRoutine = true }

// Shown notes options that this reply shows by itself, as an [Option.Evident] one always does.
func (n *Notes) Shown(options ...Declared) {
	for _, declared := range options {
		n.shown = append(n.shown, declared.Declaration())
	}
}

// Ignore notes options that have no effect here, in case they were typed.
func (n *Notes) Ignore(options ...Declared) {
	for _, declared := range options {
		n.idle = append(n.idle, declared.Declaration())
	}
}

// RestsOn notes that the result rests on the rules at a path, so that the reply can say if a house rule is among them.
func (n *Notes) RestsOn(path ...string) {
	if len(n.book.House) > 0 {
		n.Rule(strings.Join(path, "."))
	}
}

// Rule implements [prose.SmallPrint].
func (n *Notes) Rule(path string) {
	if !slices.Contains(n.restsOn, path) {
		n.restsOn = append(n.restsOn, path)
	}
}

// Enlist notes a hunter whose sheet the telling may ask about.
func (n *Notes) Enlist(m Member) { n.members = append(n.members, m) }

func (n *Notes) member(hunter *camp.Hunter) Member {
	return n.members[slices.IndexFunc(n.members, func(m Member) bool { return m.Is(hunter) })]
}

// Uses implements [prose.SmallPrint].
func (n *Notes) Uses(hunter *camp.Hunter, system camp.System, field sheet.Field) {
	n.member(hunter).Uses(system, field)
}

// Consults implements [prose.SmallPrint].
func (n *Notes) Consults(hunter *camp.Hunter, system camp.System, field sheet.Field) {
	n.Consult(n.member(hunter).Setting(field, system))
}

// Guest notes a name that is not saved, for the outcome to say so.
func (n *Notes) Guest(name string) { n.guests = append(n.guests, name) }

// OfferSheet has the reply tell someone how to save a sheet.
func (n *Notes) OfferSheet(who string) { n.tipped = who }

// LastUsed notes the hunter that the asker's next bare command is to use, if this one counts at once.
func (n *Notes) LastUsed(key string) { n.lastUsed = key }
