package dice

import (
	"cmp"
	"maps"
	"slices"
)

// An Owned die is one character's. Who is blank for the party's own.
type Owned struct {
	Who string
	Die
}

// A pass is the point in a cup's dice from which they are someone's.
type pass struct {
	from int
	who  string
}

// A purpose is what a die can be used for again. One with other sides would not be fair.
type purpose struct {
	who, why string
	sides    int
}

// PassTo implements [Dice].
func (c *Cup) PassTo(who string) {
	if !c.Alone && who != c.holder() {
		c.passes = append(c.passes, pass{len(c.Rolled), who})
	}
}

func (c *Cup) holder() string {
	if len(c.passes) == 0 {
		return ""
	}
	return c.passes[len(c.passes)-1].who
}

// Owners says whose each die was. It gives nil if they were never passed.
func (c *Cup) Owners() []string {
	if len(c.passes) == 0 {
		return nil
	}
	owners := make([]string, len(c.Rolled))
	end := len(owners)
	for _, p := range slices.Backward(c.passes) {
		for i := p.from; i < end; i++ {
			owners[i] = p.who
		}
		end = p.from
	}
	return owners
}

// UseAgain has the cup give each character their earlier dice for the same purpose, in order, before it rolls new ones.
func (c *Cup) UseAgain(earlier []Owned) {
	c.earlier = map[purpose][]Die{}
	for _, die := range earlier {
		if die.Value >= 1 && die.Value <= die.Sides {
			key := purpose{die.Who, die.For, die.Sides}
			c.earlier[key] = append(c.earlier[key], die.Die)
		}
	}
}

// nextEarlier gives a die that has no value if it must be rolled.
func (c *Cup) nextEarlier(wanted Die) Die {
	key := purpose{c.holder(), wanted.For, wanted.Sides}
	left := c.earlier[key]
	if len(left) == 0 {
		wanted.New = true
		return wanted
	}
	c.earlier[key] = left[1:]
	die := left[0]
	die.New = false
	return die
}

// Spare lists the earlier dice that were not used again.
func (c *Cup) Spare() (spare []Owned) {
	inOrder := func(a, b purpose) int {
		return cmp.Or(cmp.Compare(a.who, b.who), cmp.Compare(a.why, b.why), a.sides-b.sides)
	}
	for _, key := range slices.SortedFunc(maps.Keys(c.earlier), inOrder) {
		for _, die := range c.earlier[key] {
			spare = append(spare, Owned{key.who, die})
		}
	}
	return spare
}

// Fresh lists the dice that no earlier roll had.
func (c *Cup) Fresh() []Die {
	if c.earlier == nil {
		return c.Rolled
	}
	return slices.DeleteFunc(slices.Clone(c.Rolled), func(die Die) bool { return !die.New })
}
