// Package rules holds what every hunting system shares: the land, its animals, weapons, and the
// order of an expedition. Each system is a subpackage.
//
// Tables are structs with yaml tags, filled in by package configs. A range tag bounds a number or
// the length of a list, and a oneof tag lists a word's values.
package rules

import (
	"slices"

	"huntbot/rules/dice"
)

// The words of a scene that house rules cannot extend.
var (
	Climates = []string{"arctic", "subarctic", "temperate", "subtropical", "tropical"}
	Seasons  = []string{"winter", "spring", "summer", "autumn"}
	Times    = []string{Dawn, Daytime, Dusk, Night}
)

// The times of day.
const (
	Dawn    = "dawn"
	Daytime = "day"
	Dusk    = "dusk"
	Night   = "night"
)

// A Scene is where and when a hunt takes place.
type Scene struct {
	Climate string `yaml:"climate" oneof:"arctic subarctic temperate subtropical tropical"`
	Terrain string `yaml:"terrain"`
	Season  string `yaml:"season" oneof:"winter spring summer autumn"`
	Time    string `yaml:"time" oneof:"dawn day dusk night"`
}

// Dark reports whether a hunter needs night vision.
func (s Scene) Dark() bool { return s.Time == Night }

// ByLand is a table of percent chances, by climate and then terrain.
type ByLand map[string]map[string]BySeason

// BySeason is one row of such a table.
type BySeason struct {
	Winter int `yaml:"winter" range:"0 100"`
	Spring int `yaml:"spring" range:"0 100"`
	Summer int `yaml:"summer" range:"0 100"`
	Autumn int `yaml:"autumn" range:"0 100"`
}

// In gives the cell for a scene, which is 0 for land that the table lacks.
func (t ByLand) In(scene Scene) int { return t[scene.Climate][scene.Terrain].In(scene.Season) }

// In gives one season's cell.
func (row BySeason) In(season string) int {
	switch season {
	case "winter":
		return row.Winter
	case "spring":
		return row.Spring
	case "autumn":
		return row.Autumn
	}
	return row.Summer
}

// The kinds of weapon that are not shot from a bow, sling or pipe.
const (
	Thrown  = "thrown"
	Melee   = "melee"
	Spell   = "spell"
	Unarmed = "none"
)

// A Weapon is a row of the weapon table. Yards is its long range, and Damage is against size L.
type Weapon struct {
	Yards  int       `yaml:"yards" range:"0 2000"`
	Damage dice.Expr `yaml:"damage"`
	Kind   string    `yaml:"kind,omitempty" oneof:"shot thrown melee spell none"`
}

// Missile reports whether the weapon is shot or thrown.
func (w Weapon) Missile() bool {
	return w.Yards > 0 && w.Kind != Melee && w.Kind != Spell && w.Kind != Unarmed
}

// A Size is S, M or L.
type Size string

// The sizes of game.
const (
	Small  Size = "S"
	Medium Size = "M"
	Large  Size = "L"
)

// A Build is what one animal of a size takes to kill and gives in person-days of food.
type Build struct {
	Hits int `yaml:"hits" range:"1 10"`
	Food int `yaml:"food" range:"1 1000"`
}

// Sizes gives the build of each size.
type Sizes struct {
	S Build `yaml:"S"`
	M Build `yaml:"M"`
	L Build `yaml:"L"`
}

// Of returns the build of one size.
func (s Sizes) Of(size Size) Build {
	switch size {
	case Small:
		return s.S
	case Large:
		return s.L
	}
	return s.M
}

// An Animal is a species and where it lives. Empty Climates or Terrains mean that it lives in all of them, and Like
// names the Game Table animals that it can stand in for.
type Animal struct {
	Name     string   `yaml:"-"`
	Plural   string   `yaml:"plural,omitempty" text:"name"`
	Size     Size     `yaml:"size" oneof:"S M L"`
	Bird     bool     `yaml:"bird,omitempty"`
	Climates []string `yaml:"climates,omitempty" range:"0 5" oneof:"arctic subarctic temperate subtropical tropical"`
	Terrains []string `yaml:"terrains,omitempty" range:"0 50"`
	Like     []string `yaml:"like,omitempty" range:"0 50"`
}

// LivesInClimate reports whether the animal is found anywhere in a climate.
func (a *Animal) LivesInClimate(climate string) bool {
	return len(a.Climates) == 0 || slices.Contains(a.Climates, climate)
}

// LivesIn reports whether the animal is native to the scene.
func (a *Animal) LivesIn(s Scene) bool {
	return a.LivesInClimate(s.Climate) && (len(a.Terrains) == 0 || slices.Contains(a.Terrains, s.Terrain))
}

// Species is all that a kill needs to remember of the animal.
func (a *Animal) Species() Species {
	return Species{Name: a.Name, Plural: a.Plural, Size: a.Size, Bird: a.Bird}
}

// A Species is a kind of animal, wherever it lives. It is saved with kills and wounded animals.
type Species struct {
	Name   string `json:"name"`
	Plural string `json:"plural,omitempty"`
	Size   Size   `json:"size"`
	Bird   bool   `json:"bird,omitempty"`
}

// HasHide reports whether the animal can be skinned: small birds cannot.
func (s Species) HasHide() bool { return !s.Bird || s.Size != Small }
