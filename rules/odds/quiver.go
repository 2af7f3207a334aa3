package odds

import (
	"math"
	"slices"

	"huntbot/rules"
)

// A quiver is one group's food so far: in all, by the missiles spent on it, and for the histories
// that are carefree, having too many missiles left to matter.
type quiver struct {
	*Group
	food, carefree curve
	bySpent        []curve

	steps map[int]step
	// needs[n] is the curve of the missiles that n attempts would use.
	needs []curve
	// room is how many more cells of curves the quiver may hold.
	room int
}

func (q question) newQuiver(g *Group, room int) quiver {
	v := quiver{Group: g, room: room, food: certain, bySpent: []curve{certain}, steps: map[int]step{}, needs: []curve{certain}}
	q.plan.Enough = rules.Unlimited
	var need curve
	for _, yield := range g.plenty.All {
		q.add(&need, certain, yield.Value.Missiles, yield.P)
	}
	for n := range q.plan.Attempts {
		var more curve
		q.addProduct(&more, v.needs[n], need)
		v.needs = append(v.needs, more)
	}
	return v
}

func (v *quiver) step(q question, missiles int) step {
	missiles = min(missiles, v.longest)
	s, known := v.steps[missiles]
	if !known {
		s = q.step(v.yields(missiles), true)
		v.steps[missiles] = s
		v.hold(q, cells(s.spends))
	}
	return s
}

// advance makes the first of the attempts left, and returns its worth by the food that the group
// had before it.
func (v *quiver) advance(q question, attemptsLeft int) (worth curve) {
	gains := make([][]curve, len(v.bySpent))
	for spent, food := range v.bySpent {
		left := q.plan.Missiles - spent
		switch {
		case v.isCarefree(food, left, attemptsLeft):
			q.add(&v.carefree, food, 0, 1)
		case left == 0:
			gains[spent] = []curve{certain}
		default:
			s := v.step(q, left)
			q.add(&worth, food, 0, s.worth)
			gains[spent] = s.spends
		}
	}
	v.spend(q, gains)
	plenty := v.step(q, v.longest)
	q.add(&worth, v.carefree, 0, plenty.worth)
	v.carefree = q.convolve(v.carefree, q.sum(plenty.spends))
	v.food = q.sum(append(v.bySpent, v.carefree))
	return worth
}

// isCarefree reports whether histories have no chance worth counting of running out of missiles.
func (v *quiver) isCarefree(food curve, missilesLeft, attemptsLeft int) bool {
	const small = 1e-3
	risk := v.needs[attemptsLeft].from(missilesLeft)
	return len(food.p) == 0 || risk < small && risk*food.total() < negligible
}

// spend moves each history on by its gains, which are by the missiles spent before and then by the missiles spent now.
func (v *quiver) spend(q question, gains [][]curve) {
	next := make([]curve, min(len(v.bySpent)+v.longest, q.plan.Missiles+1))
	var row curve // one buffer for the working, as each row is widened many times
	for after := range next {
		row = curve{p: row.p[:0]}
		for spent := min(after, len(gains)-1); spent >= max(0, after-v.longest); spent-- {
			more := after - spent
			if more < len(gains[spent]) {
				q.addProduct(&row, v.bySpent[spent], gains[spent][more])
			}
		}
		next[after] = row
		next[after].trim()
		next[after].p = slices.Clone(next[after].p)
		v.hold(q, len(next[after].p))
	}
	v.room += cells(v.bySpent)
	v.bySpent = next
}

// hold gives up on the whole question if house rules make it too large to keep in memory.
func (v *quiver) hold(q question, cells int) {
	v.room -= cells
	if v.room < 0 && !q.every.Exhausted() {
		q.every.Spend(math.MaxInt32)
	}
}

func cells(curves []curve) (total int) {
	for _, c := range curves {
		total += len(c.p)
	}
	return total
}
