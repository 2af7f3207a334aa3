package wsg

import (
	"iter"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// A Forecaster enumerates attempts. Groups that meet the same target share the work.
type Forecaster struct {
	tables  *Tables
	sizes   rules.Sizes
	every   *dice.Enumerator
	kills   int
	volleys map[setup][]dice.Likely[rules.Yield]
	settler dice.Settler[volley]
}

// A setup is all that a volley's outcome depends on.
type setup struct {
	target   Target
	missiles int
}

// Forecaster prepares to enumerate attempts that stop at so many kills.
func (t *Tables) Forecaster(every *dice.Enumerator, sizes rules.Sizes, kills int) *Forecaster {
	const usualTargets = 80
	volleys := make(map[setup][]dice.Likely[rules.Yield], usualTargets)
	return &Forecaster{tables: t, sizes: sizes, every: every, kills: kills, volleys: volleys}
}

// Attempt gives the yields of one attempt by party, for any number of missiles in hand.
func (f *Forecaster) Attempt(party []Hunter, chance int) func(missiles int) iter.Seq2[rules.Yield, float64] {
	targets := dice.Outcomes(f.every, func(d dice.Dice) Target {
		f.every.Spend(len(party) * len(party))
		return f.tables.Aim(f.tables.Stalk(d, party, chance), f.sizes)
	})
	return func(missiles int) iter.Seq2[rules.Yield, float64] { return f.shootAt(targets, missiles) }
}

func (f *Forecaster) shootAt(targets dice.Spread[Target], missiles int) iter.Seq2[rules.Yield, float64] {
	return func(yield func(rules.Yield, float64) bool) {
		for target, p := range targets.Each {
			ends := f.volley(setup{target, min(missiles, target.Herd*target.Hits)})
			if !f.every.Spend(len(ends)) {
				return
			}
			for _, end := range ends {
				if !yield(end.Value, p*end.P) {
					return
				}
			}
		}
	}
}

// volley lists a volley's yields. Two may be the same.
func (f *Forecaster) volley(s setup) []dice.Likely[rules.Yield] {
	yields, known := f.volleys[s]
	if known {
		return yields
	}
	stop := limits{missiles: s.missiles, kills: f.kills}
	ends := f.settler.Settle(f.every, s.target.begin(stop), func(d dice.Dice, v volley) volley {
		v, _ = f.tables.loose(d, &s.target, stop, v)
		return v
	})
	yields = make([]dice.Likely[rules.Yield], len(ends.All))
	for i, end := range ends.All {
		yields[i] = dice.Likely[rules.Yield]{Value: end.Value.bag(&s.target).Yield(s.target), P: end.P}
	}
	f.every.Keep(2 + len(yields))
	f.volleys[s] = yields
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
