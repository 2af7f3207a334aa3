package configs_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"huntbot/configs"
)

func adopt(t testing.TB, host *configs.Book, text string) (*configs.Book, []byte) {
	t.Helper()
	book, kept, err := host.Adopt(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	checkRestores(t, host, book, kept)
	return book, kept
}

func checkRestores(t testing.TB, host, book *configs.Book, kept []byte) {
	t.Helper()
	restored, err := host.Restore(string(kept))
	if err != nil {
		t.Fatalf("%v\nin the kept file:\n%s", err, kept)
	}
	if changes := restored.ChangesFrom(book); len(changes) > 0 {
		t.Fatalf("restored with %v, from:\n%s", changes, kept)
	}
}

func valueOf(book *configs.Book, key string) string {
	_, value, _ := book.ValueOf(key)
	return value
}

const yak = "percentile.game_table.1.animal: yak"

func TestTheGMsRulesOutlastTheHosts(t *testing.T) {
	const caverns = "wsg.encounter_chance.temperate.caverns: {winter: 1, spring: 2, summer: 3, autumn: 4}\n"
	const eight = "[{roll: 1-8, size: S, number: 1, yards: 5}]"
	const bands = "percentile.bands: {success.total: 111-150, absolute-success.total: 151 or more}"
	for _, c := range []struct{ host, file, later, key, want string }{
		{"sizes.M.food: 30", "sizes.M.food: 30", "sizes.M.food: 5", "sizes.M.food", "30"},
		{"", "sizes.M.food: 3", "sizes.M.food: 5", "sizes.M.food", "3"},
		{"", "sizes.M.food: 3", "sizes.M.hits: 5", "sizes.M.hits", "5"},
		{"animals.yeti: {size: L, plural: yeti}", "animals.yeti.bird: yes", "", "animals.yeti", "{plural: yeti, size: L, bird: true}"},
		{"", "animals.yeti.size: L", "animals.yeti: {size: S, bird: yes, plural: yeti}", "animals.yeti", "{size: L}"},
		{"", "weapons.dart.yards: 9", "weapons.dart: null", "weapons.dart", "{yards: 9, damage: 1d2, kind: thrown}"},
		{"weapons.dart: null", "weapons.dart: null", "", "weapons.dart", ""},
		{"weapons.pike: {yards: 1, damage: 2}", "assumed.weapon: pike", "", "weapons.pike.damage", "2"},
		{caverns, "animals.newt: {size: S, terrains: [caverns]}", "", "wsg.encounter_chance.temperate.caverns.autumn", "4"},
		{caverns + "wsg.minutes: 7", "assumed.scene.terrain: caverns", "", "wsg.minutes", "40"},
		{"wsg: {game_die: 8, game: " + eight + "}", "wsg.game.1.size: L", "", "wsg.game_die", "8"},
		{caverns + "weapons.dart.yards: 1", "animals.newt: {size: S, terrains: [caverns]}", "", "weapons.dart.yards", "45"},
		{caverns, "forage.chance.temperate.caverns: {winter: 1, spring: 1, summer: 1, autumn: 1}", "", "oa.target", "18"},
		{"assumed.weapon: dart", "weapons.short-bow: null", "", "assumed.weapon", "dart"},
		{"assumed.weapon: dart", "weapons.short-bow.yards: 9", "", "assumed.weapon", "short-bow"},
		{"assumed.scene.terrain: hills", "wsg.encounter_chance.temperate.forest: null", "", "assumed.scene.terrain", "hills"},
		{"wsg.pursuit.panicked: {die: 99, toward: 1, across: 2, away: 3-99}", "wsg.pursuit.panicked.die: 99", "", "oa.target", "18"},
		{bands, "percentile.bands.success.total: 111-150", "", "percentile.bands.absolute-success.total", "151 or more"},
		{yak, "animals.ox: {size: L, like: [yak]}", "", "percentile.game_table.1.animal", "yak"},
	} {
		_, kept := adopt(t, house(t, c.host+"\n"), c.file)
		book, err := house(t, c.later+"\n").Restore(string(kept))
		if err != nil || valueOf(book, c.key) != c.want {
			t.Errorf("%+v: got %v from:\n%s", c, err, kept)
		}
	}
}

func TestAnAnimalMayStayLikeARowThatTheHostDropped(t *testing.T) {
	_, kept := adopt(t, house(t, yak), "percentile.game_table.1.animal: vole\nanimals.ox: {size: L, like: [yak]}\noa.target: 3")
	host := configs.Printed()
	if _, err := host.Restore(string(kept)); err != nil {
		t.Errorf("playing: %v", err)
	}
	if _, _, err := host.Set(kept, "animals.ox.size", "M"); err != nil {
		t.Errorf("setting a rule: %v", err)
	}
	if _, _, err := host.Unset(kept, "oa.target"); err != nil {
		t.Errorf("resetting a rule: %v", err)
	}
	if _, _, err := host.Set(kept, "animals.ox.like", "dear"); !strings.Contains(fmt.Sprint(err), "did you mean deer?") {
		t.Errorf("a new misspelling gave %v", err)
	}
}

func TestAHandedOutFileNamesNoRowThatTheHostDropped(t *testing.T) {
	_, kept := adopt(t, house(t, yak), "percentile.game_table.1.animal: vole\nanimals.ox: {size: L, like: [yak, deer]}")
	book, err := configs.Printed().Restore(string(kept))
	if err != nil {
		t.Fatal(err)
	}
	again, _ := adopt(t, configs.Printed(), string(book.File()))
	if got := fmt.Sprint(again.ChangesFrom(book)); got != "[animals.ox.like: [deer], was [yak, deer]]" {
		t.Error(got)
	}
}

func TestAnEscapedNameIsTheSameWhenRestored(t *testing.T) {
	book, _ := adopt(t, configs.Printed(), `animals: {"\ufb01sh": {size: S}, "e\u200b\u0301lan": {size: L}}`)
	if got := fmt.Sprint(book.House); got != "[animals.fish: added, {size: S} animals.élan: added, {size: L}]" {
		t.Error(got)
	}
}

func TestWhatIsKept(t *testing.T) {
	for text, want := range map[string]string{
		"# nothing\nwsg:\n":                             "",
		"WSG:\n  Minutes: 040 # mine\nsizes.m.food: 30": "sizes:\n  M: {food: 30}\nwsg:\n  minutes: 40\n",
	} {
		if _, kept := adopt(t, configs.Printed(), text); string(kept) != want {
			t.Errorf("%q kept as %q", text, kept)
		}
	}
}

// randomRules sets a few rules, leaving out those that are refused.
func randomRules(random *rand.Rand, host *configs.Book) (*configs.Book, []byte) {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	book := host
	var kept []byte
	set := func(key, value string) {
		if changed, file, err := host.Set(kept, key, value); err == nil {
			book = changed
			kept = file
		}
	}
	for range random.IntN(6) {
		animal := "animals." + pick("deer", "goose", "Yeti", "St. Bernard", "null")
		terrain := pick("swamp", "caverns")
		switch random.IntN(8) {
		case 0:
			set(animal, pick("null", "size: L", "size: S, bird: yes, plural: many", "size: M, terrains: ["+terrain+"]"))
		case 1:
			set(animal+"."+pick("plural", "bird", "terrains", "like"), pick("null", "yes", terrain))
		case 2:
			const nowhere = "subarctic.X: null, temperate.X: null, subtropical.X: null, tropical.X: null"
			set("wsg.encounter_chance", strings.ReplaceAll(nowhere, "X", terrain))
		case 3:
			set("wsg.encounter_chance.temperate."+terrain, "winter: 1, spring: 2, summer: 3, autumn: 4")
		case 4:
			set("weapons."+pick("dart", "pike"), pick("null", "yards: 5, damage: 1d4", "yards: 5, damage: 2, kind: melee", "kind: null"))
		case 5:
			set("larder.keeps_days_in.arctic", pick("null", "0", "9"))
		case 6:
			set("percentile.game_table.1."+pick("animal", "bird"), pick("yak", "yes"))
		default:
			key := pick(book.SuggestKeys(pick("", "wsg", "bands", "assumed"))...)
			set(key, pick(append(book.SuggestValues(key, ""), "null")...))
		}
	}
	return book, kept
}

func TestAHandedOutFileComesBackTheSame(t *testing.T) {
	t.Parallel()
	for seed := range uint64(40) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 0))
			host, _ := randomRules(random, configs.Printed())
			book, kept := randomRules(random, host)
			checkRestores(t, host, book, kept)
			again, whole := adopt(t, host, string(book.File()))
			if changes := again.ChangesFrom(book); len(changes) > 0 {
				t.Fatalf("came back with %v, from:\n%s", changes, kept)
			}
			isLost := func(c configs.Change) bool { return c.To == "" }
			if changes := house(t, string(whole)).ChangesFrom(book); slices.ContainsFunc(changes, isLost) {
				t.Errorf("without the host, %v", changes)
			}
			if !slices.Equal(book.House, book.ChangesFrom(configs.Printed())) {
				t.Errorf("house rules listed as %v", book.House)
			}
		})
	}
}

