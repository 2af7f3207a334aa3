package gathering

import (
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/configs/words"
)

const forageName = "forage"

var forageOptions = []engine.Declared{ask.Hunter, attempts, ask.Terrain, ask.Climate, ask.Season, ask.Forager}

var forageCommand = &engine.Command{
	Name:    forageName,
	Summary: "Gather plants to eat",
	Options: slices.Concat(forageOptions, engine.EveryRoll),
	Rolls:   true,
	Changes: engine.Steps(askForaging, errand.play, errand.tell),
}

func askForaging(in engine.Input) (errand, error) {
	e, err := askErrand(in, forageName, in.Book.Forage.Minutes)
	if err != nil {
		return e, err
	}
	e.Scene, err = ask.Scene(in, ask.Needs{Land: true})
	if err == nil {
		err = ask.CheckCountry(in, e.Scene)
	}
	if err != nil {
		return e, err
	}
	if in.Camp.Rules.PlantsFor(e.Hunter, e.Scene, e.Modifier).Chance > 0 {
		return e, nil
	}
	land := e.Scene.Climate + " " + words.Spaced(e.Scene.Terrain)
	if printed := in.Camp.Rules.PlantsFor(e.Hunter, e.Scene, 0).Chance; printed > 0 {
		return e, reply.Refuse("The chance of plants in %s in %s is %d%%, and that `modifier` leaves none. Raise it, or leave it out.",
			land, e.Scene.Season, printed)
	}
	return e, reply.Refuse("There are no plants to eat in %s in %s. Try `/hunt`, or another `terrain` or `season`.", land, e.Scene.Season)
}
