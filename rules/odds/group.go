package odds

import (
	"huntbot/rules"
	"huntbot/rules/dice"
)

// An Attempt gives the yields of one group's attempt with so many missiles in hand.
type Attempt func(missiles int) dice.Spread[rules.Yield]

// A Group remembers its attempt's yields. With longest missiles or more, they are those of plenty.
type Group struct {
	attempt Attempt
	plenty  dice.Spread[rules.Yield]
	longest int
	scarce  map[int]dice.Spread[rules.Yield]
}

// NewGroup enumerates an attempt with all the missiles that it could want.
func NewGroup(attempt Attempt) *Group {
	g := &Group{attempt: attempt, plenty: attempt(rules.Unlimited), scarce: map[int]dice.Spread[rules.Yield]{}}
	for _, yield := range g.plenty.All {
		g.longest = max(g.longest, yield.Value.Missiles)
	}
	return g
}

// MeanFood is what one attempt gives on average.
func (g *Group) MeanFood() (mean float64) {
	for _, yield := range g.plenty.All {
		mean += yield.P * float64(yield.Value.Food)
	}
	return mean
}

func (g *Group) yields(missiles int) dice.Spread[rules.Yield] {
	if missiles >= g.longest {
		return g.plenty
	}
	yields, known := g.scarce[missiles]
	if !known {
		yields = g.attempt(missiles)
		g.scarce[missiles] = yields
	}
	return yields
}
