// Package tell turns the events of the camp's verbs into replies. It sees nothing but what it is given.
package tell

import (
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/sheet"
)

// A System is the telling of one rule system's hunts.
type System struct {
	// RestsOn notes the rules that each of a group's attempts depends on, and MayRestOn those that only some outcomes do.
	RestsOn   func(*prose.Voice, *camp.Hunt, camp.Group)
	MayRestOn func(*prose.Voice, camp.Group)
	// Lines tells one attempt, die by die.
	Lines func(*prose.Voice, *Outing, camp.Attempt) []reply.Line
	// SumUp gives the reply to an expedition its outcome, totals and choices.
	SumUp func(*prose.Voice, *Outing, camp.Expedition, *reply.Reply)
	// OddsRemark is something to know in reading its odds.
	OddsRemark string
	// Describe says what the sheet of someone who can hunt comes to, and which fields that reads besides a hunt's.
	Describe func(*prose.Voice, *camp.Hunter) (text string, reads []sheet.Field)
}

// Systems has the telling for each of [camp.Systems].
var Systems = map[camp.System]*System{camp.WSG: &guide, camp.OA: &adventures, camp.Percentile: &blueMountain}
