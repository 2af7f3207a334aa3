package camp

import (
	"huntbot/rules/dice"
	"huntbot/rules/sheet"
	"huntbot/rules/water"
)

// A Leg is so many days of one routine.
type Leg struct {
	*Routine
	Days int
}

// A Route is the legs of a trip, in order.
type Route []Leg

// Extend gives a route that starts from the camp with one more leg.
func (c *Camp) Extend(route Route, journey Journey, days int) Route {
	if len(route) > 0 {
		c = &Camp{Rules: c.Rules} // everyone starts a later leg rested
	}
	return append(route, Leg{c.Prepare(journey), days})
}

// Days is how long the route takes.
func (r Route) Days() (days int) {
	for _, leg := range r {
		days += leg.Days
	}
	return days
}

// A Trip is one simulated route, day by day.
type Trip struct {
	Evenings []Evening
	// Gallons is the least that full skins must hold for nobody to go short, animals included.
	Gallons int
	// These say who goes short of water with the skins that the party has.
	PeopleThirst, AnimalsThirst bool
}

// An Evening is the fresh food after a day, and how far the preserved food has fallen since the start.
type Evening struct{ Fresh, Drawn int }

const (
	plenty = 1 << 30
	// mostDiceForATrip is more than the printed rules need.
	mostDiceForATrip = 160_000
)

// Simulate fills in trips that start from the camp as it is, and leaves the camp alone. The same seed
// gives the same trips. It reports false if one takes too many dice.
func (c *Camp) Simulate(route Route, seed uint64, trips []Trip) (withinBounds bool) {
	forFood := dice.NewQuick(seed)
	forWater := dice.NewQuick(^seed)
	start := *c
	start.leaveAllButFood()
	var played Camp
	for i := range trips {
		played = start
		if !played.simulateFood(forFood, route, trips[i].Evenings) {
			return false
		}
		trips[i].simulateWater(forWater, route, c.Skins())
	}
	return true
}

// simulateFood plays with preserved food that never runs out, which changes nothing else: that is eaten
// last, and plays no part in when the party stops work.
func (c *Camp) simulateFood(d *dice.Quick, route Route, evenings []Evening) (withinBounds bool) {
	food := c.Larder.Get()
	food.Preserved = plenty
	rolled := 0
	for _, leg := range route {
		for range leg.Days {
			c.leaveInedible()
			day := Day{unrecorded: true}
			d.Forget()
			c.playDay(d, leg.Routine, &day)
			rolled += d.Kept()
			if day.Overran || rolled > mostDiceForATrip {
				return false
			}
			evenings[0] = Evening{Fresh: food.Fresh(), Drawn: plenty - food.Preserved}
			evenings = evenings[1:]
		}
	}
	return true
}

// leaveAllButFood spares a simulation the counts that make no difference to the larder.
func (c *Camp) leaveAllButFood() {
	c.Colour = Colour{}
	c.Carcasses.Detach()
	c.leaveInedible()
	c.SetSkins(water.Skins{})
	c.Fodder = Holding(plenty)
	c.Want = Want{}
	c.Wants = Part[Wants]{}
	c.Roster = List[string, sheet.Sheet]{}
}

// leaveInedible spares a simulation what feeds nobody: hides, and large game that is let go.
func (c *Camp) leaveInedible() {
	c.Wounded.Clear()
	c.Pelts.Clear()
	c.Hides.Clear()
}

// simulateWater drinks each day both from the party's skins, and from skins that never run dry.
func (t *Trip) simulateWater(d dice.Dice, route Route, skins water.Skins) {
	bottomless := water.Skins{Hold: plenty, Gallons: plenty}
	for _, leg := range route {
		for range leg.Days {
			found := leg.Needs.Source.Find(d).Found
			bottomless = bottomless.Drink(leg.Needs.Water, found).After
			t.Gallons = max(t.Gallons, plenty-bottomless.Gallons)

			drinks := skins.Drink(leg.Needs.Water, found)
			skins = drinks.After
			t.PeopleThirst = t.PeopleThirst || drinks.PeopleShort
			t.AnimalsThirst = t.AnimalsThirst || drinks.AnimalsShort
		}
	}
}

// NewTrips makes room for so many trips of so many days.
func NewTrips(count, days int) []Trip {
	trips := make([]Trip, count)
	evenings := make([]Evening, count*days)
	for i := range trips {
		trips[i].Evenings = evenings[i*days : (i+1)*days]
	}
	return trips
}
