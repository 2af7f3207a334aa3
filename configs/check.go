package configs

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"huntbot/configs/words"
	"huntbot/rules"
)

const mostWeaponsOrTerrains = 200

// check finds what is wrong between cells that are each right alone. written tells whether the file
// has a path, so that taking a terrain away does not fault every animal that lived there.
func (b *Book) check(base Tables, written func(path string) bool) []rules.Flaw {
	var flaws []rules.Flaw
	for field, value := range reflect.ValueOf(&b.Tables).Elem().Fields() {
		if tables, checks := value.Addr().Interface().(interface{ Check() []rules.Flaw }); checks {
			for _, flaw := range tables.Check() {
				flaws = append(flaws, rules.Flaw{Path: keyOf(field) + "." + flaw.Path, Problem: flaw.Problem})
			}
		}
	}
	fault := func(path, problem string) { flaws = append(flaws, rules.Flaw{Path: path, Problem: problem}) }
	known := func(path, kind, word string, all []string) {
		if !slices.Contains(all, word) {
			nearest, _ := words.Nearest(word, all)
			fault(path, fmt.Sprintf("there is no %s “%s”; did you mean %s?", kind, word, nearest))
		}
	}
	if max(len(b.WeaponNames), len(b.TerrainNames)) > mostWeaponsOrTerrains {
		fault("weapons", fmt.Sprintf("use at most %d weapons and as many terrains", mostWeaponsOrTerrains))
		return flaws
	}
	for _, climate := range slices.Sorted(maps.Keys(b.WSG.EncounterChance)) {
		known("wsg.encounter_chance."+climate, "climate", climate, rules.Climates)
	}
	for _, climate := range slices.Sorted(maps.Keys(b.Larder.KeepsIn)) {
		known("larder.keeps_days_in."+climate, "climate", climate, rules.Climates)
	}
	for _, climate := range rules.Climates {
		if len(b.TerrainsIn(climate)) == 0 {
			fault("wsg.encounter_chance."+climate, "each climate needs at least one terrain")
		}
	}
	if scene := b.Assumed.Scene; !b.HasLand(scene.Climate, scene.Terrain) {
		fault(blame(written, "assumed.scene", "wsg.encounter_chance."+scene.Climate+"."+scene.Terrain),
			fmt.Sprintf("assumed.scene is %s %s, which is not in wsg.encounter_chance", scene.Climate, scene.Terrain))
	}
	known(blame(written, "assumed.weapon", "weapons."+b.Assumed.Weapon), "weapon for assumed.weapon called", b.Assumed.Weapon, b.WeaponNames)
	if b.Trail.GMChance.Low < 0 || b.Trail.GMChance.High > 100 {
		fault("trail.gm_chance", "keep the range within 0-100")
	}
	var tableAnimals []string
	for _, game := range b.Percentile.GameTable {
		tableAnimals = append(tableAnimals, words.Fold(game.Animal))
	}
	for _, animal := range b.Species {
		refers := func(key, kind string, listed, all []string) {
			if path := "animals." + animal.Name + "." + key; written(path) {
				for _, word := range listed {
					known(path, kind, word, all)
				}
			}
		}
		// A handed-out file repeats the printed animals, whose words may since have been taken away.
		if written("animals") && !reflect.DeepEqual(b.Animals[animal.Name], base.Animals[animal.Name]) {
			refers("terrains", "terrain", animal.Terrains, b.TerrainNames)
			refers("like", "Game Table animal", animal.Like, tableAnimals)
		}
	}
	return flaws
}

// blame picks the path that the file has, of two that disagree.
func blame(written func(string) bool, first, second string) string {
	if written(first) {
		return first
	}
	return second
}

func keyOf(field reflect.StructField) string {
	key, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
	return key
}
