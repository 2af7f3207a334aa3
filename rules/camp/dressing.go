package camp

import (
	"cmp"
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/dressing"
	"huntbot/rules/percentile"
	"huntbot/rules/sheet"
)

// A Task is butchering or skinning.
type Task string

// The two tasks.
const (
	Butchering Task = "butcher"
	Skinning   Task = "skin"
)

// Handiwork is how well a task went. It has a Check against Dexterity, or else a percentile Roll.
type Handiwork struct {
	dressing.Result
	Check dice.Test
	Roll  *percentile.Roll
}

// Dressed is one task done on one lot. Food is what butchering recovered.
type Dressed struct {
	Task Task
	By   *Hunter
	Lot  Lot
	Handiwork
	Food int
}

// FoodFrom is the food that work recovered.
func FoodFrom(work []Dressed) (food int) {
	for _, done := range work {
		food += done.Food
	}
	return food
}

// A Hide is a kind of hide that the party has.
type Hide struct{ Quality, Animal string }

// Hides are so many of one kind.
type Hides struct {
	Hide
	Count int
}

// ID is the kind.
func (h Hides) ID() Hide { return h.Hide }

// SortedHides lists the party's hides by animal, the best of each first.
func (c *Camp) SortedHides() []Hides {
	return slices.SortedFunc(slices.Values(c.Hides.All()), func(a, b Hides) int {
		return cmp.Or(cmp.Compare(a.Animal, b.Animal), cmp.Compare(b.Quality, a.Quality))
	})
}

// Butcher turns a lot into food, which keeps as long as the carcass would have.
func (c *Camp) Butcher(d dice.Dice, by *Hunter, lot Lot, modifier int) Dressed {
	d.PassTo(by.ID)
	work := SystemNamed(lot.System).Roll(&c.Rules, d, by, Butchering, modifier)
	food := work.MeatFrom(lot.Food)
	c.Carcasses.Remove(lot.Tag)
	c.Larder.Get().Add(food, lot.LastDay)
	return Dressed{Task: Butchering, By: by, Lot: lot, Handiwork: work, Food: food}
}

// Skin takes a lot's hides.
func (c *Camp) Skin(d dice.Dice, by *Hunter, lot Lot, modifier int) Dressed {
	d.PassTo(by.ID)
	work := SystemNamed(lot.System).Roll(&c.Rules, d, by, Skinning, modifier)
	c.Pelts.Remove(lot.Tag)
	if work.Hide != dressing.Ruined {
		c.AddHides(Hide{Quality: work.Hide, Animal: lot.Name}, lot.Count)
	}
	return Dressed{Task: Skinning, By: by, Lot: lot, Handiwork: work}
}

// TakeHides takes out up to count of the hides of some animals, intact ones first.
func (c *Camp) TakeHides(animals []string, count int) {
	for _, held := range c.SortedHides() {
		if slices.Contains(animals, held.Animal) {
			taken := min(count, held.Count)
			c.AddHides(held.Hide, -taken)
			count -= taken
		}
	}
}

// AddHides adds hides of one kind, or with a negative count takes them.
func (c *Camp) AddHides(hide Hide, count int) {
	held, _ := c.Hides.Find(hide)
	if now := held.Count + count; now > 0 {
		c.Hides.Put(Hides{hide, now})
	} else {
		c.Hides.Remove(hide)
	}
}

// BestHand is whoever is best at a task on a lot, and the first among equals.
func (c *Camp) BestHand(hands []*Hunter, task Task, lot Lot) *Hunter {
	system := SystemNamed(lot.System)
	best := hands[0]
	bestSkill := system.Skill(&c.Rules, best, task)
	for _, hand := range hands[1:] {
		if skill := system.Skill(&c.Rules, hand, task); skill > bestSkill {
			best = hand
			bestSkill = skill
		}
	}
	return best
}

// byDex is how both AD&D systems butcher, skin and value an animal.
type byDex struct{}

func (byDex) Skill(_ *Rules, hand *Hunter, _ Task) int { return hand.Dex }

func (byDex) SkillReads(Task) []sheet.Field { return []sheet.Field{sheet.Dex} }

func (byDex) Roll(r *Rules, d dice.Dice, hand *Hunter, task Task, modifier int) Handiwork {
	check, result := r.Butchering.Dress(d, string(task), hand.Dex, modifier)
	return Handiwork{Result: result, Check: check}
}

func (byDex) Worth(r *Rules, animal rules.Animal) int { return r.Sizes.Of(animal.Size).Food }
