package dice

import "math"

// negligible is the chance below which an outcome is dropped. It keeps the error of the longest
// expedition under 1e-9.
const negligible = 1e-16

// An Enumerator replays a rule once for each way that its dice can fall, within a budget of work.
type Enumerator struct {
	budget int
	forks  []fork
	depth  int
	p      float64
	totals map[Expr][]float64
}

// A fork is one roll on the path being replayed.
type fork struct{ taken, ways int }

// NewEnumerator returns an enumerator that gives up after about budget rolls.
func NewEnumerator(budget int) *Enumerator {
	return &Enumerator{budget: budget}
}

// Spend charges the budget for work done outside a replay, and reports whether any is left.
func (e *Enumerator) Spend(rolls int) bool {
	e.budget -= rolls
	return !e.Exhausted()
}

// Keep charges the budget for outcomes that stay in memory.
func (e *Enumerator) Keep(outcomes int) {
	const rollsEach = 50
	e.Spend(rollsEach * outcomes)
}

// Exhausted reports that the budget ran out, so that every result since is incomplete.
func (e *Enumerator) Exhausted() bool { return e.budget < 0 }

// Roll implements [Dice], forking once for each face.
func (e *Enumerator) Roll(_ string, sides int) Die {
	way := e.take(sides)
	e.p /= float64(sides)
	return Die{Sides: sides, Value: 1 + way}
}

// Sum implements [Dice], forking once for each total.
func (e *Enumerator) Sum(why string, x Expr) Throw {
	if x.Count == 1 {
		return Throw{Total: e.Roll(why, x.Sides).Value + x.Plus}
	}
	way := e.take(x.Max() - x.Min() + 1)
	e.p *= e.chancesOf(x)[way]
	return Throw{Total: x.Min() + way}
}

// Check implements [Dice], forking two ways at most.
func (e *Enumerator) Check(_ string, sides, target int) Die {
	if target < 1 || target >= sides {
		e.take(1)
		return Die{Sides: sides, Value: 1}
	}
	if e.take(2) == 0 {
		e.p *= float64(target) / float64(sides)
		return Die{Sides: sides, Value: target}
	}
	e.p *= float64(sides-target) / float64(sides)
	return Die{Sides: sides, Value: target + 1}
}

// Kept implements [Dice].
func (e *Enumerator) Kept() int { return 0 }

// PassTo implements [Dice].
func (e *Enumerator) PassTo(string) {}

func (e *Enumerator) take(ways int) int {
	if e.depth == len(e.forks) {
		if e.p < negligible {
			ways = 1
		}
		e.forks = append(e.forks, fork{ways: ways})
	}
	e.budget--
	e.depth++
	return e.forks[e.depth-1].taken
}

// chancesOf lists the chance of each total of x, lowest first.
func (e *Enumerator) chancesOf(x Expr) []float64 {
	chances, known := e.totals[x]
	if known {
		return chances
	}
	chances = []float64{1}
	for range x.Count {
		next := make([]float64, len(chances)+x.Sides-1)
		for total, p := range chances {
			for face := range x.Sides {
				next[total+face] += p / float64(x.Sides)
			}
		}
		chances = next
	}
	if e.totals == nil {
		e.totals = map[Expr][]float64{}
	}
	e.totals[x] = chances
	return chances
}

// replay calls play once for each path through its dice. When play is done, e.p is the path's chance.
func (e *Enumerator) replay(p float64, play func()) {
	e.forks = e.forks[:0]
	for !e.Exhausted() {
		e.depth = 0
		e.p = p
		play()
		last := len(e.forks) - 1
		for last >= 0 && e.forks[last].taken == e.forks[last].ways-1 {
			last--
		}
		if last < 0 {
			return
		}
		e.forks = e.forks[:last+1]
		e.forks[last].taken++
	}
}

// Outcomes gives the chance of each result of rule.
func Outcomes[T comparable](e *Enumerator, rule func(Dice) T) Spread[T] {
	var spread Spread[T]
	e.replay(1, func() {
		result := rule(e)
		spread.Add(result, e.p)
	})
	return spread
}

// A State is where a repeating rule has got to.
type State interface {
	comparable
	Done() bool
}

// A Settler works out rules that repeat. It reuses its memory, so each result lasts only until the next.
type Settler[S State] struct{ done, going, next Spread[S] }

// Settle gives the chance of each state in which step, repeated from start, is done. Equal states
// are merged after each step, which spares a repeating rule an exponential replay.
func (s *Settler[S]) Settle(e *Enumerator, start S, step func(Dice, S) S) Spread[S] {
	s.done.empty()
	s.keep(start, 1)
	for len(s.next.All) > 0 {
		s.going, s.next = s.next, s.going
		s.next.empty()
		for _, from := range s.going.All {
			e.replay(from.P, func() {
				to := step(e, from.Value)
				s.keep(to, e.p)
			})
		}
	}
	return s.done
}

func (s *Settler[S]) keep(state S, p float64) {
	if state.Done() {
		s.done.Add(state, p)
	} else if p >= negligible {
		s.next.Add(state, p)
	}
}

// Mean is the average result of a rule with few dice.
func Mean(rule func(Dice) int) (mean float64) {
	e := NewEnumerator(math.MaxInt32)
	e.replay(1, func() {
		result := rule(e)
		mean += float64(result) * e.p
	})
	return mean
}
