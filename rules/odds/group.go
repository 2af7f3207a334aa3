package odds

import (
	"iter"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// An Attempt gives the yields of one group's attempt with so many missiles in hand.
type Attempt func(missiles int) Yields

// Yields are the ways that an attempt can end, each with its chance. Two may be the same.
type Yields = iter.Seq2[rules.Yield, float64]

// MeanFood is what the attempt gives on average, with all the missiles that it could want.
func (a Attempt) MeanFood() float64 { return meanFood(a(rules.Unlimited)) }

func meanFood(yields Yields) (mean float64) {
	for yield, p := range yields {
		mean += p * float64(yield.Food)
	}
	return mean
}

// A Group remembers its attempt's yields. With longest missiles or more, they are those of plenty.
type Group struct {
	every   *dice.Enumerator
	attempt Attempt
	plenty  dice.Spread[rules.Yield]
	longest int
	scarce  map[int]dice.Spread[rules.Yield]
}

// NewGroup enumerates an attempt with all the missiles that it could want.
func NewGroup(every *dice.Enumerator, attempt Attempt) *Group {
	g := &Group{every: every, attempt: attempt, scarce: map[int]dice.Spread[rules.Yield]{}}
	g.plenty = g.enumerate(rules.Unlimited)
	for _, yield := range g.plenty.All {
		g.longest = max(g.longest, yield.Value.Missiles)
	}
	return g
}

func (g *Group) enumerate(missiles int) (yields dice.Spread[rules.Yield]) {
	for yield, p := range g.attempt(missiles) {
		yields.Add(yield, p)
	}
	g.every.Keep(len(yields.All))
	return yields
}

func (g *Group) yields(missiles int) dice.Spread[rules.Yield] {
	if missiles >= g.longest {
		return g.plenty
	}
	yields, known := g.scarce[missiles]
	if !known {
		yields = g.enumerate(missiles)
		g.scarce[missiles] = yields
	}
	return yields
}
