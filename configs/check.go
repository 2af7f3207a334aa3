package configs

import (
	"fmt"
	"maps"
	"slices"

	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/water"
)

const maxWeaponsOrTerrains = 200

// flaws finds what is wrong between cells that are each right alone.
func (d *decoder) flaws(b *Book) []rules.Flaw {
	flaws := b.flawsWithinTables()
	report := func(path, problem string) { flaws = append(flaws, rules.Flaw{Path: path, Problem: problem}) }
	if max(len(b.WeaponNames), len(b.TerrainNames)) > maxWeaponsOrTerrains {
		report("weapons", fmt.Sprintf("use at most %d weapons and as many terrains", maxWeaponsOrTerrains))
		return flaws
	}
	for _, climate := range slices.Sorted(maps.Keys(b.WSG.EncounterChance)) {
		flaws = append(flaws, d.unknown("wsg.encounter_chance."+climate, "climate", climate, rules.Climates)...)
	}
	for _, climate := range slices.Sorted(maps.Keys(b.Larder.KeepsIn)) {
		flaws = append(flaws, d.unknown("larder.keeps_days_in."+climate, "climate", climate, rules.Climates)...)
	}
	for _, climate := range rules.Climates {
		if len(b.WSG.EncounterChance[climate]) == 0 {
			report("wsg.encounter_chance."+climate, "each climate needs at least one terrain")
		}
	}
	if scene := b.Assumed.Scene; !b.HasLand(scene.Climate, scene.Terrain) {
		report(d.whicheverInFile("assumed.scene", landPath(scene.Climate, scene.Terrain)),
			fmt.Sprintf("assumed.scene is %s %s, which is not in wsg.encounter_chance", scene.Climate, scene.Terrain))
	}
	if b.Trail.GMChance.Low < 0 || b.Trail.GMChance.High > 100 {
		report("trail.gm_chance", "keep the range within 0-100")
	}
	weapon := b.Assumed.Weapon
	unarmed := d.unknown(d.whicheverInFile("assumed.weapon", "weapons."+weapon), "weapon for assumed.weapon called", weapon, b.WeaponNames)
	return slices.Concat(flaws, unarmed, d.flawsInAnimals(b), d.flawsInPlaces(b))
}

func (b *Book) flawsWithinTables() (flaws []rules.Flaw) {
	for key, value := range cellsOf(b.cells()) {
		if tables, checks := value.Addr().Interface().(interface{ Check() []rules.Flaw }); checks {
			for _, flaw := range tables.Check() {
				flaws = append(flaws, rules.Flaw{Path: key + "." + flaw.Path, Problem: flaw.Problem})
			}
		}
	}
	return flaws
}

// everyTerrain lists the terrains of the book and of those under it, with any that they took away.
func (b *Book) everyTerrain() (terrains []string) {
	for book := b; book != nil; book = book.host {
		terrains = append(terrains, book.TerrainNames...)
		for _, keys := range book.removed {
			if len(keys) == 4 && keys[1] == "encounter_chance" {
				terrains = append(terrains, keys[3])
			}
		}
	}
	slices.Sort(terrains)
	return slices.Compact(terrains)
}

// everyGame lists the Game Table animals of the book and of those under it.
func (b *Book) everyGame() (games []string) {
	for book := b; book != nil; book = book.host {
		for _, game := range book.Percentile.GameTable {
			games = append(games, words.Fold(game.Animal))
		}
	}
	return games
}

// flawsInPlaces finds places in the tables of plants and water that do not exist.
func (d *decoder) flawsInPlaces(b *Book) (flaws []rules.Flaw) {
	if !d.inFile("forage") && !d.inFile("water") {
		return nil
	}
	terrains := b.everyTerrain()
	places := slices.Concat(terrains, camp.BarrenPlaces)
	checkRows := func(path string, table rules.ByLand, terrains []string) {
		for _, climate := range slices.Sorted(maps.Keys(table)) {
			flaws = append(flaws, d.unknown(path+"."+climate, "climate", climate, rules.Climates)...)
			for _, terrain := range slices.Sorted(maps.Keys(table[climate])) {
				const kind = "terrain in wsg.encounter_chance called"
				flaws = append(flaws, d.unknown(path+"."+climate+"."+terrain, kind, terrain, terrains)...)
			}
		}
	}
	checkRows("forage.chance", b.Forage.Chance, terrains)
	checkRows("forage.inedible", b.Forage.Inedible, terrains)
	checkRows("water.chance", b.Water.Chance, places)
	checkRows("water.pints", b.Water.Pints, places)
	checkList := func(path string, listed ...string) {
		for _, terrain := range water.TerrainsOf(listed) {
			flaws = append(flaws, d.unknown(path, "terrain", terrain, places)...)
		}
	}
	checkList("water.scarce_in", b.Water.ScarceIn...)
	checkList("water.none_in", b.Water.NoneIn...)
	checkList("water.always_found_in", b.Water.AlwaysFoundIn...)
	checkList("water.dig_in", b.Water.DigIn...)
	checkList("water.ship_drinks_as", b.Water.ShipDrinksAs)
	return flaws
}

// flawsInAnimals finds misspelt words. One that was taken away is no mistake: a handed-out file
// still lists it for each animal that lived there.
func (d *decoder) flawsInAnimals(b *Book) (flaws []rules.Flaw) {
	if !d.inFile("animals") {
		return nil
	}
	terrains := b.everyTerrain()
	games := b.everyGame()
	refers := func(path, kind string, listed, all []string) {
		for _, word := range listed {
			if len(flaws) < maxMistakes {
				flaws = append(flaws, d.unknown(path, kind, word, all)...)
			}
		}
	}
	for _, animal := range b.Species {
		refers("animals."+animal.Name+".terrains", "terrain", animal.Terrains, terrains)
		// A kept animal may be like a row that only an earlier host's Game Table had.
		if kept := d.keptAnimals[animal.Name]; kept == nil || !slices.Equal(kept.Like, animal.Like) {
			refers("animals."+animal.Name+".like", "Game Table animal", animal.Like, games)
		}
	}
	return flaws
}

// unknown gives a flaw if word is not one of all.
func (d *decoder) unknown(path, kind, word string, all []string) []rules.Flaw {
	if slices.Contains(all, word) {
		return nil
	}
	problem := fmt.Sprintf("there is no %s “%s”", kind, word)
	if nearest, distance := d.guess(word, all); nearest != "" && distance <= len(word)/2 {
		problem += "; did you mean " + nearest + "?"
	}
	return []rules.Flaw{{Path: path, Problem: problem}}
}

// whicheverInFile picks the path that the file has, of two that disagree.
func (d *decoder) whicheverInFile(first, second string) string {
	if d.inFile(first) {
		return first
	}
	return second
}
