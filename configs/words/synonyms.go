package words

import (
	"slices"
	"strings"
)

// otherWords lists what else people call each choice, squeezed.
var otherWords = map[string]string{
	"autumn": "fall",
	"dawn":   "morning sunrise",
	"day":    "noon midday afternoon daytime",
	"dusk":   "evening sunset twilight",
	"night":  "midnight",

	"arctic":      "polar",
	"tropical":    "tropic",
	"subtropical": "subtropic",
	"forest":      "wood woodland jungle",
	"plains":      "grassland prairie steppe savanna tundra",
	"seacoast":    "coast shore beach",
	"swamp":       "marsh bog fen",
	"town":        "city village inn",
	"ship":        "boat",

	"short-bow":      "bow hankyu",
	"daikyu":         "yumi",
	"heavy-crossbow": "arbalest",
	"light-crossbow": "chukonu repeatingcrossbow",
	"sling-bullet":   "sling",
	"blowgun":        "blowpipe fukiya",
	"javelin":        "pilum harpoon uchine",
	"spear":          "yari trident shortspear boarspear",
	"dart":           "shuriken throwingstar",
	"hand-axe":       "axe hatchet tomahawk throwingaxe",
	"hammer":         "lighthammer throwinghammer",
	"dagger":         "knife throwingknife dirk tanto kunai",
	"club":           "cudgel",
	"none":           "unarmed",
	"melee": "sword longsword shortsword broadsword greatsword bastardsword twohandedsword scimitar rapier sabre saber " +
		"cutlass falchion mace flail morningstar maul warhammer warpick greatclub staff quarterstaff battleaxe greataxe " +
		"halberd glaive pike polearm lance scythe sickle whip katana wakizashi nodachi ninjato naginata nagamaki " +
		"tetsubo nunchaku tonfa sai jitte kama kusarigama bostaff bostick jostick",

	"S":     "small",
	"M":     "medium",
	"L":     "large",
	"elf":   "elven",
	"smoke": "smoking smoked",
	"yes":   "true on",
	"no":    "false off",
}

// synonyms leads from each of those words to its choice.
var synonyms = func() map[string]string {
	all := map[string]string{}
	for choice, others := range otherWords {
		for other := range strings.FieldsSeq(others) {
			all[other] = choice
		}
	}
	return all
}()

// startsASynonym reports whether squeezed text could go on to be another word for a choice.
func startsASynonym(typed, choice string) bool {
	return slices.ContainsFunc(strings.Fields(otherWords[choice]), func(other string) bool { return strings.HasPrefix(other, typed) })
}
