// Package commands gathers huntbot's commands. Each subpackage declares one family of them, and
// package engine runs them.
package commands

import (
	"math/rand/v2"
	"slices"

	"huntbot/commands/campaign"
	"huntbot/commands/dressing"
	"huntbot/commands/engine"
	"huntbot/commands/gathering"
	"huntbot/commands/help"
	"huntbot/commands/hunting"
	"huntbot/commands/journal"
	"huntbot/commands/larder"
	"huntbot/commands/roster"
	"huntbot/commands/tell"
	"huntbot/commands/tracking"
	"huntbot/commands/travel"
	"huntbot/configs"
	"huntbot/store"
)

// All is every command.
var All = slices.Concat(
	hunting.Commands,
	gathering.Commands,
	travel.Commands,
	dressing.Commands,
	tracking.Commands,
	roster.Commands,
	larder.Commands,
	campaign.Commands,
	journal.Commands,
	[]*engine.Command{help.Command()},
)

// Groups describes each first word that several commands share.
var Groups = map[string]string{
	"track":    "Follow a wounded animal or a trail",
	"hunter":   "Save and see hunters",
	"larder":   "The party's food",
	"campaign": "Run the campaign",
	"log":      "Past rolls",
}

// New returns an engine that runs every command.
func New(db *store.Store, book *configs.Book, dice rand.Source) *engine.Engine {
	return engine.New(All, tell.LarderNow, db, book, dice)
}
