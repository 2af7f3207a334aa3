package store

// TempCountsAfter is Counts as Save will leave them.
func (c *Campaign) TempCountsAfter(name string, first int) (counts []Count) {
	for _, n := range c.Counts(name, first) {
		if _, changed := c.newAmounts[countID{name, n.Day}]; !changed {
			counts = append(counts, n)
		}
	}
	for id, amount := range c.newAmounts {
		if id.name == name && id.day >= first {
			counts = append(counts, Count{name, id.day, amount})
		}
	}
	return counts
}
