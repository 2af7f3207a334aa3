package saved

import (
	"slices"
	"strings"

	"huntbot/rules/camp"
	"huntbot/rules/larder"
	"huntbot/store"
)

// The counts of the larder. Fresh food and carcasses are counted by their last day, and hides by quality and animal.
var (
	fresh     = store.Pool("fresh")
	preserved = store.Pool("preserved")
	hides     = store.Pool("hides")
)

const carcasses = "carcasses"

// LarderOf reads the food that is good on a day.
func LarderOf(c *store.Campaign, day int) larder.Larder {
	food := larder.Larder{Preserved: c.Amount(preserved, 0)}
	for _, count := range c.Counts(fresh, day) {
		food.Batches = append(food.Batches, larder.Batch{LastDay: count.Day, Food: count.Amount})
	}
	return food
}

// FoodChanged reports whether the command has changed the larder.
func FoodChanged(c *store.Campaign) bool { return c.Recounts(fresh, preserved) }

// ChangesFoodBefore reports whether an entry changed fresh food that is spoiled by a day.
func ChangesFoodBefore(e store.Entry, day int) bool {
	return slices.ContainsFunc(e.Effects.Counts, func(n store.Count) bool { return n.Name == fresh && n.Day < day })
}

func saveLarder(c *store.Campaign, before, after larder.Larder) {
	for _, batch := range before.Batches {
		c.Add(fresh, batch.LastDay, -batch.Food)
	}
	for _, batch := range after.Batches {
		c.Add(fresh, batch.LastDay, batch.Food)
	}
	c.Add(preserved, 0, after.Preserved-before.Preserved)
}

// A Backlog counts the lots that wait to be butchered, by their last day, without reading them.
type Backlog []store.Count

// BacklogOf reads the backlog as it is on a day.
func BacklogOf(c *store.Campaign, day int) Backlog { return c.Counts(carcasses, day) }

// GoodOn is how many of the lots are still good on a day.
func (b Backlog) GoodOn(day int) (lots int) {
	for _, count := range b {
		if count.Day >= day {
			lots += count.Amount
		}
	}
	return lots
}

// Without gives the backlog once some lots have been butchered.
func (b Backlog) Without(work []camp.Dressed) Backlog {
	b = slices.Clone(b)
	for _, done := range work {
		b = append(b, store.Count{Day: done.Lot.LastDay, Amount: -1})
	}
	return b
}

func saveCarcasses(c *store.Campaign, before, after []camp.Lot) {
	came, went := Carcasses.save(c, before, after)
	for _, lot := range came {
		c.Add(carcasses, lot.LastDay, 1)
	}
	for _, lot := range went {
		c.Add(carcasses, lot.LastDay, -1)
	}
}

// HidesOf reads the party's hides.
func HidesOf(c *store.Campaign) map[camp.Hide]int {
	all := map[camp.Hide]int{}
	for _, count := range c.CountsUnder(hides) {
		quality, animal, _ := strings.Cut(strings.TrimPrefix(count.Name, hides+"/"), "/")
		all[camp.Hide{Quality: quality, Animal: animal}] = count.Amount
	}
	return all
}

func saveHides(c *store.Campaign, before, after map[camp.Hide]int) {
	for _, hide := range camp.SortedHides(after) {
		c.Add(hides+"/"+hide.Quality+"/"+hide.Animal, 0, after[hide]-before[hide])
	}
}
