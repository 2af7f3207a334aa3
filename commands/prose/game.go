package prose

import (
	"cmp"
	"slices"
	"strconv"

	"huntbot/rules"
	"huntbot/rules/larder"
)

// Food writes an amount of food.
func Food(personDays int) string { return Count(personDays, "person-day") }

// Animals writes "an elk" or "3 geese".
func Animals(n int, animal rules.Species) string { return animals(n, strconv.Itoa, animal) }

// AnimalsInWords writes "three geese", for where a figure would run into a die's face.
func AnimalsInWords(n int, animal rules.Species) string { return animals(n, Number, animal) }

func animals(n int, write func(int) string, animal rules.Species) string {
	if n == 1 {
		return A(animal.Name)
	}
	return write(n) + " " + cmp.Or(animal.Plural, Plural(animal.Name))
}

// Size writes a size for a sentence.
func Size(size rules.Size) string {
	switch size {
	case rules.Small:
		return "small"
	case rules.Large:
		return "large"
	}
	return "medium"
}

// A Bag counts animals by species, in the order met.
type Bag []herd

type herd struct {
	animal rules.Species
	count  int
}

// Add counts more animals in.
func (b *Bag) Add(count int, animal rules.Species) {
	at := slices.IndexFunc(*b, func(h herd) bool { return h.animal.Name == animal.Name })
	if at < 0 {
		at = len(*b)
		*b = append(*b, herd{animal: animal})
	}
	(*b)[at].count += count
}

// Count is how many animals there are.
func (b Bag) Count() (animals int) {
	for _, h := range b {
		animals += h.count
	}
	return animals
}

// OneKindWith reports whether two bags hold just one species between them.
func (b Bag) OneKindWith(other Bag) bool {
	return len(b) == 1 && len(other) == 1 && b[0].animal.Name == other[0].animal.Name
}

// mostNamed is the most kinds that [Bag.String] names.
const mostNamed = 3

// IsAList reports whether [Bag.String] names several kinds.
func (b Bag) IsAList() bool { return len(b) > 1 && !b.IsCounted() }

// IsCounted reports whether there are too many kinds to name.
func (b Bag) IsCounted() bool { return len(b) > mostNamed }

// String writes "2 deer and a hare", or just counts the animals if that would be long.
func (b Bag) String() string {
	if b.IsCounted() {
		return Count(b.Count(), "animal")
	}
	return b.List()
}

// List names every kind, however many there are.
func (b Bag) List() string {
	var names []string
	for _, h := range b {
		names = append(names, Animals(h.count, h.animal))
	}
	return And(names...)
}

// Day names a game day from today.
func Day(today, day int) string {
	switch day {
	case today:
		return "today"
	case today + 1:
		return "tomorrow"
	}
	return "day " + strconv.Itoa(day)
}

// Keeps says how long something with a last day is good for.
func Keeps(today, lastDay int) string {
	if lastDay == larder.Never {
		return "does not spoil"
	}
	return "spoils after " + Day(today, lastDay)
}

// Gallons writes an amount of water.
func Gallons(n int) string { return Grouped(n) + If(n == 1 || n == -1, " gallon", " gallons") }

// Pounds writes a weight.
func Pounds(n int) string { return Grouped(n) + If(n == 1, " pound", " pounds") }
