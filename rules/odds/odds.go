// Package odds turns the yields of single attempts into the exact odds of a whole expedition,
// as [rules.Plan.Run] plays it.
package odds

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// An Attempt gives the yields of one group's attempt with so many missiles in hand.
type Attempt func(missiles int) dice.Spread[rules.Yield]

// Odds are the chances that an expedition has each event at least once, and its average food.
type Odds struct {
	Game, Kill, Injury, Enough float64
	MeanFood                   float64
}

// Of works out the odds of plan. They are void if every is exhausted afterwards.
func Of(every *dice.Enumerator, plan rules.Plan, attempts []Attempt) Odds {
	var groups []*group
	limited := false
	for _, attempt := range attempts {
		g := newGroup(attempt)
		limited = limited || plan.Missiles < g.longest*plan.Attempts
		groups = append(groups, g)
	}
	allFood := question{
		goesOn: func(rules.Yield) bool { return true },
		worth:  func(y rules.Yield) float64 { return float64(y.Food) },
		every:  every, plan: plan,
	}
	hungry := 0
	if limited {
		if hungry = allFood.hungryRounds(groups); hungry == plan.Attempts {
			plan.Enough = rules.Unlimited
		}
	}
	ask := func(q question) (expected, stillOut float64) {
		q.every, q.plan = every, plan
		if limited {
			return q.separately(groups, hungry)
		}
		expected, byRound := q.pooled(groups)
		return expected, byRound[plan.Attempts-1]
	}
	once := func(event func(rules.Yield) bool) float64 {
		if !slices.ContainsFunc(groups, func(g *group) bool { return g.plenty.Chance(event) > 0 }) {
			return 0
		}
		first, _ := ask(question{
			goesOn: func(y rules.Yield) bool { return !event(y) },
			worth:  func(y rules.Yield) float64 { return float64(count(event(y))) },
		})
		return min(first, 1)
	}
	food, short := ask(allFood)
	odds := Odds{
		Game:     once(func(y rules.Yield) bool { return y.Found }),
		Kill:     once(func(y rules.Yield) bool { return y.Killed }),
		Injury:   once(func(y rules.Yield) bool { return y.Injured }),
		MeanFood: food,
	}
	if plan.Enough != rules.Unlimited && food > 0 {
		odds.Enough = max(0, 1-short)
	}
	return odds
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

// A group remembers its attempt's yields. With longest missiles or more, they are those of plenty.
type group struct {
	attempt Attempt
	plenty  dice.Spread[rules.Yield]
	longest int
	scarce  map[int]dice.Spread[rules.Yield]
}

func newGroup(attempt Attempt) *group {
	g := &group{attempt: attempt, plenty: attempt(rules.Unlimited), scarce: map[int]dice.Spread[rules.Yield]{}}
	for _, yield := range g.plenty.All {
		g.longest = max(g.longest, yield.Value.Missiles)
	}
	return g
}

func (g *group) yields(missiles int) dice.Spread[rules.Yield] {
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
