package ask

import (
	"strings"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
)

// The options that shape an outing.
var (
	Attempts = engine.NewInt(engine.Option{
		Name:    "attempts",
		Help:    "How many times to try; by default once",
		Min:     1,
		Max:     24,
		Says:    engine.Counting("", "attempt"),
		Confirm: engine.Never,
	})
	Missiles = engine.NewInt(engine.Option{
		Name:    "missiles",
		Help:    "How many arrows or other missiles each group has; by default plenty",
		Min:     1,
		Max:     1000,
		Says:    engine.Counting("", "missile"),
		Confirm: engine.Never,
	})
	Kills = engine.NewInt(engine.Option{
		Name:    "kills",
		Help:    "Stop shooting at a herd after this many kills",
		Min:     1,
		Max:     1000,
		Says:    engine.Counting("stop at ", "kill"),
		Confirm: engine.Never,
	})
	Enough = engine.NewInt(engine.Option{
		Name:    "enough",
		Help:    "Stop at this much food, in person-days (one person's meals for a day)",
		Min:     1,
		Max:     10_000,
		Says:    engine.Counting("stop at ", "person-day"),
		Confirm: engine.Never,
	})
	Split = engine.NewText(engine.Option{
		Name:    "split",
		Help:    "Hunt together, in pairs or alone",
		Choices: []string{Together, Pairs, Alone},
		Says:    func(split string) string { return strings.ToLower(SplitLabel(split)) },
	})
	Game = engine.NewText(engine.Option{
		Name:    "game",
		Help:    "The animal that is found; by default one that suits the place",
		Says:    func(animal string) string { return animal + " as the game" },
		Suggest: SuggestAnimal,
		Claims:  func(animal string) string { return prose.A(animal) + " as the game" },
		Evident: true,
	})
)
