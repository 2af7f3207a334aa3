package odds

import (
	"huntbot/rules"
	"huntbot/rules/dice"
)

// A question asks for the expected sum of worth over the attempts that get made, following only
// the histories in which every earlier attempt goesOn. The chance of a first kill and the average
// food are both such sums.
type question struct {
	goesOn func(rules.Yield) bool
	worth  func(rules.Yield) float64
	plan   rules.Plan
	every  *dice.Enumerator
}

// A step is an attempt's expected worth, and the curve of its food for each number of missiles spent.
type step struct {
	worth  float64
	spends []curve
}

// step tracks food only where it can end the expedition, and missiles only where they can run out.
func (q question) step(yields dice.Spread[rules.Yield], countMissiles bool) step {
	var s step
	for _, yield := range yields.All {
		s.worth += yield.P * q.worth(yield.Value)
		if !q.goesOn(yield.Value) {
			continue
		}
		spent := yield.Value.Missiles * count(countMissiles)
		for len(s.spends) <= spent {
			s.spends = append(s.spends, curve{})
		}
		food := yield.Value.Food * count(q.plan.Enough != rules.Unlimited)
		q.add(&s.spends[spent], certain, food, yield.P)
	}
	return s
}

// pooled answers when missiles cannot run out, so that the party's food is all the state there is.
// stillOut is the chance that the history goes on to the end without enough food.
func (q question) pooled(groups []*group) (expected, stillOut float64) {
	var steps []step
	for _, g := range groups {
		steps = append(steps, q.step(g.plenty, false))
	}
	food := certain
	for range q.plan.Attempts {
		for _, s := range steps {
			expected += food.total() * s.worth
			food = q.convolve(food, q.sum(s.spends))
		}
	}
	return expected, food.total()
}

// separately answers when missiles can run out. Groups affect each other only by stopping, so each
// is followed alone, and its attempt counts with the chance that the others had not yet filled the bag.
func (q question) separately(groups []*group) (expected, stillOut float64) {
	quivers := make([]quiver, len(groups))
	for i, g := range groups {
		quivers[i] = quiver{group: g, bySpent: []curve{certain}, food: certain, steps: map[int]step{}}
	}
	earlier := certain
	later := make([]curve, len(groups)+1)
	for round := range q.plan.Attempts {
		later[len(groups)] = certain
		for i := len(groups) - 1; i > 0; i-- {
			later[i] = q.convolve(later[i+1], quivers[i].food)
		}
		earlier = certain
		for i := range quivers {
			worth := quivers[i].advance(q, q.plan.Attempts-round-1)
			expected += q.convolve(earlier, worth).jointlyBelow(later[i+1], q.plan.Enough)
			earlier = q.convolve(earlier, quivers[i].food)
		}
	}
	return expected, earlier.total()
}

// A quiver is one group's food so far, in all and by the missiles spent on it.
type quiver struct {
	*group
	bySpent []curve
	food    curve
	steps   map[int]step
}

// advance makes one attempt, and returns its worth by the food that the group had before it.
func (v *quiver) advance(q question, attemptsLeft int) (worth curve) {
	next := make([]curve, min(len(v.bySpent)+v.longest, q.plan.Missiles+1))
	carefree := q.plan.Missiles - attemptsLeft*v.longest // whoever has spent no more cannot run out
	for spent, food := range v.bySpent {
		left := min(q.plan.Missiles-spent, max(v.longest, 1))
		if len(food.p) == 0 {
			continue
		}
		if left == 0 {
			q.add(&next[spent], food, 0, 1)
			continue
		}
		s, known := v.steps[left]
		if !known {
			s = q.step(v.yields(left), true)
			v.steps[left] = s
		}
		q.add(&worth, food, 0, s.worth)
		for more, gain := range s.spends {
			q.addProduct(&next[(spent+more)*count(spent+more > carefree)], food, gain)
		}
	}
	for spent := range next {
		next[spent].trim()
	}
	v.bySpent, v.food = next, q.sum(next)
	return worth
}
