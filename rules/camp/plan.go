package camp

import (
	"slices"

	"huntbot/rules/dice"
)

// A Trip is one simulated journey, day by day. It is played with preserved food that never runs out, which changes
// nothing else: that is eaten last, and plays no part in when the party stops work.
type Trip []Evening

// An Evening is the fresh food after a day, and all the preserved food eaten so far.
type Evening struct{ Fresh, Drawn int }

// Drawn is the preserved food that the whole trip needed.
func (t Trip) Drawn() int { return t[len(t)-1].Drawn }

const (
	plenty = 1 << 30
	// mostDiceForATrip is more than the printed rules need.
	mostDiceForATrip = 80_000
)

// Simulate fills in trips that start from the camp as it is, and leaves the camp alone. The same seed
// gives the same trips. It reports false if one takes too many dice.
func (c *Camp) Simulate(routine *Routine, seed uint64, trips []Trip) (withinBounds bool) {
	d := dice.NewQuick(seed)
	var played Camp
	for _, trip := range trips {
		played = *c
		played.Colour = Colour{}
		played.Carcasses.Detach()
		played.Larder.Get().Preserved = plenty
		rolled := 0
		for i := range trip {
			played.leaveInedible()
			day := Day{unrecorded: true}
			d.Forget()
			played.playDay(d, routine, &day)
			rolled += d.Kept()
			if day.Overran || rolled > mostDiceForATrip {
				return false
			}
			trip[i] = Evening{Fresh: played.Larder.Get().Fresh(), Drawn: plenty - played.Larder.Get().Preserved}
		}
	}
	return true
}

// leaveInedible spares a simulation what feeds nobody: hides, and large game that is let go.
func (c *Camp) leaveInedible() {
	c.Wounded.Clear()
	c.Pelts.Clear()
	c.Hides.Clear()
}

// A Forecast is what many trips say of a journey, for a party with so much preserved food.
type Forecast struct {
	Trips int
	// Short is the share of trips on which the food runs out.
	Short float64
	// FirstShort is the day of the journey, from 1, by which half of those have.
	FirstShort int
	// Usual is the preserved food that the middle trip needs, and Carry is enough 19 times in 20.
	Usual, Carry int
	// Larder is the food after each day.
	Larder []Range
}

// A Range is an amount on the middle trip, and on the worst and best 1 in 20.
type Range struct{ Low, Middle, High int }

func rangeOf(amounts []int) Range {
	slices.Sort(amounts)
	n := len(amounts)
	high := (19*n+19)/20 - 1
	return Range{Low: amounts[n-1-high], Middle: amounts[n/2], High: amounts[high]}
}

// ForecastFrom sums up trips.
func ForecastFrom(trips []Trip, preserved int) Forecast {
	f := Forecast{Trips: len(trips)}
	amounts := make([]int, len(trips))
	for day := range trips[0] {
		for i, trip := range trips {
			amounts[i] = trip[day].Fresh + max(0, preserved-trip[day].Drawn)
		}
		f.Larder = append(f.Larder, rangeOf(amounts))
	}

	var shortOn []int
	for i, trip := range trips {
		amounts[i] = trip.Drawn()
		if day := slices.IndexFunc(trip, func(e Evening) bool { return e.Drawn > preserved }); day >= 0 {
			shortOn = append(shortOn, day+1)
		}
	}
	drawn := rangeOf(amounts)
	f.Usual = drawn.Middle
	f.Carry = drawn.High
	f.Short = float64(len(shortOn)) / float64(len(trips))
	if len(shortOn) > 0 {
		f.FirstShort = rangeOf(shortOn).Middle
	}
	return f
}
