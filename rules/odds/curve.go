package odds

import "slices"

// A curve is the chance of each amount of food from low upward. Amounts that reach enough are left
// out, because the expedition has stopped there.
type curve struct {
	low int
	p   []float64
}

// certain is no food, for sure. It is never written to.
var certain = curve{p: []float64{1}}

// negligible is a chance that can be dropped many thousands of times without showing at 1e-9.
const negligible = 1e-17

// cellsPerRoll is how many multiplications take as long as one enumerated roll.
const cellsPerRoll = 48

func (c curve) total() float64 { return c.from(0) }

// from is the chance of an amount or more.
func (c curve) from(amount int) float64 {
	total := 0.0
	for _, p := range c.p[min(max(amount-c.low, 0), len(c.p)):] {
		total += p
	}
	return total
}

// trim drops the tails that cannot matter.
func (c *curve) trim() {
	for len(c.p) > 0 && c.p[0] < negligible {
		c.low++
		c.p = c.p[1:]
	}
	for len(c.p) > 0 && c.p[len(c.p)-1] < negligible {
		c.p = c.p[:len(c.p)-1]
	}
}

// widen makes room for the amounts from low up to, but not including, high.
func (c *curve) widen(low, high int) {
	if len(c.p) == 0 {
		c.low = low
	}
	if low < c.low {
		c.p = slices.Insert(c.p, 0, make([]float64, c.low-low)...)
		c.low = low
	}
	if more := high - c.low - len(c.p); more > 0 {
		c.p = append(c.p, make([]float64, more)...)
	}
}

// jointlyBelow is the chance that independent amounts from c and other add up to less than limit.
func (c curve) jointlyBelow(other curve, limit int) float64 {
	var chance, fits float64
	next := 0
	for i := len(c.p) - 1; i >= 0; i-- {
		for ; next < len(other.p) && c.low+i+other.low+next < limit; next++ {
			fits += other.p[next]
		}
		chance += c.p[i] * fits
	}
	return chance
}

// add adds from, with more food and scaled by weight, into to.
func (q question) add(to *curve, from curve, more int, weight float64) {
	low := from.low + more
	cells := min(len(from.p), q.plan.Enough-low)
	if cells <= 0 || weight == 0 || !q.every.Spend(1+cells/cellsPerRoll) {
		return
	}
	to.widen(low, low+cells)
	into := to.p[low-to.low:][:cells]
	addScaled(into, from.p[:cells], weight)
}

// addScaled is where the time goes, so it takes four cells at a stride.
func addScaled(into, from []float64, weight float64) {
	for len(from) >= 4 && len(into) >= 4 {
		into[0] += from[0] * weight
		into[1] += from[1] * weight
		into[2] += from[2] * weight
		into[3] += from[3] * weight
		into = into[4:]
		from = from[4:]
	}
	for i, p := range from {
		into[i] += p * weight
	}
}

// addProduct adds, into to, the curve of the sum of independent amounts from a and b.
func (q question) addProduct(to *curve, a, b curve) {
	low := a.low + b.low
	if len(a.p) == 0 || len(b.p) == 0 || low >= q.plan.Enough {
		return
	}
	if !q.every.Spend(len(b.p) / cellsPerRoll) {
		return
	}
	to.widen(low, min(low+len(a.p)+len(b.p)-1, q.plan.Enough))
	for i, p := range b.p {
		if p != 0 {
			q.add(to, a, b.low+i, p)
		}
	}
}

func (q question) convolve(a, b curve) (product curve) {
	q.addProduct(&product, a, b)
	product.trim()
	return product
}

func (q question) sum(curves []curve) (total curve) {
	for _, c := range curves {
		q.add(&total, c, 0, 1)
	}
	return total
}
