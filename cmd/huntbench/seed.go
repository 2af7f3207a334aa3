package main

import (
	"context"
	"math/rand/v2"

	"huntbot/commands"
	"huntbot/commands/engine"
	"huntbot/configs"
	"huntbot/store"
)

// The servers that seeding fills.
const (
	shortCampaign = 1
	longCampaign  = 2
)

// oldDay is the number of a seeded campaign's first day, which later entries depend on.
const oldDay = 10

// seeding plays a campaign of 100 entries and one of 100,000. So many percent of them, at the end, each leave a carcass.
// It goes straight to the commands, as the bot would not take so many from one server.
func seeding(percentKills int) func(database string) error {
	return func(database string) error {
		ctx := context.Background()
		db, err := store.Open(ctx, database)
		if err != nil {
			return err
		}
		defer db.Close()
		game := commands.New(db, configs.Printed(), rand.NewPCG(1, 2))
		for server, entries := range map[int]int{shortCampaign: 100, longCampaign: max(100, shrunk(100_000))} {
			for number := 1; number <= entries; number++ {
				request := seededEntry(number, number > entries-entries*percentKills/100)
				request.Server = idOf(server)
				request.Caller = engine.Caller{ID: idOf(server), Name: "Brenna", Manager: true}
				if _, err := game.Run(ctx, request); err != nil {
					return err
				}
			}
		}
		return nil
	}
}

// seededEntry saves six hunters, and then hunts, with a day in every 25 entries until the kills begin.
func seededEntry(number int, kill bool) engine.Request {
	switch {
	case number <= len(six):
		return engine.Request{Command: "hunter set", Options: map[string]string{"name": six[number-1]}}
	case kill:
		return engine.Request{Command: "hunt", Options: map[string]string{"dice": killDice}}
	case number%25 == oldDay:
		return engine.Request{Command: "day", Options: map[string]string{"hours": "8"}}
	}
	return engine.Request{Command: "hunt"}
}
