package store

import (
	"slices"
	"strconv"
)

// A Count is an amount of something interchangeable, such as food. Day is the game day that it
// belongs to, or 0. As a change, Amount is signed.
type Count struct {
	Name   string `json:"name"`
	Day    int    `json:"day,omitempty"`
	Amount int    `json:"amount"`
}

// The counts of food. Fresh is kept by its last day, and no undo or reveal may add to a day that is past.
const (
	Fresh     = "fresh"
	Preserved = "preserved"
)

// isFood marks the counts that later entries can depend on. One person-day is like another, so
// whatever draws on a count is taken to depend on everything that was added to it.
func (n Count) isFood() bool { return n.Name == Fresh || n.Name == Preserved }

func (n Count) target() string { return "#" + n.Name + "/" + strconv.Itoa(n.Day) }

// Add changes a count.
func (c *Campaign) Add(name string, day, amount int) {
	c.effects.Counts = merge(c.effects.Counts, Count{name, day, amount})
}

func merge(counts []Count, change Count) []Count {
	at := slices.IndexFunc(counts, func(n Count) bool { return n.Name == change.Name && n.Day == change.Day })
	if at < 0 {
		at, counts = len(counts), append(counts, Count{Name: change.Name, Day: change.Day})
	}
	if counts[at].Amount += change.Amount; counts[at].Amount == 0 {
		return slices.Delete(counts, at, at+1)
	}
	return counts
}

// Counts reads the saved amounts under a name, for days from first on.
func (c *Campaign) Counts(name string, first int) (counts []Count) {
	const mostDays = 400 // more than anything can keep for
	for row := range c.tx.rows(`SELECT day, amount FROM counts WHERE campaign = $1 AND name = $2 AND day >= $3 ORDER BY day LIMIT $4`, c.ID, name, first, mostDays) {
		count := Count{Name: name}
		row.scan(&count.Day, &count.Amount)
		counts = append(counts, count)
	}
	return counts
}

// Changed reports whether saving changed any of the named counts.
func (c *Campaign) Changed(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(c.recounted, name) })
}
