package rules

import "slices"

// Unlimited is a limit that is never reached.
const Unlimited = Endless

// A Plan is how long a party stays out. Missiles is for each group, and Enough is in person-days.
type Plan struct {
	Attempts, Missiles, Enough int
}

// A Yield is what one group's attempt comes to, in any system.
type Yield struct {
	Found, Killed, Injured bool
	Food, Missiles         int
}

// Run plays an expedition attempt by attempt and group by group.
// A group out of missiles makes no further attempt, and all stop at enough food.
func (p Plan) Run(groups int, attempt func(round, group, missiles int) Yield) {
	missiles := slices.Repeat([]int{p.Missiles}, groups)
	food := 0
	for round := 1; round <= p.Attempts; round++ {
		for group := range groups {
			if missiles[group] == 0 || food >= p.Enough {
				continue
			}
			yield := attempt(round, group, missiles[group])
			missiles[group] -= yield.Missiles
			food += yield.Food
		}
	}
}
