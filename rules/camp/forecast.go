package camp

import "slices"

// A Forecast is what many trips say of a route, for a party with so much preserved food.
type Forecast struct {
	Trips int
	// These are the shares of trips on which the food runs out, and on which the people and the animals lack water.
	Short, PeopleThirst, AnimalsThirst float64
	// FirstShort is the day of the route, from 1, by which the food has run out on half of the trips that it does.
	FirstShort int
	// Usual is what the middle trip needs to start with, and Pack is enough 19 times in 20.
	Usual, Pack Load
	// Larder is the food after each day.
	Larder []Range
	// ByLeg is how far the preserved food falls on each leg of the middle trip. It is below 0 where food is smoked.
	ByLeg []int
}

// A Range is an amount on the middle trip, and on the worst and best 1 in 20.
type Range struct{ Low, Middle, High int }

func rangeOf(amounts []int) Range {
	slices.Sort(amounts)
	n := len(amounts)
	high := (19*n+19)/20 - 1
	return Range{Low: amounts[n-1-high], Middle: amounts[n/2], High: amounts[high]}
}

// ForecastFrom sums up trips along a route.
func ForecastFrom(route Route, trips []Trip, preserved int) Forecast {
	amounts := make([]int, len(trips))
	over := func(amount func(trip int) int) Range {
		for i := range trips {
			amounts[i] = amount(i)
		}
		return rangeOf(amounts)
	}
	f := Forecast{Trips: len(trips)}
	furthest := make([]int, len(trips))
	for day := range route.Days() {
		f.Larder = append(f.Larder, over(func(i int) int {
			evening := trips[i].Evenings[day]
			furthest[i] = max(furthest[i], evening.Drawn)
			return evening.Fresh + max(preserved, furthest[i]) - evening.Drawn // meals that were missed are not owed
		}))
	}
	food := over(func(i int) int { return furthest[i] })
	gallons := over(func(i int) int { return trips[i].Gallons })
	fodder := 0
	end := 0
	for _, leg := range route {
		fodder += leg.Days * leg.Needs.Fodder
		end += leg.Days
		f.ByLeg = append(f.ByLeg, over(func(i int) int { return trips[i].drawnAfter(end) - trips[i].drawnAfter(end-leg.Days) }).Middle)
	}
	f.Usual = Load{Food: food.Middle, Gallons: gallons.Middle, Fodder: fodder}
	f.Pack = Load{Food: food.High, Gallons: gallons.High, Fodder: fodder}
	f.countShortages(trips, preserved)
	return f
}

func (t *Trip) drawnAfter(days int) int {
	if days == 0 {
		return 0
	}
	return t.Evenings[days-1].Drawn
}

func (f *Forecast) countShortages(trips []Trip, preserved int) {
	var shortOn []int
	var people, animals int
	for _, trip := range trips {
		if day := slices.IndexFunc(trip.Evenings, func(e Evening) bool { return e.Drawn > preserved }); day >= 0 {
			shortOn = append(shortOn, day+1)
		}
		if trip.PeopleThirst {
			people++
		}
		if trip.AnimalsThirst {
			animals++
		}
	}
	share := func(count int) float64 { return float64(count) / float64(len(trips)) }
	f.Short = share(len(shortOn))
	f.PeopleThirst = share(people)
	f.AnimalsThirst = share(animals)
	if len(shortOn) > 0 {
		f.FirstShort = rangeOf(shortOn).Middle
	}
}
