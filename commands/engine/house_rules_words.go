package engine

import (
	"cmp"
	"strings"

	"huntbot/commands/prose"
	"huntbot/configs"
	"huntbot/rules"
)

// keyWords are the parts of a rule's key that a player could not read as they are.
var keyWords = map[string]string{
	"oa": "stalking", "sizes": "game that is", "S": "small,", "M": "medium,", "L": "large,",
	"ac5": "roll to hit", "wis": "Wisdom", "dex": "Dexterity", "per": "Perception", "know": "Knowledge",
	"str": "Strength", "con": "Constitution", "encounter_chance": "chance of game in", "keeps_days": "days that meat keeps",
	"keeps_days_in": "days that meat keeps in", "keeps_percent": "percent that meat keeps in",
	"minutes": "minutes for each attempt", "gm_chance": "chance that a GM may set",
}

// SayRule writes a house rule for players: "party penalty: flat, was cumulative".
func SayRule(change configs.Change) string {
	var words []string
	for key := range strings.SplitSeq(strings.TrimPrefix(change.Path, "wsg."), ".") {
		words = append(words, cmp.Or(keyWords[key], strings.ReplaceAll(key, "_", " ")))
	}
	change.Path = strings.Join(words, " ")
	return change.String()
}

// houseRulesOfPursuit lists the house rules that an animal wounded now will be pursued under.
func houseRulesOfPursuit(book *configs.Book, size rules.Size) (changes []string) {
	pursuit := prose.If(size == rules.Large, "wsg.pursuit.enraged", "wsg.pursuit.panicked")
	for _, change := range book.House {
		if change.Bears(pursuit) || change.Bears("sizes."+string(size)) {
			changes = append(changes, SayRule(change))
		}
	}
	return changes
}
