// Package larder is the party's food: what keeps, what is eaten first, and what spoils.
package larder

import (
	"slices"

	"huntbot/rules"
)

// Tables is every number and switch of the rule. Scale is a percentage of Keeps, and KeepsIn overrides both for a climate.
type Tables struct {
	Spoils  bool           `yaml:"spoils"`
	Keeps   int            `yaml:"keeps_days" range:"0 365"`
	Scale   ByClimate      `yaml:"keeps_percent"`
	KeepsIn map[string]int `yaml:"keeps_days_in" range:"0 365"`
	PerDay  int            `yaml:"eaten_per_day" range:"1 10"`
	Pounds  int            `yaml:"pounds" range:"0 100"`
	// AnimalsWait is the game days, after the one on which it was met, that a wounded or stalked animal can be reached.
	AnimalsWait int `yaml:"animals_wait_days" range:"0 365"`
}

// ByClimate is a percentage for each climate and season.
type ByClimate struct {
	Arctic      BySeason `yaml:"arctic"`
	Subarctic   BySeason `yaml:"subarctic"`
	Temperate   BySeason `yaml:"temperate"`
	Subtropical BySeason `yaml:"subtropical"`
	Tropical    BySeason `yaml:"tropical"`
}

// BySeason is one climate's row.
type BySeason struct {
	Winter int `yaml:"winter" range:"0 10000"`
	Spring int `yaml:"spring" range:"0 10000"`
	Summer int `yaml:"summer" range:"0 10000"`
	Autumn int `yaml:"autumn" range:"0 10000"`
}

func (t *ByClimate) in(scene rules.Scene) int {
	row := t.Temperate
	switch scene.Climate {
	case "arctic":
		row = t.Arctic
	case "subarctic":
		row = t.Subarctic
	case "subtropical":
		row = t.Subtropical
	case "tropical":
		row = t.Tropical
	}
	return rules.BySeason(row).In(scene.Season)
}

// Never is the last day of food that does not spoil.
const Never = rules.Endless

// longestKeep is a year, however a scene scales the days.
const longestKeep = 365

// LastDay is the last game day on which something killed today is good.
func (t *Tables) LastDay(today int, scene rules.Scene) int {
	if !t.Spoils {
		return Never
	}
	if days, special := t.KeepsIn[scene.Climate]; special {
		return today + days
	}
	roundedUp := (t.Keeps*t.Scale.in(scene) + 99) / 100
	return today + min(roundedUp, longestKeep)
}

// A Batch is fresh food, in person-days, that is good through LastDay.
type Batch struct{ LastDay, Food int }

// A Larder is the food in hand. Its batches run from the soonest to spoil.
type Larder struct {
	Batches   []Batch
	Preserved int
}

// Clone gives a larder that can be changed without changing this one.
func (l Larder) Clone() Larder {
	return Larder{Batches: slices.Clone(l.Batches), Preserved: l.Preserved}
}

// Fresh is the food that is not preserved.
func (l Larder) Fresh() int {
	total := 0
	for _, batch := range l.Batches {
		total += batch.Food
	}
	return total
}

// Total is all the food.
func (l Larder) Total() int { return l.Fresh() + l.Preserved }

// Add puts in fresh food.
func (l *Larder) Add(food, lastDay int) {
	if food == 0 {
		return
	}
	at, found := slices.BinarySearchFunc(l.Batches, lastDay, func(b Batch, day int) int { return b.LastDay - day })
	if !found {
		l.Batches = slices.Insert(l.Batches, at, Batch{LastDay: lastDay})
	}
	l.Batches[at].Food += food
}

// TakeFresh removes up to amount, soonest to spoil first.
func (l *Larder) TakeFresh(amount int) (taken int) {
	for taken < amount && len(l.Batches) > 0 {
		bite := min(l.Batches[0].Food, amount-taken)
		taken += bite
		l.Batches[0].Food -= bite
		if l.Batches[0].Food == 0 {
			l.Batches = slices.Delete(l.Batches, 0, 1)
		}
	}
	return taken
}

// Preserve keeps up to amount for good, soonest to spoil first.
func (l *Larder) Preserve(amount int) (preserved int) {
	preserved = l.TakeFresh(amount)
	l.Preserved += preserved
	return preserved
}

// Eat takes up to need: fresh food first, then as much as can be conjured, and preserved food last.
func (l *Larder) Eat(need, canConjure int) (eaten, conjured int) {
	fresh := l.TakeFresh(need)
	conjured = min(canConjure, need-fresh)
	preserved := min(l.Preserved, need-fresh-conjured)
	l.Preserved -= preserved
	return fresh + conjured + preserved, conjured
}

// Spoil throws out what is past its last day.
func (l *Larder) Spoil(today int) (spoiled int) {
	for len(l.Batches) > 0 && l.Batches[0].LastDay < today {
		spoiled += l.Batches[0].Food
		l.Batches = slices.Delete(l.Batches, 0, 1)
	}
	return spoiled
}

// Feeds is how many whole days the food lasts from today, and how much will spoil in them. need must be over canConjure.
func (l Larder) Feeds(today, need, canConjure int) (days, spoiled int) {
	l = l.Clone()
	for len(l.Batches) > 0 && l.Batches[0].LastDay != Never {
		if eaten, _ := l.Eat(need, canConjure); eaten < need {
			return days, spoiled
		}
		days++
		spoiled += l.Spoil(today + days)
	}
	// Fresh food is eaten before any is conjured, so only the last of it shares a day with magic.
	unconjured := need - canConjure
	lastOfTheFresh := min(l.Fresh()%need, unconjured)
	return days + l.Fresh()/need + (lastOfTheFresh+l.Preserved)/unconjured, spoiled
}
