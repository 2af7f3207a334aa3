package gathering

import (
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/forage"
)

const forageName = "forage"

var forageOptions = []call.Declared{party.Name, attempts, scene.Terrain, scene.Climate, scene.Season, party.Forager}

var forageCommand = &call.Command{
	Name:    forageName,
	Summary: "Gather plants to eat",
	Options: slices.Concat(forageOptions, call.EveryRoll),
	Rolls:   true,
	Changes: call.Steps(askForaging, errand.play, errand.tell),
}

func askForaging(in call.Input, state *saved.Camp) (errand, error) {
	e, err := askErrand(in, state, forageName, in.Book.Forage.Minutes)
	if err != nil {
		return e, err
	}
	e.Scene, err = scene.Read(in, scene.Needs{Land: true})
	if err != nil {
		return e, err
	}
	if state.Rules.PlantsFor(e.Hunter, e.Scene, e.Modifier).Chance > 0 {
		return e, nil
	}
	land := e.Scene.Climate + " " + words.Spaced(e.Scene.Terrain)
	if printed := state.Rules.PlantsFor(e.Hunter, e.Scene, 0).Chance; printed > 0 {
		return e, reply.Refuse("The chance of plants in %s in %s is %d%%, and that `modifier` leaves none. Raise it, or leave it out.",
			land, e.Scene.Season, printed)
	}
	return e, reply.Refuse("There are no plants to eat in %s in %s. Try `/hunt`, or another `terrain` or `season`.", land, e.Scene.Season)
}

// RestsOnForaging notes the rules for someone's foraging in a scene.
func RestsOnForaging(notes *call.Notes, by *camp.Hunter, where rules.Scene) {
	notes.RestsOn("forage.minutes")
	notes.RestsOn("forage.searches")
	notes.RestsOn(prose.If(by.Forager, "forage.forager", "forage.food"))
	notes.RestsOn("forage.chance", where.Climate, where.Terrain, where.Season)
	notes.RestsOn("forage.inedible", where.Climate, where.Terrain, where.Season)
}

// ForageLines tells one attempt, die by die.
func ForageLines(v *call.Voice, by *camp.Hunter, where rules.Scene, attempt *camp.Foraged) (lines []reply.Line) {
	RestsOnForaging(v.Notes, by, where)
	for _, search := range attempt.Searches() {
		lines = append(lines, tellSearch(v, search))
	}
	return lines
}

func tellSearch(v *call.Voice, search forage.Search) reply.Line {
	switch {
	case !search.Find.Passed:
		return reply.Tested(search.Find, v.Phrase("no plants", "nothing", "no luck"))
	case !search.Bad.Rolled():
		return reply.Tested(search.Find, "a good find")
	}
	verdict := prose.If(search.Bad.Passed, "a find, but inedible", "a good find")
	aim := fmt.Sprintf("%s, then over %d", prose.OrLess(search.Find.Target), search.Bad.Target)
	return reply.Rolled(reply.Verdict(!search.Bad.Passed), verdict, search.Find.Die, search.Bad.Die).Needing(aim)
}
