package prose

import (
	"slices"
	"strconv"
	"strings"

	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/pack"
	"huntbot/rules/water"
)

// Names lists hunters' names.
func Names(hunters camp.Group) (names []string) {
	for _, hunter := range hunters {
		names = append(names, hunter.Name)
	}
	return names
}

// Scene writes "Temperate forest, autumn dawn".
func Scene(s rules.Scene) string {
	when := strings.TrimSpace(s.Season + " " + s.Time)
	if slices.Contains(camp.BarrenPlaces, s.Terrain) { // a ship is not temperate
		return Capital(s.Terrain) + ", " + s.Climate + " " + when
	}
	return Capital(s.Climate) + " " + words.Spaced(s.Terrain) + ", " + when
}

// Lot writes "3 geese".
func Lot(lot camp.Lot) string { return Animals(lot.Count, lot.Species) }

// Wounded writes "deer wounded by Ana's group".
func Wounded(w camp.Wounded) string {
	return w.Name + " wounded by " + w.Party[0].Name + If(len(w.Party) > 1, "'s group", "")
}

// Stalked writes "elk stalked by Ana".
func Stalked(s camp.Stalked) string { return s.Name + " stalked by " + Stalkers(s) }

// Stalkers names who is within bowshot of an animal.
func Stalkers(s camp.Stalked) string { return s.By + If(len(s.People) > 1, "'s group", "") }

// Label writes a tag as users type it: 12.1.
func Label(tag camp.Tag) string { return strconv.Itoa(tag.Entry) + "." + strconv.Itoa(tag.N) }

// Heading starts a line of a menu with a tag, as people read it: "#12: " or "#12 (2nd): ".
func Heading(tag camp.Tag) string {
	return "#" + strconv.Itoa(tag.Entry) + If(tag.N > 1, " ("+Ordinal(tag.N)+")", "") + ": "
}

// Train writes "6 horses and 1 mule".
func Train(train pack.Train) string {
	var teams []string
	for _, team := range train {
		teams = append(teams, Count(team.Count, words.Spaced(team.Kind)))
	}
	return And(teams...)
}

// InPlace writes "in a town" or "on a ship".
func InPlace(place camp.Place) string {
	return If(place == camp.Ship, "on a ", "in a ") + string(place)
}

// Water writes how much there is to drink.
func Water(supply string) string {
	switch supply {
	case water.Plenty:
		return "plenty of water"
	case water.None:
		return "no water"
	}
	return "scarce water"
}
