// Package larder is the party's food: what keeps, what is eaten first, and what spoils.
package larder

import (
	"cmp"
	"slices"

	"huntbot/rules"
)

// Tables is every number and switch of the rule. KeepsIn overrides Keeps for a climate.
type Tables struct {
	Spoils  bool           `yaml:"spoils"`
	Keeps   int            `yaml:"keeps_days" range:"0 365"`
	KeepsIn map[string]int `yaml:"keeps_days_in" range:"0 365"`
	PerDay  int            `yaml:"eaten_per_day" range:"1 10"`
}

// Never is the last day of food that does not spoil.
const Never = rules.Endless

// LastDay is the last game day on which something killed today is good.
func (t *Tables) LastDay(today int, climate string) int {
	if !t.Spoils {
		return Never
	}
	if days, special := t.KeepsIn[climate]; special {
		return today + days
	}
	return today + t.Keeps
}

// A Lot is fresh food, in person-days, that is good through LastDay.
type Lot struct{ LastDay, Food int }

// A Larder is the food in hand on a game day. Its methods leave the receiver as it was.
type Larder struct {
	Day       int
	Lots      []Lot
	Preserved int
}

// Fresh is the food that is not preserved.
func (l Larder) Fresh() int {
	total := 0
	for _, lot := range l.Lots {
		total += lot.Food
	}
	return total
}

// TakeFresh removes up to amount, soonest to spoil first.
func (l Larder) TakeFresh(amount int) (left Larder, taken int) {
	lots := slices.SortedFunc(slices.Values(l.Lots), func(a, b Lot) int { return cmp.Compare(a.LastDay, b.LastDay) })
	for i := range lots {
		bite := min(lots[i].Food, amount-taken)
		lots[i].Food -= bite
		taken += bite
	}
	l.Lots = slices.DeleteFunc(lots, func(lot Lot) bool { return lot.Food == 0 })
	return l, taken
}

// Preserve keeps up to amount for good, soonest to spoil first.
func (l Larder) Preserve(amount int) Larder {
	l, taken := l.TakeFresh(amount)
	l.Preserved += taken
	return l
}

// Meals is what passing days came to, in person-days.
type Meals struct{ Eaten, Spoiled, Short int }

// Eat passes days. On each, the party eats its need; then the day advances and old food spoils.
func (l Larder) Eat(days, need int) (Larder, Meals) {
	var meals Meals
	for range days {
		var fresh int
		l, fresh = l.TakeFresh(need)
		preserved := min(l.Preserved, need-fresh)
		l.Preserved -= preserved
		meals.Eaten += fresh + preserved
		meals.Short += need - fresh - preserved
		l.Day++
		for len(l.Lots) > 0 && l.Lots[0].LastDay < l.Day {
			meals.Spoiled += l.Lots[0].Food
			l.Lots = l.Lots[1:]
		}
	}
	return l, meals
}

// Feeds is how many whole days the food lasts at need a day, allowing for what will spoil.
func (l Larder) Feeds(need int) (days int) {
	const longestKeep = 366
	for days <= longestKeep && slices.ContainsFunc(l.Lots, func(lot Lot) bool { return lot.LastDay != Never }) {
		var meals Meals
		if l, meals = l.Eat(1, need); meals.Short > 0 {
			return days
		}
		days++
	}
	return days + (l.Fresh()+l.Preserved)/need
}
