// Package camp is the party's state, and the verbs that change it: go out, pursue, forage, fish,
// butcher, skin, preserve, eat and pass a day. A verb returns what happened, with its dice, and says nothing.
//
// A camp is always whole. Its parts are read from wherever they are kept when a verb first uses them.
package camp

import (
	"huntbot/rules"
	"huntbot/rules/dressing"
	"huntbot/rules/fishing"
	"huntbot/rules/forage"
	"huntbot/rules/hunger"
	"huntbot/rules/larder"
	"huntbot/rules/oa"
	"huntbot/rules/pack"
	"huntbot/rules/percentile"
	"huntbot/rules/sheet"
	"huntbot/rules/water"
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
	Water      *water.Tables
	Pack       *pack.Tables
	Day        *DayTables
	Animals    []*rules.Animal
	// Fold gives the form of an animal's name that [rules.Animal.Like] uses.
	Fold func(string) string
}

// A Camp is the party's state on a game day. Assignment copies it: the copy can be played, so long as the original is not.
type Camp struct {
	Rules Rules
	// Entry is the log entry being played, which tags whatever it leaves waiting.
	Entry int
	Colour

	Settings
	Roster List[string, sheet.Sheet]
	Larder Part[larder.Larder]
	Hides  List[Hide, Hides]
	// Train is the party's animals, and Fodder the pounds that it has for them.
	Train  Part[pack.Train]
	Fodder Part[int]
	// Wants is the hunger and thirst of each saved hunter who has any.
	Wants Part[Wants]
	// Carcasses wait to be butchered, and Pelts to be skinned, oldest first. A lot can be in both.
	Carcasses, Pelts List[Tag, Lot]
	Wounded          List[Tag, Wounded]
	Stalked          List[Tag, Stalked]
	// Spent is what each hunter and player has done today.
	Spent Table[Effort]
	// Spot is the party's fishing spot today.
	Spot Part[fishing.Spot]
	// Tried counts each hunter's and player's tries at the hunting grounds, and Told what the tries have told.
	Tried, Told Table[int]
	// Settled counts what a GM has settled, and DaysKept their commands that played whole days.
	// Being counts, each can be undone from under another.
	Settled, DaysKept Part[int]
	// Tipped counts how often each person has been told how to save a sheet, and the party how to count water.
	Tipped Table[int]

	lotsMade, animalsMade int
}

// Colour is what only the telling needs. A camp plays the same without it.
type Colour struct {
	// Pick chooses one of so many species, which takes no die. Without it, animals go unnamed.
	Pick func(among int) int
	// HouseRulesOf names the house rules that a wounded animal is pursued under.
	HouseRulesOf func(rules.Size) []string
}

// MostDice is the most that one command rolls. The printed rules cannot reach it in one expedition.
const MostDice = 13_000

// A Tag names something that waits: the Nth lot or animal of a log entry. The zero tag is for
// something from elsewhere, which was never waiting.
type Tag struct{ Entry, N int }

// ID lets lots and animals, which embed a tag, be handled alike.
func (t Tag) ID() Tag { return t }

// A Waiting thing is a lot, or a wounded or stalked animal.
type Waiting interface {
	Item[Tag]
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
