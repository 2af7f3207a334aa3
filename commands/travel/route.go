package travel

import (
	"cmp"
	"maps"
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/fishing"
	"huntbot/rules/water"
)

// askRoute reads the route. With none, the trip is one leg that says only how long it is.
func askRoute(in engine.Input) ([]ask.Leg, error) {
	const aWeek = 7
	switch {
	case !ask.Route.In(in.Typed):
		return []ask.Leg{{Days: daysToPlan.Or(in.Typed, aWeek)}}, nil
	case daysToPlan.In(in.Typed):
		return nil, reply.Refuse("`route` and `days` both say how long the trip is. Leave out `days`, and give each leg its own.")
	}
	return ask.ReadRoute(in.Book, ask.Route.Value(in.Typed))
}

// askLegs settles each leg as /day would. It leaves the input's camp where the first leg finds it.
func askLegs(in engine.Input, party journey, route []ask.Leg) (legs []journey, err error) {
	typed := in.Typed
	terrain := ask.SavedScene(in).Terrain
	for i, leg := range route {
		in.Typed = optionsOf(leg, typed, i == 0)
		if i > 0 {
			in.Camp = new(*in.Camp)
			in.Typed[ask.Terrain.Name] = cmp.Or(leg.Terrain, terrain)
		}
		j, err := party.askWay(in)
		if err != nil {
			return nil, err
		}
		if in.Camp.Rules.PlaceOf(j.Hunt.Scene) != camp.Town { // a town is for one leg
			terrain = j.Hunt.Scene.Terrain
		}
		j.days = leg.Days
		legs = append(legs, j)
	}
	if !slices.ContainsFunc(legs, func(j journey) bool { return in.Camp.Rules.PlaceOf(j.Hunt.Scene) != camp.Town }) {
		return nil, reply.Refuse("That trip never leaves town, where everyone is fed. Where is the party going? " +
			"Say so with `terrain`, or with a route such as `route:3 hills, 6 desert`.")
	}
	return legs, nil
}

// optionsOf gives the options of the /day that would play a leg. The command's own hold where the leg is silent,
// but they move the party only once.
func optionsOf(leg ask.Leg, typed engine.Typed, isFirst bool) engine.Typed {
	options := engine.Typed{}
	maps.Copy(options, typed)
	if !isFirst {
		for _, o := range place {
			delete(options, o.Declaration().Name)
		}
	}
	set := func(is bool, o engine.Declared, value string) {
		if is {
			options[o.Declaration().Name] = value
		}
	}
	set(leg.Terrain != "", ask.Terrain, leg.Terrain)
	set(leg.Climate != "", ask.Climate, leg.Climate)
	set(leg.Season != "", ask.Season, leg.Season)
	set(leg.Halt, ask.Halt, engine.Yes)
	set(leg.Half, ask.Rations, ask.HalfRations)
	set(leg.Fishing || leg.Water == ask.River, ask.Fishing, fishing.Fair)
	set(leg.Water == ask.River, ask.Water, water.Plenty)
	set(leg.Water == ask.Dry, ask.Water, water.Scarce)
	return options
}
