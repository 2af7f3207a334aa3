package wsg

import (
	"huntbot/rules"
	"huntbot/rules/dice"
)

// A Forecaster enumerates attempts. Groups that meet the same target share the work.
type Forecaster struct {
	tables  *Tables
	sizes   rules.Sizes
	every   *dice.Enumerator
	kills   int
	volleys map[quiver]dice.Spread[rules.Yield]
}

// keeping is the charge, in rolls, for an outcome that stays in memory.
const keeping = 50

type quiver struct {
	target   Target
	missiles int
}

// Forecaster prepares to enumerate attempts that stop at so many kills.
func (t *Tables) Forecaster(every *dice.Enumerator, sizes rules.Sizes, kills int) *Forecaster {
	return &Forecaster{t, sizes, every, kills, map[quiver]dice.Spread[rules.Yield]{}}
}

// Attempt gives the yields of one attempt by party, for any number of missiles in hand.
func (f *Forecaster) Attempt(party []Hunter, chance int) func(missiles int) dice.Spread[rules.Yield] {
	targets := dice.Outcomes(f.every, func(d dice.Dice) Target {
		f.every.Spend(len(party) * len(party))
		return f.tables.Aim(f.tables.Stalk(d, party, chance), f.sizes)
	})
	return func(missiles int) (yields dice.Spread[rules.Yield]) {
		for _, target := range targets.All {
			volley := f.volley(quiver{target.Value, min(missiles, target.Value.Herd*target.Value.Hits)})
			if !f.every.Spend(len(volley.All)) {
				break
			}
			for _, yield := range volley.All {
				yields.Add(yield.Value, target.P*yield.P)
			}
		}
		f.every.Spend(keeping * len(yields.All))
		return yields
	}
}

func (f *Forecaster) volley(q quiver) dice.Spread[rules.Yield] {
	yields, known := f.volleys[q]
	if !known {
		yields = dice.Outcomes(f.every, func(d dice.Dice) rules.Yield {
			return f.tables.Shoot(d, q.target, q.missiles, f.kills, func(Shot) {}).Yield(q.target)
		})
		f.every.Spend(keeping * (2 + len(yields.All)))
		f.volleys[q] = yields
	}
	return yields
}

func chanceOf(happens func(dice.Dice) bool) float64 {
	return dice.Outcomes(dice.NewEnumerator(rules.Unlimited), happens).Chance(func(happened bool) bool { return happened })
}

// Odds gives the chance of a kill by closing in and by a long shot.
func (p Panicked) Odds(party []Pursuer) (closeIn, longShot float64) {
	headings := dice.Outcomes(dice.NewEnumerator(rules.Unlimited), func(d dice.Dice) Heading { return p.run(d).Heading })
	for _, heading := range headings.All {
		closeIn += heading.P * p.melee(party, heading.Value, 0).chanceToKill()
	}
	longShot = chanceOf(func(d dice.Dice) bool { return p.ShootFar(d).Passed })
	return closeIn, longShot
}

// Odds gives the chance that the next round kills the animal, and that it hurts a hunter.
func (e Enraged) Odds(party []Pursuer, hits, needed int) (kill, injury float64) {
	kill = e.melee(party, hits, needed, 0).chanceToKill()
	injury = chanceOf(func(d dice.Dice) bool { return e.Rush(d, 1, Anyone).Damage.Total > 0 })
	return kill, injury
}
