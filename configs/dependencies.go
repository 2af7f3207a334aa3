package configs

import (
	"maps"
	"slices"

	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/percentile"
	"huntbot/rules/water"
)

// dependencies lists the host's rules without which a campaign's would be refused, such as the terrain
// that its animal lives in, or the die that its table covers.
func (b *Book) dependencies(keysSet [][]string) [][]string {
	hosts := b.host.differences(Printed())
	if len(hosts) == 0 || b.standsAlone(keysSet) {
		return nil
	}
	needed := map[string]bool{}
	groups := b.checkedTogether()
	for _, keys := range keysSet {
		paths := b.namedBy(keys)
		for _, group := range groups {
			if slices.ContainsFunc(group, Change{Path: dotted(keys)}.Bears) {
				paths = append(paths, group...)
			}
		}
		for _, path := range paths {
			needed[path] = true
		}
	}
	return slices.DeleteFunc(hosts, func(keys []string) bool {
		for end := range keys {
			if needed[dotted(keys[:end+1])] {
				return false
			}
		}
		return true
	})
}

// standsAlone reports whether the cells at these keys would be accepted over the printed rules.
func (b *Book) standsAlone(keysSet [][]string) bool {
	d := newDecoder(Printed())
	d.apply(b.keep(keysSet))
	_, err := d.check()
	return err == nil
}

// checkedTogether lists the groups of rules that must agree with each other.
func (b *Book) checkedTogether() [][]string {
	const flight = "wsg.pursuit.panicked."
	own := b.Assumed
	printed := Printed().Assumed
	return [][]string{
		{"wsg.game", "wsg.game_die"},
		{flight + "die", flight + "toward", flight + "across", flight + "away"},
		{"percentile.bands"},
		{"assumed.weapon", "weapons." + own.Weapon, "weapons." + printed.Weapon},
		{"assumed.scene", landPath(own.Scene.Climate, own.Scene.Terrain), landPath(printed.Scene.Climate, printed.Scene.Terrain)},
	}
}

// namedBy lists the unprinted terrains and game that an animal, or a rule of plants or water, refers to.
func (b *Book) namedBy(keys []string) (paths []string) {
	var terrains []string
	switch {
	case (keys[0] == "forage" || keys[0] == "water") && len(keys) > 3:
		terrains = keys[3:4]
	case keys[0] == "water":
		w := &b.Water
		terrains = water.TerrainsOf(slices.Concat(w.ScarceIn, w.NoneIn, w.AlwaysFoundIn, w.DigIn, []string{w.ShipDrinksAs}))
	case keys[0] == "animals" && b.Animals[keys[1]] != nil:
		animal := b.Animals[keys[1]]
		terrains = animal.Terrains
		if slices.ContainsFunc(animal.Like, isUnprintedGame) {
			paths = append(paths, "percentile.game_table")
		}
	}
	for _, terrain := range terrains {
		if slices.Contains(Printed().TerrainNames, terrain) {
			continue
		}
		for _, climate := range rules.Climates {
			paths = append(paths, landPath(climate, terrain))
		}
	}
	return paths
}

func isUnprintedGame(name string) bool {
	return !slices.ContainsFunc(Printed().Percentile.GameTable, func(game percentile.Game) bool { return words.Fold(game.Animal) == name })
}

// withoutLostGame copies the book, leaving out of each animal's like any Game Table row that has since gone.
// Such a name does nothing in play, but in a file it would be refused as a misspelling.
func (b *Book) withoutLostGame() *Book {
	games := b.everyGame()
	isLost := func(name string) bool { return !slices.Contains(games, name) }
	book := *b
	book.Animals = maps.Clone(b.Animals)
	for name, animal := range b.Animals {
		if slices.ContainsFunc(animal.Like, isLost) {
			trimmed := *animal
			trimmed.Like = slices.DeleteFunc(slices.Clone(animal.Like), isLost)
			book.Animals[name] = &trimmed
		}
	}
	return &book
}

func landPath(climate, terrain string) string {
	return "wsg.encounter_chance." + climate + "." + terrain
}
