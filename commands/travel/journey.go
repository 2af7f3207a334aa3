// Package travel is /day and /plan: whole days of a party's work and meals.
package travel

import (
	"cmp"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
	"huntbot/rules/percentile"
)

// mostDays is the longest run of days, played or planned.
const mostDays = 30

var (
	peopleFirst = engine.NewFlag(engine.Option{Name: "people-first", Help: "Give the animals no water from the skins"})

	// place is the options that move the party.
	place = []engine.Declared{ask.Terrain, ask.Climate, ask.Season}
)

// Commands are /day and /plan.
var Commands = []*engine.Command{dayCommand, planCommand}

// A journey is days as they were asked for.
type journey struct {
	camp.Journey
	days    int
	move    ask.Move
	grounds camp.Grounds
}

func (j *journey) told(v *prose.Voice) tell.Journey {
	return tell.NewJourney(v.Rules, &j.Journey, j.days, j.grounds)
}

// askParty settles who travels.
func askParty(in engine.Input) (j journey, err error) {
	j.Diners = ask.Diners(in)
	if j.Diners.Mouths == 0 {
		return j, reply.Refuse("Every saved hunter is away or removed, so there is nobody to feed. " +
			"Bring some back with `/party hunters:all`, save a new one, or pass the days with `/larder eat`.")
	}
	j.Diners.PeopleFirst = peopleFirst.On(in.Typed)
	j.Party = ask.Hands(in, j.Diners)
	j.MostAttempts = in.Camp.HuntsPerDay
	return j, ask.CheckTrain(in)
}

// askWay settles where the party goes, and how. It leaves the input's camp moved, as the journey will find it.
func (j journey) askWay(in engine.Input) (journey, error) {
	j.move = ask.TypedMove(in)
	j.move.Make(in.Camp)
	system := ask.RuleSystem(in)
	where, err := ask.Scene(in, ask.WholeScene)
	if err != nil {
		return j, err
	}
	j.Hunt = ask.Hunt(in, system, where)
	j.Fishing = camp.SpotOf(cmp.Or(ask.Fishing.Value(in.Typed), in.Camp.Fishing))
	j.Water = cmp.Or(ask.Water.Value(in.Typed), in.Camp.Water)
	j.Diners.Half = ask.Rations.Value(in.Typed) == ask.HalfRations
	j.Halt = ask.Halt.On(in.Typed)
	j.Hours = hoursOf(in, j.Halt)
	if system.Traits().ByGrounds {
		j.useGrounds(ask.KnownGrounds(in), in.Book.Percentile.Grounds)
	}
	return j, nil
}

func hoursOf(in engine.Input, halted bool) int {
	switch {
	case ask.Hours.In(in.Typed):
		return ask.Hours.Or(in.Typed, 0)
	case halted:
		in.Notes.RestsOn("day.halt_hours")
		return in.Book.Day.HaltHours
	}
	in.Notes.RestsOn("day.hours")
	return in.Book.Day.Hours
}

// useGrounds has the party hunt on the grounds, and choose its jobs as if hidden ones were decent.
func (j *journey) useGrounds(grounds camp.Grounds, table percentile.Grounds) {
	j.grounds = grounds
	j.Grounds = grounds.Modifier
	j.Hunt.Grounds = grounds.Modifier
	if grounds.Hidden {
		j.Hunt.Grounds = table.Decent
	}
}
