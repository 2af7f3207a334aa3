// Package dressing is butchering and skinning: what every system recovers from a carcass, and the
// Dexterity check that the AD&D systems use for it.
package dressing

import "huntbot/rules/dice"

// Tables is every number and switch of the rule. Without Required, food needs no butchering.
type Tables struct {
	Required bool    `yaml:"required"`
	Assumed  Assumed `yaml:"assumed"`
	Pass     Result  `yaml:"pass"`
	Miss     Result  `yaml:"miss"`
}

// Assumed is the sheet of an AD&D hunter who gave no numbers.
type Assumed struct {
	Dex int `yaml:"dex" range:"1 50"`
}

// The states of a hide.
const (
	Intact = "intact"
	Flawed = "flawed"
	Ruined = "ruined"
)

// A Result is how well the work went. Meat is a percentage of the listed food.
type Result struct {
	Meat int    `yaml:"meat" range:"0 1000"`
	Hide string `yaml:"hide" oneof:"intact flawed ruined"`
}

// MeatFrom gives the person-days recovered: rounded down, but at least 1 of any share at all.
func (r Result) MeatFrom(listed int) int {
	if r.Meat == 0 {
		return 0
	}
	return max(1, listed*r.Meat/100)
}

// Dress is the AD&D roll for either task: a d20 at or under Dexterity.
func (t *Tables) Dress(d dice.Dice, task string, dex, modifier int) (dice.Test, Result) {
	test := dice.AtMost(d, task, 20, dex+modifier)
	if test.Passed {
		return test, t.Pass
	}
	return test, t.Miss
}
