package configs_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"huntbot/configs"
)

// lines fills a format in with each number below a count.
func lines(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format+"\n", i)
	}
	return text.String()
}

func mistakesIn(t *testing.T, host *configs.Book, text string) configs.Mistakes {
	t.Helper()
	_, _, err := host.Adopt(strings.NewReader(text))
	mistakes, refused := errors.AsType[configs.Mistakes](err)
	if !refused {
		t.Fatalf("%.80q gave %v", text, err)
	}
	return mistakes
}

func TestAMistakeIsNamedAtItsOwnLine(t *testing.T) {
	for text, want := range map[string]string{
		"oa.target: 3\nwsg.minutes: 1441":                   "line 2: wsg.minutes: “1441” will not do",
		"oa.target: 3\nassumed.weapon: pike":                "line 2: assumed.weapon: there is no weapon",
		"oa.target: 3\ntrail.races: {human: yes}":           "line 2: trail.races: expected a list",
		lines("weapons.pike%d: {yards: 1, damage: 1}", 200): "use at most 200 weapons",
	} {
		if got := mistakesIn(t, configs.Printed(), text).Error(); !strings.Contains(got, want) {
			t.Errorf("%.80q\n got: %s\nwant: %s", text, got, want)
		}
	}
}

func TestAFileOfNothingButMistakesCostsOnlySoMuch(t *testing.T) {
	mistakes := mistakesIn(t, configs.Printed(), lines("animals.beast%d: {size: huge, terrains: [forrest]}", 300))
	if len(mistakes) != 200 {
		t.Errorf("%d mistakes are listed", len(mistakes))
	}
	mistakes = mistakesIn(t, configs.Printed(), lines("animals.beast%d: {size: M, terrains: [forrest]}", 30))
	if guesses := strings.Count(mistakes.Error(), "did you mean forest?"); len(mistakes) != 30 || guesses != 10 {
		t.Errorf("%d of %d mistakes have a guess", guesses, len(mistakes))
	}
}

func TestRulesThatWouldBeTooLongToKeepAreRefused(t *testing.T) {
	terrains := "[" + strings.Repeat("forest, ", 20) + "]"
	host := configs.Printed()
	var file strings.Builder
	for part := range 2 {
		name := fmt.Sprint(strings.Repeat("é", 50), part, "%d")
		animal := "{size: M, plural: " + strings.Repeat("🐾", 64) + ", terrains: " + terrains + "}"
		added, err := host.With(strings.NewReader(lines("animals."+name+": "+animal, 200)))
		if err != nil {
			t.Fatal(err)
		}
		host = added
		file.WriteString(lines("animals."+name+".size: L", 200)) // a row of the host's is kept whole
	}
	if got := mistakesIn(t, host, file.String()).Error(); !strings.Contains(got, "written out in full") {
		t.Error(got)
	}
}

func TestAPlaceOfTheHostsIsKeptOnlyIfAWaterRuleNeedsIt(t *testing.T) {
	host := house(t, "wsg.encounter_chance.temperate.caverns: {winter: 1, spring: 2, summer: 3, autumn: 4}\n"+
		"wsg.encounter_chance.temperate.desert.winter: 1")
	_, kept := adopt(t, host, "water.dig_in: [caverns, desert]")
	if _, err := configs.Printed().Restore(string(kept)); err != nil || strings.Count(string(kept), "desert") != 1 {
		t.Errorf("%v, from:\n%s", err, kept)
	}
}

func TestQuotesKeepANameWhole(t *testing.T) {
	book := house(t, `trail.races: ["salt and pepper", elf]`+"\n"+`animals: {"big.size": {size: L}}`)
	if _, found := book.Animal("big.size"); !found || !slices.Equal(book.Trail.Races, []string{"salt-and-pepper", "elf"}) {
		t.Errorf("read as %v", book.House)
	}
}

func TestAKeyThatLeadsNowhereIsNoRule(t *testing.T) {
	_, kept := adopt(t, configs.Printed(), "oa.target: 3")
	for _, key := range []string{"oa.nonsense", "oa.target.deeper"} {
		if _, _, err := configs.Printed().Unset(kept, key); !strings.Contains(fmt.Sprint(err), "there is no rule") {
			t.Errorf("resetting %s gives %v", key, err)
		}
	}
	got := mistakesIn(t, configs.Printed(), "larder.keeps_days_in: {arctic.winter: 3}").Error()
	if !strings.Contains(got, "“arctic.winter”") {
		t.Error(got)
	}
}

func TestATypedListOfRowsNeedsNoBrackets(t *testing.T) {
	book, _, err := configs.Printed().Set(nil, "wsg.game", "{roll: 1-6, size: L, number: 1, yards: 5}")
	if err != nil || len(book.WSG.Game) != 1 {
		t.Errorf("it is misread: %v", err)
	}
}

func TestANewRowIsSuggestedByExample(t *testing.T) {
	if got := configs.Printed().SuggestValues("weapons.pike", ""); len(got) != 1 || !strings.Contains(got[0], "yards: ") {
		t.Errorf("got %q", got)
	}
}
