package dice

import "math/rand/v2"

// Quick dice are for simulations: they are seeded, and only counted.
type Quick struct {
	source rand.PCG
	random *rand.Rand
	rolled int
}

// NewQuick returns dice that fall the same way whenever the seed is the same.
func NewQuick(seed uint64) *Quick {
	q := new(Quick)
	q.source.Seed(seed, seed)
	q.random = rand.New(&q.source)
	return q
}

// Roll implements [Dice].
func (q *Quick) Roll(_ string, sides int) Die { return Die{Sides: sides, Value: q.face(sides)} }

func (q *Quick) face(sides int) int {
	q.rolled++
	return 1 + q.random.IntN(sides)
}

// Check implements [Dice].
func (q *Quick) Check(_ string, sides, _ int) Die { return Die{Sides: sides, Value: q.face(sides)} }

// Sum implements [Dice].
func (q *Quick) Sum(_ string, e Expr) Throw {
	throw := Throw{Total: e.Plus}
	for range e.Count {
		throw.Total += q.face(e.Sides)
	}
	return throw
}

// Kept implements [Dice]. It counts from the last [Quick.Forget].
func (q *Quick) Kept() int { return q.rolled }

// Forget starts the count afresh.
func (q *Quick) Forget() { q.rolled = 0 }

// PassTo implements [Dice].
func (q *Quick) PassTo(string) {}
