package gathering

import (
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/fishing"
)

const fishName = "fish"

var (
	quality = engine.NewText(engine.Option{
		Name:    ask.Fishing.Name,
		Says:    ask.Fishing.Says,
		Help:    "How good the spot is; by default as the GM has set, or else fair",
		Choices: fishing.Qualities,
		Evident: true,
	})

	fishCommand = &engine.Command{
		Name:    fishName,
		Summary: "Go fishing for an hour",
		Options: slices.Concat([]engine.Declared{ask.Hunter, attempts, quality, ask.Time, ask.Fisher, ask.Net}, engine.EveryRoll),
		Rolls:   true,
		Changes: engine.Steps(askFishing, errand.play, errand.tell),
	}
)

func askFishing(in engine.Input) (errand, error) {
	spot := engine.Setting{
		Option:    quality.Option,
		Typed:     quality.Value(in.Typed),
		Saved:     in.Camp.Fishing,
		Assumed:   in.Book.Fishing.Assumed,
		AssumedBy: "fishing.assumed",
	}
	overrulesTheGM := spot.Typed != "" && !in.Notes.Settled()
	switch place := ask.Place(in); {
	case place == camp.Town:
		return errand{}, reply.Refuse("Nobody fishes in a town, which feeds everyone. A GM can move the party with `/day`.")
	case place != camp.Country && spot.Saved == "" && !overrulesTheGM:
		return errand{}, reply.Refuse("There is no spot to fish %s. A GM can give one with `/campaign set fishing:fair`.",
			prose.InPlace(place))
	case spot.Saved == fishing.None && !overrulesTheGM:
		return errand{}, reply.Refuse("The GM has said that there is no water to fish here. " +
			"Try `/forage` or `/hunt`. A GM can name a spot with `/campaign set fishing:fair`.")
	}
	e, err := askErrand(in, fishName, in.Book.Fishing.Minutes)
	if err != nil {
		return e, err
	}
	e.Scene = ask.SavedScene(in)
	e.Scene.Time = ask.TimeOfDay(in)
	e.Quality = in.Notes.Use(spot)
	if e.Attempts == 1 { // the sums of many may be left behind the Dice button
		in.Notes.Shown(engine.Modifier)
	}
	e.OwnSpot = e.Quality != spot.Saved
	if spot.Saved == "" {
		in.Notes.Allow(quality)
		in.Notes.NeedsConfirm("water to fish in, with " + prose.A(e.Quality) + " spot")
	} else {
		in.Notes.Compare(spot)
	}
	if e.OwnSpot {
		return e, nil
	}
	if in.Camp.Spot.Get().Empty {
		return e, reply.Refuse("The party's spot is fished out until tomorrow. Try `/forage` or `/hunt`.")
	}
	return e, nil
}
