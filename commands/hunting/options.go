package hunting

import (
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/scene"
)

// The options that shape an outing.
var (
	attempts = call.NewInt(call.Option{
		Name: "attempts",
		Help: "How many times to try; by default once",
		Min:  1,
		Max:  24,
		Says: call.Counting("", "attempt"),
	})
	Missiles = call.NewInt(call.Option{
		Name: "missiles",
		Help: "How many arrows or other missiles each group has; by default plenty",
		Min:  1,
		Max:  1000,
		Says: call.Counting("", "missile"),
	})
	Kills = call.NewInt(call.Option{
		Name: "kills",
		Help: "Stop shooting at a herd after this many kills",
		Min:  1,
		Max:  1000,
		Says: call.Counting("stop at ", "kill"),
	})
	Enough = call.NewInt(call.Option{
		Name: "enough",
		Help: "Stop at this much food, in person-days (one person's meals for a day)",
		Min:  1,
		Max:  10_000,
		Says: call.Counting("stop at ", "person-day"),
	})
	Split = call.NewText(call.Option{
		Name:    "split",
		Help:    "Hunt together, in pairs or alone",
		Choices: []string{together, Pairs, Alone},
		Says:    func(split string) string { return strings.ToLower(SplitLabel(split)) },
	})
	game = call.NewText(call.Option{
		Name:    "game",
		Help:    "The animal that is found; by default one that suits the place",
		Says:    func(animal string) string { return animal + " as the game" },
		Suggest: scene.SuggestAnimal,
		Evident: true,
	})
)

var (
	loneOptions = []call.Declared{
		party.Weapon, attempts, party.Name, scene.Terrain, scene.Climate, scene.Season, scene.Time,
		party.Proficiency, party.Wis, party.Dex, party.Rank, scene.System, Missiles, Kills, game,
		party.NightVision, party.AC5, party.Luck, party.Per, party.Know,
	}
	partyOptions = []call.Declared{
		Split, attempts, party.List, Enough, party.Size, scene.Terrain, scene.Climate, scene.Season, scene.Time, scene.System,
		party.Weapon, Missiles, Kills, game, party.NightVision, party.Proficiency, party.Wis, party.AC5, party.Dex, party.Rank, party.Luck,
	}
)
