package configs_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"huntbot/configs"
	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
	"huntbot/rules/wsg"
)

func house(t testing.TB, text string) *configs.Book {
	t.Helper()
	book, err := configs.Printed().With(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	return book
}

func TestTable31AddsUp(t *testing.T) {
	var rows, sum int
	for _, terrains := range configs.Printed().WSG.EncounterChance {
		for _, row := range terrains {
			rows++
			sum += row.Winter + row.Spring + row.Summer + row.Autumn
		}
	}
	if rows != 33 || sum != 3685 {
		t.Errorf("%d rows adding up to %d, want 33 and 3685", rows, sum)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "wsg:\n  party_penalty: flat\n  minutes: 10\n  time:\n    day: -20\npercentile:\n  open_ended: false\n"
	phone := strings.NewReplacer("flat", "“Flat”", "-20", "–20", "party_penalty", "Party penalty", "false", "No")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"byte-order mark": "\ufeff" + clean,
		"UTF-16":          utf16,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
		"capitals":        strings.ToUpper(clean),
		"ANSI comment":    "# r\xe8gles\n" + clean,
		"phone":           phone.Replace(clean),
		"leading zero":    strings.Replace(clean, "10", "010", 1),
		"dotted keys":     "wsg.party_penalty: flat\nwsg.minutes: 10\nwsg.time.day: -20\npercentile.open_ended: false",
		"dots and blocks": "wsg.party_penalty: flat\nwsg:\n  minutes: 10\n  time.day: -20\npercentile.open_ended: false",
		"document marks":  "---\n" + clean + "---\n",
	} {
		if got := house(t, text); !reflect.DeepEqual(got.Tables, house(t, clean).Tables) || len(got.House) != 4 {
			t.Errorf("%s: read as %v", name, got.House)
		}
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range [][]string{
		{"wsg:\n  party_penlty: flat\n  minutes: 2.5\noa:\n  direction: up",
			"line 2: wsg: there is no key “party_penlty”; did you mean party_penalty?",
			"line 3: wsg.minutes: “2.5” will not do", "line 5: oa.direction"},
		{"weapons:\n  long-bov: {yards: 300}", "line 2: weapons.long-bov.damage: a new entry needs", "did you mean long-bow?"},
		{"weapons:\n  pike: {yards: 3, damage: 999999d6}", "line 2", "1 to 20 dice"},
		{"weapons:\n  short-bow: null", "line 2", "assumed.weapon"},
		{"percentile:\n  adds_from: 1", "line 2", "from 81 to 100"},
		{"percentile:\n  bands:\n    success: {total: 115-180}", "line 2", "no row covers 111-114", "two rows cover 176-180"},
		{"wsg:\n  game_die: 8", "line 1", "no row covers 7-8"},
		{"wsg:\n  game:\n  - {roll: 1-6, size: S, number: 9d9, yards: 5}", "line 3", "1 to 50"},
		{"wsg:\n  encounter_chance:\n    temprate:\n      forest: {winter: 1, spring: 1, summer: 1, autumn: 1}",
			"line 3", "did you mean temperate?"},
		{"animals:\n  yeti: {size: L, terrains: [montains]}", "line 2", "did you mean mountains?"},
		{"animals:\n  ch\xe8vre: {size: M}", "line 2", "UTF-8"},
		{"sizes:\n  S: &a {hits: 1}\n  M: *a", "line 3", "aliases"},
		{"", "is empty"},
		{"wsg:\n\tminutes: 3", "line 2", "not tabs"},
		{"wsg:\n  minutes: 3\n  minutes: 4", "line 3", "already set on line 2"},
		{"wsg:\n  minutes:3", "line 1", "space after each colon"},
		{"oa: {target: 3}\n---\noa: {target: 4}", "line 2", "second document"},
		{strings.Repeat("# padding\n", 30_000), "256 KiB"},
	} {
		_, err := configs.Printed().With(strings.NewReader(c[0]))
		for _, want := range c[1:] {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.80q\n got: %v\nwant: %s", c[0], err, want)
			}
		}
	}
}

func TestTheLimitOnEntriesIsForTheWholeTable(t *testing.T) {
	animals := func(first, count int) string {
		text := "animals:\n"
		for i := range count {
			text += fmt.Sprintf("  beast %d: {size: M}\n", first+i)
		}
		return text
	}
	room := 500 - len(configs.Printed().Animals)
	if full := house(t, animals(0, room)); len(house(t, string(full.File())).ChangesFrom(full)) > 0 {
		t.Error("a full table was not handed back whole")
	}
	for _, text := range []string{animals(0, room+1), animals(0, 300) + animals(300, 300)} {
		if _, err := configs.Printed().With(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), "at most 500") {
			t.Errorf("got %v", err)
		}
	}
}

func examples(t testing.TB) (texts []string) {
	paths, _ := filepath.Glob("../docs/examples/*.yaml")
	if len(paths) == 0 {
		t.Fatal("no examples")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	return append(texts,
		"weapons: {dart: null}\nlarder: {keeps_days_in: {arctic: 9}}\nanimals: {deer: {terrains: []}}",
		"wsg: {game: [{roll: 1-6, size: L, number: 2d4+1, yards: 10-30}], proficiency: {companions: []}}",
		"wsg: {encounter_chance: {subarctic: {swamp: null}, temperate: {swamp: null}, subtropical.swamp: null, tropical.swamp: null}}")
}

func TestHouseRulesLeaveThePrintedOnesAlone(t *testing.T) {
	everything := func() []byte {
		text, err := json.Marshal(configs.Printed().Tables)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	before := everything()
	for _, text := range examples(t) {
		if len(house(t, text).House) == 0 {
			t.Errorf("no change from:\n%s", text)
		}
	}
	if !bytes.Equal(before, everything()) {
		t.Error("the printed rules changed")
	}
}

// Whatever is accepted must be written out and read back the same, and must have odds that end.
func FuzzHouseRules(f *testing.F) {
	for _, text := range examples(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		book, err := withinBounds(t, text)
		if err != nil {
			if _, explained := errors.AsType[configs.Mistakes](err); !explained {
				t.Fatalf("refused without a list of mistakes: %v", err)
			}
			return
		}
		_, kept := adopt(t, configs.Printed(), text)
		for _, file := range [][]byte{book.File(), append(kept, '\n')} {
			if changes := house(t, string(file)).ChangesFrom(book); len(changes) > 0 {
				t.Fatalf("read back with changes: %v", changes)
			}
		}
		every := dice.NewEnumerator(1_000_000)
		party := []wsg.Hunter{{Weapon: book.Weapons[book.Assumed.Weapon], Wis: 15, Slots: 1}}
		got := odds.Of(every, rules.Plan{Attempts: 2, Missiles: 9, Enough: 9}, []*odds.Group{
			odds.NewGroup(every, book.WSG.Forecaster(every, book.Sizes, rules.Unlimited).Attempt(party, 50)),
		})
		if !every.Exhausted() && (got.Game < 0.7499 || got.Game > 0.7501) {
			t.Fatalf("two even chances of game came to %v", got.Game)
		}
	})
}
