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
// stillOut is, after each round, the chance that the history has gone on without enough food.
func (q question) pooled(groups []*Group) (expected float64, stillOut []float64) {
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
		stillOut = append(stillOut, food.total())
	}
	return expected, stillOut
}

// hungryRounds is how many rounds cannot fill the bag, even with all the missiles that could be wanted.
func (q question) hungryRounds(groups []*Group) (rounds int) {
	_, stillOut := q.pooled(groups)
	for rounds < len(stillOut) && 1-stillOut[rounds] < 1e-12 {
		rounds++
	}
	return rounds
}

// separately answers when missiles can run out. Groups affect each other only by stopping, so each
// is followed alone, and its attempt counts with the chance that the others had not yet filled the bag.
func (q question) separately(groups []*Group, hungryRounds int) (expected, stillOut float64) {
	const mostCells = 1_500_000
	quivers := make([]quiver, len(groups))
	for i, g := range groups {
		quivers[i] = q.newQuiver(g, mostCells/len(groups))
	}
	earlier := certain
	later := make([]curve, len(groups)+1)
	for round := 0; round < q.plan.Attempts && len(earlier.p) > 0; round++ {
		with := func(others, own curve) curve {
			if round < hungryRounds { // nobody stops yet, so the amounts do not matter
				own = curve{p: []float64{own.total()}}
			}
			return q.convolve(others, own)
		}
		later[len(groups)] = certain
		for i := len(groups) - 1; i > 0; i-- {
			later[i] = with(later[i+1], quivers[i].food)
		}
		earlier = certain
		for i := range quivers {
			worth := quivers[i].advance(q, q.plan.Attempts-round)
			expected += with(earlier, worth).jointlyBelow(later[i+1], q.plan.Enough)
			earlier = with(earlier, quivers[i].food)
		}
	}
	return expected, earlier.total()
}
