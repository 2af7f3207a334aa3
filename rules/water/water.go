// Package water is where water is found, how much is drunk, and what the skins keep of it.
package water

import (
	"cmp"
	"slices"
	"strings"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// How much water a place has.
const (
	Plenty = "plenty"
	Scarce = "scarce"
	None   = "none"
)

// Supplies lists them.
var Supplies = []string{Plenty, Scarce, None}

// Tables is every number of the rule.
type Tables struct {
	ScarceIn      Places `yaml:"scarce_in" range:"0 100"`
	NoneIn        Places `yaml:"none_in" range:"0 100"`
	Searches      int    `yaml:"searches" range:"0 10"`
	AlwaysFoundIn Places `yaml:"always_found_in" range:"0 100"`
	DigIn         Places `yaml:"dig_in" range:"0 100"`
	Digs          int    `yaml:"digs" range:"0 10"`
	DigChance     int    `yaml:"dig_chance" range:"0 100"`
	// ThirstyDays is how many in a row can be borne.
	ThirstyDays     int    `yaml:"thirsty_days" range:"0 365"`
	PintsInAGallon  int    `yaml:"pints_in_a_gallon" range:"1 100"`
	PoundsPerGallon int    `yaml:"pounds_per_gallon" range:"0 100"`
	UsualPints      int    `yaml:"usual_pints" range:"0 100"`
	ShipDrinksAs    string `yaml:"ship_drinks_as"`
	// Chance is Table 34.
	Chance rules.ByLand `yaml:"chance"`
	Pints  rules.ByLand `yaml:"pints"`
}

// Places are terrains, climates, or both together, as in tropical-desert.
type Places []string

// Has reports whether a scene is in one of them.
func (p Places) Has(scene rules.Scene) bool {
	return slices.Contains(p, scene.Terrain) || p.HasInClimate(scene)
}

// HasInClimate is [Places.Has] for the places that name a climate.
func (p Places) HasInClimate(scene rules.Scene) bool {
	return slices.ContainsFunc(p, func(place string) bool {
		climate, terrain, hasBoth := strings.Cut(place, "-")
		return climate == scene.Climate && (!hasBoth || terrain == scene.Terrain)
	})
}

// TerrainsOf lists the terrains that places name.
func TerrainsOf(places Places) (terrains []string) {
	for _, place := range places {
		climate, terrain, hasBoth := strings.Cut(place, "-")
		switch {
		case !slices.Contains(rules.Climates, climate):
			terrains = append(terrains, place)
		case hasBoth:
			terrains = append(terrains, terrain)
		}
	}
	return terrains
}

// PintsIn is what a person needs in a day.
func (t *Tables) PintsIn(scene rules.Scene) int {
	if row, has := t.Pints[scene.Climate][scene.Terrain]; has {
		return row.In(scene.Season)
	}
	return t.UsualPints
}

// Gallons is so many pints, rounded up.
func (t *Tables) Gallons(pints int) int { return (pints + t.PintsInAGallon - 1) / t.PintsInAGallon }

// A Source is a day's hope of water. The zero value has none.
type Source struct {
	Supply string
	// Sure says that it is found with no roll.
	Sure             bool
	Searches, Chance int
	Digs, DigChance  int
}

// SourceIn gives the hope of water in a place that has so much of it.
func (t *Tables) SourceIn(scene rules.Scene, supply string, halt bool) Source {
	s := Source{Supply: cmp.Or(supply, Plenty)}
	s.Sure = s.Supply == Plenty || (s.Supply == Scarce && t.AlwaysFoundIn.Has(scene))
	if s.Sure || s.Supply == None {
		return s
	}
	if s.Chance = t.Chance.In(scene); s.Chance > 0 {
		s.Searches = t.Searches
	}
	if halt && t.CanDig(scene) {
		s.Digs = t.Digs
		s.DigChance = t.DigChance
	}
	return s
}

// CanDig reports whether a halt has a chance of striking water where it is scarce.
func (t *Tables) CanDig(scene rules.Scene) bool {
	return t.Digs > 0 && t.DigChance > 0 && t.DigIn.Has(scene)
}

// A Search is a day's looking for water.
type Search struct {
	Found       bool
	Looks, Digs []dice.Test
}

// Rolled reports whether it took any dice.
func (s Search) Rolled() bool { return len(s.Looks)+len(s.Digs) > 0 }

// Find searches, and then digs. The first success ends the rolling.
func (s Source) Find(d dice.Dice) Search {
	search := Search{Found: s.Sure}
	try := func(why string, times, chance int) (tests []dice.Test) {
		for !search.Found && len(tests) < times {
			test := dice.AtMost(d, why, 100, chance)
			tests = append(tests, test)
			search.Found = test.Passed
		}
		return tests
	}
	search.Looks = try("water", s.Searches, s.Chance)
	search.Digs = try("digging", s.Digs, s.DigChance)
	return search
}
