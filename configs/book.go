// Package configs holds the rule tables, lays house rules over them, and reads the host's settings.
package configs

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/dressing"
	"huntbot/rules/larder"
	"huntbot/rules/oa"
	"huntbot/rules/percentile"
	"huntbot/rules/trail"
	"huntbot/rules/wsg"
)

// Tables is everything that a rules file can set. A field with a Check method has it called on load.
type Tables struct {
	Assumed    Assumed                 `yaml:"assumed"`
	Sizes      rules.Sizes             `yaml:"sizes"`
	Weapons    map[string]rules.Weapon `yaml:"weapons"`
	Trail      trail.Tables            `yaml:"trail"`
	Butchering dressing.Tables         `yaml:"butchering"`
	Larder     larder.Tables           `yaml:"larder"`
	WSG        wsg.Tables              `yaml:"wsg"`
	OA         oa.Tables               `yaml:"oa"`
	Percentile percentile.Tables       `yaml:"percentile"`
	Animals    map[string]rules.Animal `yaml:"animals" text:"name"`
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
	Species      []rules.Animal
}

//go:embed tables/*.yaml
var embedded embed.FS

func printedText() []byte {
	var text []byte
	names, _ := fs.Glob(embedded, "tables/*.yaml")
	for _, name := range names {
		table, _ := embedded.ReadFile(name)
		text = append(append(text, table...), '\n')
	}
	return text
}

var printed = sync.OnceValue(func() *Book {
	book, err := load(&Book{}, printedText(), true)
	if err != nil {
		panic(fmt.Sprintf("the embedded tables are wrong: %v", err))
	}
	return book
})

// Printed returns the rules with no house rules.
func Printed() *Book { return printed() }

// bind indexes tables, sharing what it can with the book that they were laid over.
func bind(tables Tables, base *Book, ownAnimals bool) *Book {
	book := &Book{Tables: tables, WeaponNames: slices.Sorted(maps.Keys(tables.Weapons))}
	for _, climate := range rules.Climates {
		book.TerrainNames = append(book.TerrainNames, book.TerrainsIn(climate)...)
	}
	slices.Sort(book.TerrainNames)
	book.TerrainNames = slices.Compact(book.TerrainNames)
	if book.Species = base.Species; !ownAnimals {
		return book
	}
	book.Species = make([]rules.Animal, 0, len(tables.Animals))
	for _, name := range slices.Sorted(maps.Keys(tables.Animals)) {
		animal := tables.Animals[name]
		animal.Name = name
		book.Species = append(book.Species, animal)
	}
	return book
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

// Animal finds a species by its name or plural, however it is typed.
func (b *Book) Animal(typed string) (rules.Animal, bool) {
	want := words.Fold(typed)
	for _, animal := range b.Species {
		if name := words.Fold(animal.Name); want == name || want == name+"s" || want == words.Fold(animal.Plural) {
			return animal, true
		}
	}
	return rules.Animal{}, false
}