func TestAFileWithoutATerrainComesBack(t *testing.T) {
	book, _ := adopt(t, configs.Printed(), examples(t)[len(examples(t))-1]+"\nanimals.duck.size: M")
	if again, _ := adopt(t, configs.Printed(), string(book.File())); len(again.ChangesFrom(book)) > 0 {
		t.Error(again.ChangesFrom(book))
	}
}

func TestSet(t *testing.T) {
	_, kept := adopt(t, configs.Printed(), "oa.target: 3")
	for rule, want := range map[[2]string]string{
		{"WSG.Party penalty", "Flat"}:             "wsg.party_penalty: flat, was cumulative",
		{"wsg.game.3.size", "large"}:              "wsg.game.3.size: L, was M",
		{"wsg.time.day", "–20%"}:                  "wsg.time.day: -20, was -10",
		{"weapons.pike", "{yards: 3, damage: 2}"}: "weapons.pike: added, {yards: 3, damage: 2}",
		{"animals.St. Bernard", "size:M"}:         "animals.St. Bernard: added, {size: M}",
		{"weapons.Dart", "Null"}:                  "weapons.dart: taken away",
		{"trail.races", "human, Dwarf"}:           "trail.races: [human, dwarf], was [human, elf]",
		{"animals.goose.plural", "null"}:          "animals.goose.plural: null, was geese",
		{"animals.goose.plural", "x\noa: {a: b}"}: "animals.goose.plural: x oa: {a: b}, was geese",
		{"animals.x: {size: S}\noa", "size: L"}:   "animals.x: {size: S} oa: added, {size: L}",
		{"larder.keeps_days_in.arctic", "10"}:     "larder.keeps_days_in.arctic: added, 10",
		{"wsg.minuts", "3"}:                       "there is no rule “wsg.minuts”; did you mean wsg.minutes?",
		{"weapons.drt", "null"}:                   "there is no rule “weapons.drt”; did you mean weapons.dart?",
		{"wsg.minutes", "3\noa.to_hit: 1"}:        "wsg.minutes: “3 oa.to_hit: 1” will not do; use a whole number from 1 to 1440",
		{"wsg.minutes", "null"}:                   "wsg.minutes cannot be taken away; give it a value, or reset it",
		{"sizes.M", "hits: 1}, oa: {to_hit: 1"}:   "sizes.M: “hits: 1}, oa: {to_hit: 1” will not do; write it like {hits: 2, food: 3}",
		{"sizes.M", "30"}:                         "sizes.M: “30” will not do; write it like {hits: 2, food: 3}",
		{"wsg.game_die", "8"}:                     "wsg.game: no row covers 7-8",
		{"wsg.game.9.size", "S"}:                  "wsg.game: this is a list; give a row's number from 1 to 6, or 7 for a new row",
		{"weapons.pike.yards", "3"}:               "weapons.pike.damage: a new entry needs this too",
		{"", "oa: {to_hit: 1}"}:                   "there is no rule “”; pick one from the suggestions, such as larder.keeps_days",
	} {
		book, _, err := configs.Printed().Set(kept, rule[0], rule[1])
		mistakes, refused := errors.AsType[configs.Mistakes](err)
		if refused && mistakes.Error() != want {
			t.Errorf("%q\n got: %v\nwant: %s", rule, err, want)
		}
		if refused {
			continue
		}
		if got := fmt.Sprint(book.ChangesFrom(house(t, string(kept)))); got != "["+want+"]" {
			t.Errorf("%q\n got: %v\nwant: %s", rule, got, want)
		}
	}
}

