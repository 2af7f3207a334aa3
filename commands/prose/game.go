package prose

import (
	"slices"
	"strconv"

	"huntbot/rules"
	"huntbot/rules/larder"
)

// Food writes an amount of food.
func Food(personDays int) string { return Count(personDays, "person-day") }

// Animals writes "an elk" or "3 geese".
func Animals(n int, animal rules.Species) string {
	switch {
	case n == 1:
		return A(animal.Name)
	case animal.Plural != "":
		return strconv.Itoa(n) + " " + animal.Plural
	}
	return Count(n, animal.Name)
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

// String writes "2 deer and a hare", or just counts the animals if that would be long.
func (b Bag) String() string {
	const mostNamed = 3
	if len(b) > mostNamed {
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
