package journal

import "math"

// A comparison sets the rolls of one kind of die beside a fair one's.
type comparison struct {
	sides   int
	rolls   int
	average float64
	bins    []bin
}

// A bin counts the rolls that showed from low to high.
type bin struct{ low, high, seen int }

// compare takes the count of each face. A die of many faces is binned in tenths.
func compare(counts []int) comparison {
	c := comparison{sides: len(counts)}
	width := 1
	if c.sides > 20 {
		width = (c.sides + 9) / 10
	}
	total := 0
	for i, count := range counts {
		face := i + 1
		if i%width == 0 {
			c.bins = append(c.bins, bin{low: face})
		}
		last := &c.bins[len(c.bins)-1]
		last.high = face
		last.seen += count
		c.rolls += count
		total += face * count
	}
	c.average = float64(total) / float64(c.rolls)
	return c
}

func (c comparison) fairAverage() float64 { return float64(c.sides+1) / 2 }

func (c comparison) fairShare(b bin) float64 {
	return float64(c.rolls*(b.high-b.low+1)) / float64(c.sides)
}

// chanceIfFair is how often fair dice are at least this uneven, by Wilson and Hilferty's approximation to the
// chi-squared distribution. It needs enough rolls to expect five in a bin.
func (c comparison) chanceIfFair() (chance float64, enough bool) {
	freedom := float64(len(c.bins) - 1)
	if freedom == 0 || c.fairShare(c.bins[0]) < 5 {
		return 0, false
	}
	chiSquared := 0.0
	for _, b := range c.bins {
		fair := c.fairShare(b)
		excess := float64(b.seen) - fair
		chiSquared += excess * excess / fair
	}
	variance := 2 / (9 * freedom)
	z := (math.Cbrt(chiSquared/freedom) - (1 - variance)) / math.Sqrt(variance)
	return math.Erfc(z/math.Sqrt2) / 2, true
}
