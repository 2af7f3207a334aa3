package prose

import (
	"strings"

	"huntbot/rules/camp"
	"huntbot/rules/sheet"
)

// A Voice is all that telling has besides the events.
type Voice struct {
	Rules *camp.Rules
	// Day is the game day as it now is, and Entry is the number of the entry being told.
	Day, Entry int
	// FirstTry is the entry that first made the roll, so that an amended one keeps its words.
	FirstTry int
	// Waits says that the entry waits for Confirm. Unseen says that it counts with no GM having made or confirmed it,
	// and OpenTable that players may type what they like.
	Waits, Unseen, OpenTable bool
	HasHouseRules            bool
	SmallPrint

	said map[string]int
}

// SmallPrint is told what a result rests on, so that the reply can say where each value came from.
type SmallPrint interface {
	// Rule notes the rules at a dotted path.
	Rule(path string)
	// Assume notes something that was taken for granted.
	Assume(what string)
	// Uses notes a field of a hunter's sheet. Consults is for one that goes without saying when it is only assumed.
	Uses(*camp.Hunter, camp.System, sheet.Field)
	Consults(*camp.Hunter, camp.System, sheet.Field)
}

// RestsOn notes the rules at a path, so that the reply can say if a house rule is among them.
func (v *Voice) RestsOn(path ...string) {
	if v.HasHouseRules {
		v.Rule(strings.Join(path, "."))
	}
}

// Phrase picks a wording. It goes round them in turn, from entry to entry and within one, so that neighbours differ.
func (v *Voice) Phrase(wordings ...string) string {
	if v.said == nil {
		v.said = map[string]int{}
	}
	v.said[wordings[0]]++
	return wordings[(v.FirstTry+v.said[wordings[0]])%len(wordings)]
}
