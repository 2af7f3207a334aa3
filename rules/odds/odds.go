// Package odds turns the yields of single attempts into the exact odds of a whole expedition,
// as [rules.Plan.Run] plays it.
package odds

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// Odds are the chances that an expedition has each event at least once, and its average food.
type Odds struct {
	Game, Kill, Injury, Enough float64
	MeanFood                   float64
	// AttemptFood is each group's average from one attempt, whatever the plan's limits.
	AttemptFood []float64
}

// An expedition is what is known before any question is asked.
type expedition struct {
	every  *dice.Enumerator
	plan   rules.Plan
	groups []*Group
	// mayRunOut is set if missiles can, and then hungryRounds is how many rounds cannot fill the bag.
	mayRunOut    bool
	hungryRounds int
}

// Of works out the odds of plan. They are void if every is exhausted afterwards.
func Of(every *dice.Enumerator, plan rules.Plan, groups []*Group) Odds {
	e := expedition{every: every, plan: plan, groups: groups}
	e.mayRunOut = slices.ContainsFunc(groups, func(g *Group) bool { return plan.Missiles < g.longest*plan.Attempts })
	if e.mayRunOut {
		e.hungryRounds = e.aboutFood().hungryRounds(groups)
	}
	if e.hungryRounds == plan.Attempts {
		e.plan.Enough = rules.Unlimited
	}

	food, short := e.answer(e.aboutFood())
	odds := Odds{
		Game:     e.chanceOf(func(y rules.Yield) bool { return y.Found }),
		Kill:     e.chanceOf(func(y rules.Yield) bool { return y.Killed }),
		Injury:   e.chanceOf(func(y rules.Yield) bool { return y.Injured }),
		MeanFood: food,
	}
	if e.plan.Enough != rules.Unlimited && food > 0 {
		odds.Enough = max(0, 1-short)
	}
	for _, group := range groups {
		odds.AttemptFood = append(odds.AttemptFood, meanFood(group.plenty.Each))
	}
	return odds
}

func (e expedition) aboutFood() question {
	return question{
		goesOn: func(rules.Yield) bool { return true },
		worth:  func(y rules.Yield) float64 { return float64(y.Food) },
		plan:   e.plan,
		every:  e.every,
	}
}

// chanceOf is the chance that an event happens at least once.
func (e expedition) chanceOf(event func(rules.Yield) bool) float64 {
	if !slices.ContainsFunc(e.groups, func(g *Group) bool { return g.plenty.Chance(event) > 0 }) {
		return 0
	}
	first, _ := e.answer(question{
		goesOn: func(y rules.Yield) bool { return !event(y) },
		worth:  func(y rules.Yield) float64 { return float64(count(event(y))) },
		plan:   e.plan,
		every:  e.every,
	})
	return min(first, 1)
}

func (e expedition) answer(q question) (expected, stillOut float64) {
	if e.mayRunOut {
		return q.separately(e.groups, e.hungryRounds)
	}
	expected, byRound := q.pooled(e.groups)
	return expected, byRound[e.plan.Attempts-1]
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}
