// Package commands gathers huntbot's commands. Each subpackage declares one family of them, and
// package call runs them.
package commands

import (
	"math/rand/v2"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/campaign"
	"huntbot/commands/dressing"
	"huntbot/commands/gathering"
	"huntbot/commands/help"
	"huntbot/commands/hunting"
	"huntbot/commands/journal"
	"huntbot/commands/larder"
	"huntbot/commands/roster"
	"huntbot/commands/systems/oa"
	"huntbot/commands/systems/percentile"
	"huntbot/commands/systems/wsg"
	"huntbot/commands/tracking"
	"huntbot/commands/travel"
	"huntbot/configs"
	"huntbot/store"
)

var systems = hunting.Systems{wsg.System, oa.System, percentile.System}

// All is every command.
var All = slices.Concat(
	[]*call.Command{systems.Hunt(), systems.ForageHunt()},
	gathering.Commands,
	travel.Commands(systems),
	dressing.Commands,
	systems.Commands(),
	[]*call.Command{tracking.Trail, systems.Odds()},
	roster.Commands(systems),
	larder.Commands,
	campaign.Commands,
	journal.Commands,
	[]*call.Command{help.Command()},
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
func New(db *store.Store, book *configs.Book, dice rand.Source) *call.Engine {
	return call.NewEngine(All, larder.SumUp, db, book, dice)
}
