// Package forage is gathering plants by the Wilderness Survival Guide.
package forage

import (
	"huntbot/rules"
	"huntbot/rules/dice"
)

// MostSearches is the most in one attempt.
const MostSearches = 4

// Tables is every number of the rule. Chance and Inedible are Table 30.
type Tables struct {
	Minutes  int          `yaml:"minutes" range:"1 720"`
	Searches int          `yaml:"searches" range:"1 4"`
	Food     int          `yaml:"food" range:"1 100"`
	Forager  Forager      `yaml:"forager"`
	Chance   rules.ByLand `yaml:"chance"`
	Inedible rules.ByLand `yaml:"inedible"`
}

// Forager is what the proficiency gives: the food of a good find, and a change to the inedible chance.
type Forager struct {
	Food     int `yaml:"food" range:"1 100"`
	Inedible int `yaml:"inedible" range:"-100 100"`
}

// Prospects are one character's percent chances in one place, and the food of a good find.
type Prospects struct{ Chance, Inedible, Food int }

// Prospects reads Table 30 for a character.
func (t *Tables) Prospects(scene rules.Scene, forager bool, modifier int) Prospects {
	p := Prospects{Chance: t.Chance.In(scene) + modifier, Inedible: t.Inedible.In(scene), Food: t.Food}
	if forager {
		p.Inedible += t.Forager.Inedible
		p.Food = t.Forager.Food
	}
	return p
}

// A Search is one look for plants. Bad passes if the find is inedible, and is not rolled if it cannot be.
type Search struct {
	Find, Bad dice.Test
	Food      int
}

// Search looks once. There must be a chance.
func (p Prospects) Search(d dice.Dice) (s Search) {
	s.Find = dice.AtMost(d, "find plants", 100, p.Chance)
	if s.Find.Passed && p.Inedible > 0 {
		s.Bad = dice.AtMost(d, "inedible", 100, p.Inedible)
	}
	if s.Find.Passed && !s.Bad.Passed {
		s.Food = p.Food
	}
	return s
}

// MeanFood is what an attempt gives on average.
func (t *Tables) MeanFood(p Prospects) float64 {
	return float64(t.Searches) * dice.Mean(func(d dice.Dice) int { return p.Search(d).Food })
}
