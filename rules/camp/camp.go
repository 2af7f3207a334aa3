// Package camp is the party's state, and the verbs that change it: go out, pursue, forage, fish,
// butcher, skin, preserve, eat and pass a day. A verb returns what happened, with its dice, and says nothing.
//
// A camp need not be whole. A verb works on what it is given, so a command loads only what it needs.
package camp

import (
	"maps"
	"slices"

	"huntbot/rules"
	"huntbot/rules/dressing"
	"huntbot/rules/fishing"
	"huntbot/rules/forage"
	"huntbot/rules/hunger"
	"huntbot/rules/larder"
	"huntbot/rules/oa"
	"huntbot/rules/percentile"
	"huntbot/rules/wsg"
)

// Rules are the tables that a camp plays by.
type Rules struct {
	Sizes      rules.Sizes
	Butchering *dressing.Tables
	Larder     *larder.Tables
	WSG        *wsg.Tables
	OA         *oa.Tables
	Percentile *percentile.Tables
	Forage     *forage.Tables
	Fishing    *fishing.Tables
	Hunger     *hunger.Tables
	Day        *DayTables
	Animals    []*rules.Animal
	// Fold gives the form of an animal's name that [rules.Animal.Like] uses.
	Fold func(string) string
}

// A Camp is the party's state on a game day.
type Camp struct {
	Rules Rules
	// Entry is the log entry being played, which tags whatever it leaves waiting.
	Entry int
	// Pick chooses one of so many species, which takes no die. Without it, animals go unnamed.
	Pick func(among int) int

	Day    int
	Larder larder.Larder
	Hunger hunger.Count
	// Carcasses wait to be butchered, and Pelts to be skinned, oldest first. A lot can be in both.
	Carcasses, Pelts []Lot
	Hides            map[Hide]int
	Wounded          []Wounded
	Stalked          []Stalked
	// Spent is what each hunter and player has done today.
	Spent []Effort
	// Spot is the party's fishing spot today.
	Spot fishing.Spot
	// Survey is what has been tried and learnt about the hunting grounds.
	Survey Survey

	lotsMade, animalsMade int
}

// Clone gives a camp that can be played without changing this one.
func (c *Camp) Clone() Camp {
	clone := *c
	clone.Larder = c.Larder.Clone()
	clone.Carcasses = slices.Clone(c.Carcasses)
	clone.Pelts = slices.Clone(c.Pelts)
	clone.Hides = maps.Clone(c.Hides)
	clone.Wounded = slices.Clone(c.Wounded)
	clone.Stalked = slices.Clone(c.Stalked)
	clone.Spent = slices.Clone(c.Spent)
	clone.Survey = c.Survey.clone()
	return clone
}

// MostDice is the most that one command rolls. The printed rules cannot reach it in one expedition.
const MostDice = 13_000

// A Tag names something that waits: the Nth lot or animal of a log entry. The zero tag is for
// something from elsewhere, which was never waiting.
type Tag struct{ Entry, N int }

// Tagged lets lots and animals, which embed a tag, be handled alike.
func (t Tag) Tagged() Tag { return t }

// A Waiting thing is a lot, or a wounded or stalked animal.
type Waiting interface {
	Tagged() Tag
	// GoodUntil is the last game day that it waits.
	GoodUntil() int
}

func (c *Camp) tagLot() Tag {
	c.lotsMade++
	return Tag{Entry: c.Entry, N: c.lotsMade}
}

func (c *Camp) tagAnimal() Tag {
	c.animalsMade++
	return Tag{Entry: c.Entry, N: c.animalsMade}
}

func find[T Waiting](all []T, tag Tag) int {
	for at := range all {
		if all[at].Tagged() == tag {
			return at
		}
	}
	return -1
}

func without[T Waiting](all []T, tag Tag) []T {
	if at := find(all, tag); at >= 0 {
		return slices.Delete(all, at, at+1)
	}
	return all
}