func TestUnset(t *testing.T) {
	host := house(t, "wsg.minutes: 7")
	for _, c := range []struct{ file, key, want string }{
		{"wsg.minutes: 9\noa.target: 3", "WSG.minutes", "[oa.target: 3, was 18]"},
		{"wsg: {minutes: 9, time.day: 0}", "wsg", "nothing kept"},
		{"weapons.dart: null", "weapons.Dart", "nothing kept"},
		{"animals.Yeti: {size: L}", "animals.yeti", "nothing kept"},
		{"animals.Yeti: {size: L, bird: yes}", "animals.yeti.bird", "[animals.Yeti: added, {size: L}]"},
		{"animals.Yeti: {size: L}", "animals.yeti.size", "animals.Yeti.size: a new entry needs this too"},
		{"wsg.game.3.size: L", "wsg.game.3.size", "nothing kept"},
		{"wsg.game: {3.size: L, 4.size: L}", "wsg.game.3", "[wsg.game.4.size: L, was M]"},
		{"oa.target: 3", "wsg.minutes", "this campaign has no house rule for wsg.minutes, so there is nothing to reset"},
	} {
		_, kept := adopt(t, host, c.file)
		book, kept, err := host.Unset(kept, c.key)
		got := "nothing kept"
		switch {
		case err != nil:
			got = err.Error()
		case kept != nil:
			got = fmt.Sprint(book.ChangesFrom(host))
		}
		if got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestRulesThatNoLongerFitCanBePutRight(t *testing.T) {
	_, kept := adopt(t, configs.Printed(), "weapons.dart: null\noa.target: 3")
	host := house(t, "assumed.weapon: dart")
	if _, err := host.Restore(string(kept)); err == nil || !strings.Contains(err.Error(), "assumed.weapon") {
		t.Errorf("got %v", err)
	}
	if _, _, err := host.Set(kept, "assumed.weapon", "spear"); err != nil {
		t.Error(err)
	}
	if _, _, err := host.Unset(kept, "weapons.dart"); err != nil {
		t.Error(err)
	}
}

func TestSuggestions(t *testing.T) {
	book := house(t, "oa.to_hit: 1")
	for typed, want := range map[string]string{
		"": "oa.to_hit", "party pen": "wsg.party_penalty", "keeps": "larder.keeps_days", "deer size": "animals.deer.size",
		"wsg.game.3.si": "wsg.game.3.size", "larder.spiols": "larder.spoils",
	} {
		if got := book.SuggestKeys(typed); len(got) == 0 || len(got) > 25 || got[0] != want {
			t.Errorf("%q: got %q, want %s first", typed, got, want)
		}
	}
	changed := house(t, "weapons.dart: null\nanimals.St. Bernard: {size: M}")
	for typed, want := range map[string]string{"weapons.dart": "[weapons.dart]", "bernard size": "[animals.St. Bernard.size]"} {
		if got := fmt.Sprint(changed.SuggestKeys(typed)); got != want {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
	for rule, want := range map[[2]string]string{
		{"wsg.party_penalty", ""}: "[cumulative flat]", {"larder.spoils", "f"}: "[false]", {"oa.to_hit", "-2"}: "[-2 -20]",
		{"assumed.weapon", "javl"}: "[javelin]", {"weapons.blowgun", ""}: "[{yards: 30, damage: 1} null]", {"nonsense", ""}: "[]",
	} {
		if got := fmt.Sprint(book.SuggestValues(rule[0], rule[1])); got != want {
			t.Errorf("%q: got %s, want %s", rule, got, want)
		}
	}
}

func TestEachTableCanBeSetToItsOwnValue(t *testing.T) {
	t.Parallel()
	printed := configs.Printed()
	for _, key := range slices.Concat(printed.SuggestKeys(""), printed.SuggestKeys("percentile"), []string{"wsg.game"}) {
		if valueOf(printed, key) == "{}" {
			continue
		}
		book, kept, err := printed.Set(nil, key, valueOf(printed, key))
		if err != nil || kept == nil || len(book.House) > 0 {
			t.Errorf("%s: %v, kept %q", key, err, kept)
		}
	}
}

func TestAnimal(t *testing.T) {
	book := house(t, "animals: {ducks: {size: L}}")
	for typed, want := range map[string]string{"Snow Geese": "snow goose", "HARES": "hare", "ducks": "ducks", "": "", "yeti": ""} {
		if animal, _ := book.Animal(typed); animal.Name != want {
			t.Errorf("%q: got %q", typed, animal.Name)
		}
	}
}

// Whatever is typed, only rules at or within the key change, and resetting the key is never a crash.
func FuzzSet(f *testing.F) {
	f.Add("wsg.game.3.size", "L")
	f.Add("animals.St. Bernard", "{size: M, like: [deer]}")
	f.Add("weapons.dart", "null")
	f.Add("trail.races", "human, elf")
	f.Fuzz(func(t *testing.T, key, value string) {
		printed := configs.Printed()
		printed.SuggestValues(key, value)
		book, kept, err := printed.Set(nil, key, value)
		if err != nil {
			if _, explained := errors.AsType[configs.Mistakes](err); !explained {
				t.Fatalf("refused without a list of mistakes: %v", err)
			}
			return
		}
		checkRestores(t, printed, book, kept)
		path, _, found := book.ValueOf(key)
		for _, change := range book.House {
			if found && !change.Bears(path) {
				t.Fatalf("setting %s changed %v", path, change)
			}
		}
		printed.Unset(kept, key)
	})
}
