// Package hunger is a character's count of hungry days, and how many they can bear.
package hunger

import (
	"slices"

	"huntbot/rules"
)

// Tables is every number of the rule.
type Tables struct {
	Assumed Assumed `yaml:"assumed"`
	Limits  []Limit `yaml:"limits" range:"1 20"`
	// These are in thirds of a day.
	Starving int `yaml:"thirds_on_under_half" range:"0 30"`
	OnHalf   int `yaml:"thirds_on_half" range:"0 30"`
	Recovery int `yaml:"thirds_off_when_fed" range:"0 300"`
}

// Assumed is the sheet of someone who gave no numbers.
type Assumed struct {
	Str int `yaml:"str" range:"1 50"`
	Con int `yaml:"con" range:"1 50"`
}

// A Limit is a row of Table 28: the days without food that a total of Strength and Constitution can bear.
type Limit struct {
	Total rules.Span `yaml:"total"`
	Days  int        `yaml:"days" range:"1 365"`
}

// Check finds what is wrong between the tables' cells.
func (t *Tables) Check() []rules.Flaw {
	var totals []rules.Span
	for _, limit := range t.Limits {
		totals = append(totals, limit.Total)
	}
	return rules.Covers("limits", rules.Everything, totals)
}

// LimitOf is how many hungry days a character can bear.
func (t *Tables) LimitOf(str, con int) int {
	return t.Limits[slices.IndexFunc(t.Limits, func(l Limit) bool { return l.Total.Has(str + con) })].Days
}

// A Count is hungry days, kept in thirds so that half rations add up exactly.
type Count int

// Days is the count, rounded up.
func (c Count) Days() int { return (int(c) + 2) / 3 }

// After gives the count after a day on which so much was eaten, of what full rations would be.
func (t *Tables) After(c Count, eaten, full int) Count {
	switch {
	case eaten >= full:
		return max(0, c-Count(t.Recovery))
	case 2*eaten >= full:
		return c + Count(t.OnHalf)
	}
	return c + Count(t.Starving)
}
