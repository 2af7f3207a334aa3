package percentile

import (
	"maps"
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// CanHunt reports whether a weapon may be rolled for at all.
func CanHunt(w rules.Weapon) bool { return w.Kind != rules.Unarmed }

// NeedsLeave reports whether hunting with a weapon is for the GM to allow.
func NeedsLeave(w rules.Weapon) bool { return !w.Missile() || w.Kind == rules.Thrown }

// A Day is what a hunt's band led to: game, an injury, or nothing.
type Day struct {
	GameFace, GameTotal int
	Game                Game
	Hurt                bool
	Damage              int
	// Escape passes if the wound is not grievous.
	Escape dice.Test
}

// Grievous reports a wound that is left to the GM.
func (d Day) Grievous() bool { return d.Hurt && !d.Escape.Passed }

// Yield is what the day came to.
func (d Day) Yield() rules.Yield {
	return rules.Yield{Found: d.Game.Count > 0, Killed: d.Game.Count > 0, Injured: d.Hurt, Food: d.Game.Food}
}

// Resolve rolls what a hunt's band calls for.
func (t *Tables) Resolve(d dice.Dice, band Band, rank, luck int) Day {
	var day Day
	if band.FindsGame {
		day.GameFace = dice.Roll(d, "game table", t.GameDie)
		day.GameTotal = day.GameFace + rank + band.Game
		day.Game = t.GameTable[slices.IndexFunc(t.GameTable, func(g Game) bool { return g.Total.Has(day.GameTotal) })]
	}
	if day.Hurt = band.Damage.Max() > 0; day.Hurt {
		day.Damage = d.Sum("damage", band.Damage)
		day.Escape = dice.AtMost(d, "grievous wound", 100, band.GrievousOver+band.GrievousLuck*luck)
	}
	return day
}

// Forecaster enumerates the open-ended d100 once, and returns the yields of any hunter's day.
func (t *Tables) Forecaster(every *dice.Enumerator) func(bonus, rank, luck int) dice.Spread[rules.Yield] {
	rolls := dice.Settle(every, openRoll{}, func(d dice.Dice, r openRoll) openRoll { return t.rollOn(d, "hunt", r) })
	return func(bonus, rank, luck int) (yields dice.Spread[rules.Yield]) {
		for _, name := range slices.Sorted(maps.Keys(t.Bands)) {
			band := t.Bands[name]
			p := rolls.Chance(func(r openRoll) bool { return band.Total.Has(r.total + bonus) })
			for _, day := range dice.Outcomes(every, func(d dice.Dice) rules.Yield { return t.Resolve(d, band, rank, luck).Yield() }).All {
				yields.Add(day.Value, p*day.P)
			}
		}
		return yields
	}
}
