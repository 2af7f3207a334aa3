// Package hunting is the commands that every rule system shares: /hunt, /forage-hunt and /odds.
// Each system's narration plugs into them as a [System].
package hunting

import (
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/reply"
	"huntbot/commands/scene"
	"huntbot/configs"
	"huntbot/rules/camp"
)

// A System is one rule system's use of the options, and its narration.
type System struct {
	camp.System
	Needs scene.Needs
	// Solo says that hunters never roll together.
	Solo bool
	// LeavesTheShot says that the table plays out the shot, so that a hunt brings no food by itself.
	LeavesTheShot bool
	// ByGrounds says that the hunting grounds count.
	ByGrounds bool
	// Limits are those of [Missiles], [Kills] and [Enough] that it has a use for.
	Limits []call.Int

	// Reads lists what every attempt reads of a hunter's sheet, and MayRead what only some outcomes do.
	Reads   func(*configs.Book, *camp.Hunter) []party.Field
	MayRead []party.Field
	// RestsOn notes the rules that each of a group's attempts depends on, and MayRestOn those that only some outcomes do.
	RestsOn   func(*call.Notes, *camp.Hunt, camp.Group)
	MayRestOn func(*call.Notes, camp.Group)

	// Hindered says why a group whose first hunter this is cannot hunt, and how to put that right.
	Hindered func(*configs.Book, *party.Member, camp.Hindrance) (why, cure string)
	// Lines tells one attempt, die by die.
	Lines func(*call.Voice, *Outing, camp.Attempt) []reply.Line
	// SumUp gives the reply to an expedition its outcome, totals and choices.
	SumUp func(*call.Voice, *Outing, camp.Expedition, *reply.Reply)
	// OddsRemark is something to know in reading its odds.
	OddsRemark string
	// Describe says what the sheet of someone who can hunt comes to.
	Describe func(*camp.Rules, *camp.Hunter) (text string, reads []party.Field)
	// SheetRestsOn are the rules that Describe reads.
	SheetRestsOn []string

	// Commands are those that only this system has.
	Commands []*call.Command
}

// Systems has a narration for each of [camp.Systems].
type Systems []*System

// Of finds a system's narration.
func (s Systems) Of(system camp.System) *System {
	return s[slices.IndexFunc(s, func(other *System) bool { return other.System == system })]
}

// Commands lists the commands that belong to single systems.
func (s Systems) Commands() (commands []*call.Command) {
	for _, system := range s {
		commands = append(commands, system.Commands...)
	}
	return commands
}
