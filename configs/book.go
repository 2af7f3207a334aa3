// Package configs holds the rule tables, lays house rules over them, and reads the host's settings.
package configs

import (
	"maps"
	"slices"

	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/dressing"
	"huntbot/rules/fishing"
	"huntbot/rules/forage"
	"huntbot/rules/hunger"
	"huntbot/rules/larder"
	"huntbot/rules/oa"
	"huntbot/rules/pack"
	"huntbot/rules/percentile"
	"huntbot/rules/trail"
	"huntbot/rules/water"
	"huntbot/rules/wsg"
)

// Tables is everything that a rules file can set. A field with a Check method has it called on load.
// Animals are pointers, so that a campaign which adds one shares all the others with its host.
type Tables struct {
	Assumed    Assumed                  `yaml:"assumed"`
	Sizes      rules.Sizes              `yaml:"sizes"`
	Weapons    map[string]rules.Weapon  `yaml:"weapons"`
	Trail      trail.Tables             `yaml:"trail"`
	Butchering dressing.Tables          `yaml:"butchering"`
	Larder     larder.Tables            `yaml:"larder"`
	Hunger     hunger.Tables            `yaml:"hunger"`
	Day        camp.DayTables           `yaml:"day"`
	WSG        wsg.Tables               `yaml:"wsg"`
	OA         oa.Tables                `yaml:"oa"`
	Percentile percentile.Tables        `yaml:"percentile"`
	Animals    map[string]*rules.Animal `yaml:"animals" text:"name"`
	Forage     forage.Tables            `yaml:"forage"`
	Fishing    fishing.Tables           `yaml:"fishing"`
	Water      water.Tables             `yaml:"water"`
	Pack       pack.Tables              `yaml:"pack_animals"`
}

// Assumed is what every system takes for granted.
type Assumed struct {
	Scene     rules.Scene `yaml:"scene"`
	Weapon    string      `yaml:"weapon"`
	PartySize int         `yaml:"party_size" range:"1 20"`
}

// A Book is a checked set of tables. It is never changed, so commands share it freely.
type Book struct {
	Tables
	// House lists how the book differs from the printed rules.
	House []Change
	// WeaponNames, TerrainNames and Species are in alphabetical order.
	WeaponNames  []string
	TerrainNames []string
	Species      []*rules.Animal
	// PlaceNames is TerrainNames, and then the places with nothing to find.
	PlaceNames []string

	// host is the book that this one was laid over. The printed rules have none.
	host *Book
	// removed holds the keys of what this book's own file took away.
	removed [][]string
}

// base is the printed book, or an empty one while that is being read.
func (b *Book) base() *Book {
	for b.host != nil {
		b = b.host
	}
	return b
}

// index lists the book's names, sharing what it can with its host.
func (b *Book) index() {
	var terrains []string
	for _, climate := range rules.Climates {
		terrains = slices.AppendSeq(terrains, maps.Keys(b.WSG.EncounterChance[climate]))
	}
	slices.Sort(terrains)
	b.TerrainNames = shared(slices.Clone(slices.Compact(terrains)), b.host.TerrainNames)
	barren := slices.DeleteFunc(slices.Clone(camp.BarrenPlaces), func(name string) bool { return slices.Contains(terrains, name) })
	b.PlaceNames = shared(slices.Concat(b.TerrainNames, barren), b.host.PlaceNames)
	b.WeaponNames = shared(slices.Sorted(maps.Keys(b.Weapons)), b.host.WeaponNames)
	species := make([]*rules.Animal, 0, len(b.Animals))
	for _, name := range slices.Sorted(maps.Keys(b.Animals)) {
		animal := b.Animals[name]
		if animal.Name == "" { // only this book's own additions lack a name
			animal.Name = name
		}
		species = append(species, animal)
	}
	b.Species = shared(species, b.host.Species)
}

func shared[T comparable](own, hosts []T) []T {
	if slices.Equal(own, hosts) {
		return hosts
	}
	return own
}

// TerrainsIn lists the terrains that a climate has.
func (b *Book) TerrainsIn(climate string) []string {
	return slices.Sorted(maps.Keys(b.WSG.EncounterChance[climate]))
}

// HasLand reports whether a climate has a terrain.
func (b *Book) HasLand(climate, terrain string) bool {
	_, has := b.WSG.EncounterChance[climate][terrain]
	return has
}

// Animal finds a species by its name or plural, however it is typed. A name outranks another animal's plural.
func (b *Book) Animal(typed string) (rules.Animal, bool) {
	want := words.Fold(typed)
	at := slices.IndexFunc(b.Species, func(a *rules.Animal) bool { return words.Fold(a.Name) == want })
	if at < 0 && want != "" {
		at = slices.IndexFunc(b.Species, func(a *rules.Animal) bool {
			return words.Fold(a.Name)+"s" == want || words.Fold(a.Plural) == want
		})
	}
	if at < 0 {
		return rules.Animal{}, false
	}
	return *b.Species[at], true
}
