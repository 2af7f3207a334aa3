package camp

import "slices"

// A Backlog counts the lots that wait to be butchered, by their last day.
type Backlog []Lots

// Lots are so many lots that have the same last day.
type Lots struct{ LastDay, Count int }

// GoodOn is how many of the lots are still good on a day.
func (b Backlog) GoodOn(day int) (count int) {
	for _, lots := range b {
		if lots.LastDay >= day {
			count += lots.Count
		}
	}
	return count
}

// Without gives the backlog once some lots have been butchered.
func (b Backlog) Without(work []Dressed) Backlog {
	b = slices.Clone(b)
	for _, done := range work {
		b = append(b, Lots{LastDay: done.Lot.LastDay, Count: -1})
	}
	return b
}
