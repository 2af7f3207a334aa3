package commands_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/rules"
)

func everyPlace() (all []rules.Scene) {
	for _, climate := range rules.Climates {
		for _, terrain := range configs.Printed().TerrainsIn(climate) {
			all = append(all, rules.Scene{Climate: climate, Terrain: terrain})
		}
	}
	return all
}

func TestEveryPlaceHasItsOwnAnimals(t *testing.T) {
	book := configs.Printed()
	for _, scene := range everyPlace() {
		has := func(fits func(rules.Animal) bool) bool {
			return slices.ContainsFunc(book.Species, func(a *rules.Animal) bool { return a.LivesIn(scene) && fits(*a) })
		}
		for _, size := range []rules.Size{rules.Small, rules.Medium, rules.Large} {
			if !has(func(a rules.Animal) bool { return a.Size == size }) {
				t.Errorf("%v has no animal of size %s", scene, size)
			}
		}
		for _, game := range book.Percentile.GameTable {
			atHome := scene.Climate == "temperate" && slices.Contains(book.Percentile.HomeTerrains, scene.Terrain)
			if !atHome && game.Count == 1 && !has(func(a rules.Animal) bool {
				return a.Bird == game.Bird && slices.Contains(a.Like, words.Fold(game.Animal))
			}) {
				t.Errorf("%v has nothing like a %s", scene, game.Animal)
			}
		}
	}
}

var slips = regexp.MustCompile(strings.Join([]string{
	`\b[Aa] [aeiou]|\b[Aa]n [^aeiouAEIOU]`,
	`[^.\d-]1 (person-days|shots|days|hunters|animals)`,
	`\b([2-9]|\d\d+) (person-day|shot|day|animal)\b`,
	`down it|gooses|deers`,
	`%!|[\x00-\x09]| ,|\.\.`,
}, "|"))

var (
	jargon  = regexp.MustCompile(`\b(wsg|oa|ac5|DEX|WIS|KNOW|LUCK|PER)\b|proficiency \d|\d\.\d+:|[a-z]_[a-z]`)
	badShot = regexp.MustCompile(`miss|shot`)
)

// The engine itself refuses to save a reply that leaves a die unexplained, so this also shows that
// every die is narrated.
func TestRepliesReadWellEverywhere(t *testing.T) {
	gm := quickTable(t).gm
	for _, scene := range everyPlace() {
		where := fmt.Sprintf("climate:%s terrain:%s", scene.Climate, scene.Terrain)
		for _, system := range []string{"wsg proficiency:1 wis:14", "oa", "percentile rank:1"} {
			for _, line := range []string{
				"forage-hunt size:3 split:pairs attempts:2 modifier:30 " + where + " system:" + system,
				"track wounded", "track stalked outcome:bagged", "butcher", "skin",
			} {
				a := gm.try(line)
				if slip := slips.FindString(a.text); slip != "" {
					t.Errorf("%q in:\n%s", slip, a.text)
				}
				if word := jargon.FindString(a.text); word != "" && !a.refused {
					t.Errorf("%q needs the manual, in:\n%s", word, a.text)
				}
				for _, section := range a.InFull() {
					if text := section.Lines[0].Text; section.Lines[0].For == "find game" && badShot.MatchString(text) {
						t.Errorf("no game reads as a bad shot: %s", text)
					}
				}
				t.Log("\n" + a.text) // for reading, under go test -v
			}
		}
	}
}

func TestTwentyEmptyHuntsVary(t *testing.T) {
	gm := newTable(t).gm
	seen := map[string]bool{}
	last := ""
	for range 20 {
		line := gm.say("hunt dice:99").Sections[0].Lines[0].Text
		if line == last {
			t.Errorf("twice in a row: %s", line)
		}
		seen[line] = true
		last = line
	}
	if len(seen) < 12 {
		t.Errorf("only %d wordings", len(seen))
	}
}
