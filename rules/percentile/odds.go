package percentile

import (
	"maps"
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// Yields gives the chance of each yield of one hunter's day.
func (t *Tables) Yields(every *dice.Enumerator, bonus, rank, luck int) (yields dice.Spread[rules.Yield]) {
	bands := slices.SortedFunc(maps.Values(t.Bands), func(a, b Band) int { return a.Total.Low - b.Total.Low })
	reached := new(dice.Settler[climb]).Settle(every, climb{}, func(d dice.Dice, c climb) climb {
		c.openRoll, _ = t.rollOn(d, "hunt", c.openRoll)
		return c.toward(bands, bonus)
	})
	for _, end := range reached.All {
		band := bands[end.Value.band]
		results := dice.Outcomes(every, func(d dice.Dice) rules.Yield { return t.Resolve(d, band, rank, luck).Yield() })
		for _, result := range results.All {
			yields.Add(result.Value, end.P*result.P)
		}
	}
	return yields
}

// A climb is an open-ended roll of which only the band matters. Once it is done, that is all it keeps.
type climb struct {
	openRoll
	band int
}

// toward ends the climb as soon as no further die could change its band. The bands run from the lowest.
func (c climb) toward(bands []Band, bonus int) climb {
	band := 0
	for bands[band].Total.High < c.total+bonus {
		band++
	}
	atTheTop := c.sign > 0 && band == len(bands)-1
	atTheBottom := c.sign < 0 && band == 0
	if c.done || atTheTop || atTheBottom {
		return climb{openRoll: openRoll{done: true}, band: band}
	}
	return c
}
