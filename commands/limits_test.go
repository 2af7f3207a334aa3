package commands_test

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"huntbot/commands"
	"huntbot/commands/engine"
	"huntbot/configs/words"
	"huntbot/rules/sheet"
)

// roundTrips checks that the table's export imports on Discord, and is then exported unchanged.
func roundTrips(t *testing.T, table table) {
	t.Helper()
	file := table.gm.export()
	table.outsider.with(file).say("campaign import file:x")
	sameExport(t, unpack(t, table.outsider.export()), unpack(t, file))
}

func sameExport(t *testing.T, got, want string) {
	t.Helper()
	for line := range strings.Lines(want) {
		if !strings.HasPrefix(got, line) {
			t.Fatalf("the export has:\n%.2000s\nin place of:\n%.2000s", got, line)
		}
		got = got[len(line):]
	}
}

// longName is the longest name that starts with a letter of its own and goes on with filler.
func longName(number int, filler string) string {
	return string(rune('a'+number)) + strings.Repeat(filler, words.LongestName-1)
}

// everyTryFinds is house rules under which each attempt takes so many minutes and finds one animal.
func everyTryFinds(size string, minutes int) []byte {
	return fmt.Appendf(nil, `
butchering: {required: false}
larder: {keeps_days: 365, animals_wait_days: 365}
day: {twilight_hours: 12}
wsg: {minutes: %d, time: {dawn: 100}, volley: {die: 100}, game_die: 2, game: [{roll: 1-2, size: %s, number: 1, yards: 20}]}
`, minutes, size)
}

func saveTwentyHunters(gm seat, filler string) {
	for i := range 20 {
		gm.say("hunter set job:hunt name:" + longName(i, filler))
	}
}

func TestTheLongestNamesRoundTrip(t *testing.T) {
	t.Parallel()
	base := quickTable(t)
	// JSON escapes the first two, and folding drops the next and expands the last.
	for i, filler := range []string{"&", `"`, "\u0301", "🦌", "\ufdfa"} {
		table := base.elsewhere(strconv.Itoa(10 + i))
		gm := table.gm
		gm.Caller.Name = longName(25, filler)
		gm.with(everyTryFinds("L", 40)).say("campaign rules file:x")
		saveTwentyHunters(gm, filler)
		name := longName(0, filler)
		for renames := range sheet.MostFormerNames + 1 {
			next := longName(20+renames%2, filler)
			gm.say("hunter set name:" + name + " rename:" + next + " race:" + next)
			name = next
		}
		animal := longName(24, filler)
		gm.say("campaign rule key:wsg.party_penalty value:flat")
		gm.say("campaign rule key:wsg.volley.ends_when_last_is value:wounded")
		gm.say("forage-hunt hunters:all split:together modifier:100 game:" + animal).says("wound")
		gm.say("forage-hunt hunters:all system:percentile modifier:100 game:" + animal)
		gm.say("hunt system:oa modifier:100 game:" + animal)
		gm.say("forage hunter:Guest_of_a_" + strings.Repeat("\ufdfa", 50))
		gm.say("larder adjust hides:1 animal:" + animal)
		gm.press(gm.say("odds"), "Hunt").ok()
		roundTrips(t, table)
	}
}

func TestSpacingThatACommandWroteRoundTrips(t *testing.T) {
	table := newTable(t)
	table.gm.say("track trail race:-").says("Typed:  ")
	roundTrips(t, table)
}

func TestTheHighestHouseRulesRoundTrip(t *testing.T) {
	t.Parallel()
	table := quickTable(t)
	gm := table.gm
	gm.with([]byte(`
sizes: {S: {hits: 1, food: 1000}, L: {hits: 10, food: 1000}}
larder: {keeps_days: 365, animals_wait_days: 365, keeps_percent: {temperate: {summer: 10000}}}
percentile: {game_table: [{total: 0 or less, count: 1, animal: deer, food: 1000}, {total: 1 or more, count: 50, animal: deer, food: 1}]}
wsg:
  game_die: 2
  game: [{roll: 1, size: S, number: 50, yards: 20}, {roll: 2, size: L, number: 50, yards: 20}]
  pursuit: {panicked: {die: 100, away: 4-100, hits: 10, long_shot: 100}, enraged: {charge: 100, damage: 20d100+100}}
`)).say("campaign rules file:x")
	gm.say("hunt dice:1,1" + strings.Repeat(",9", 50)).has("food=50000")
	gm.say("hunt dice:1,2" + strings.Repeat(",9", 499) + ",1").has("killed=49 wounded=1")
	gm.say("hunt system:percentile dice:" + strings.Repeat("99,", 1900) + "50,1")
	gm.say("hunt system:oa game:elk dice:1")
	gm.say("larder eat days:365 mouths:1000")
	gm.say("campaign rule key:larder.spoils value:false")
	gm.say("larder adjust fresh:1")
	roundTrips(t, table)
}

// The highest and lowest of each number that a sheet or a scene saves are read from the commands, so that the import must follow them.
func TestEveryNumberThatCanBeSetRoundTrips(t *testing.T) {
	table := newTable(t)
	lines := map[string]string{"campaign set": "campaign set", "hunter set": "hunter set name:Ana"}
	for _, command := range commands.All {
		for _, declared := range command.Options {
			if o := declared.Declaration(); o.Kind == engine.Number && lines[command.Name] != "" {
				table.gm.say(fmt.Sprintf("%s %s:%d", lines[command.Name], o.Name, o.Min))
				table.gm.say(fmt.Sprintf("%s %s:%d", lines[command.Name], o.Name, o.Max))
			}
		}
	}
	table.gm.say("campaign show").says("followers")
	roundTrips(t, table)
}

func TestAReplyThatQuotesAWholeTableRoundTrips(t *testing.T) {
	table := newTable(t)
	animals := numbered("  beast %d: {size: M, terrains: ["+strings.Repeat("mountains, ", 40)+"forest]}", 100)
	table.gm.with([]byte("animals:\n" + strings.Join(animals, "\n"))).say("campaign rules file:x")
	table.gm.say("campaign rule key:animals value:{beast_1:_{size:_M}}").says("stays", "beast 100")
	table.gm.say("campaign rule key:animals reset:true")
	roundTrips(t, table)
}

func TestADayOfThousandsOfKillsRoundTrips(t *testing.T) {
	t.Parallel()
	table := quickTable(t)
	table.gm.with(everyTryFinds("M", 3)).say("campaign rules file:x")
	table.gm.say("campaign rule key:sizes.M.hits value:1")
	table.gm.say("campaign rule key:day.enough_days value:365")
	table.gm.say("campaign set followers:1000")
	saveTwentyHunters(table.gm, "")
	table.gm.say("day hours:11 halt:true")
	table.gm.say("amend hours:0") // which takes back every kill
	roundTrips(t, table)
}

func TestADayThatCouldNotBeImportedIsRefused(t *testing.T) {
	t.Parallel()
	for hours, reason := range map[string]string{"12": "too many changes", "8": "too many things"} {
		gm := quickTable(t).gm
		gm.with(everyTryFinds("L", 2)).say("campaign rules file:x")
		gm.say("campaign rule key:wsg.volley.ends_when_last_is value:wounded")
		saveTwentyHunters(gm, "")
		before := gm.export()
		gm.try("day halt:true hours:"+hours).refusedWith(reason).says("nothing was changed", "fewer hours")
		if !bytes.Equal(gm.export(), before) {
			t.Error("something changed")
		}
		gm.say("day hours:2 halt:true")
	}
}

func TestPlayCannotTakeAnImportPastItsLimits(t *testing.T) {
	table := newTable(t)
	full := exportOf(`{"person":{"number":99999999}}`, `{"count":{"name":"preserved","amount":1099511627776}}`)
	table.gm.with([]byte(full)).say("campaign import file:x")
	table.gm.try("larder adjust preserved:1").refusedWith("an amount is 1099511627777")
	table.gm.say("larder adjust preserved:-1")
	table.ana.try("hunt").refusedWith("a person's number")
	roundTrips(t, table)
}

// The release that wrote this file could not import it. It has eleven renamings, and replies that quote a whole table.
func TestAnEarlierExportOfLongTextsImports(t *testing.T) {
	file, err := os.ReadFile("testdata/limits/v2-long-texts.jsonl.gz")
	if err != nil {
		t.Fatal(err)
	}
	table := newTable(t)
	table.gm.with(file).say("campaign import file:x").says("16 log entries")
	table.gm.say("hunter show name:l").says(longName(11, "&"))
	table.gm.say("log show entry:14").says("beast 99")
	table.gm.say("log show entry:16").says("Typed:  ")
	roundTrips(t, table)
}

func TestOnlyTheHostImportsWhatEarlierReleasesSavedPastTheLimits(t *testing.T) {
	t.Parallel()
	turn := `{"title":"a hunts","lines":[{"sides":6,"faces":[1],"text":"nothing"}]}`
	for _, lines := range [][]string{
		{entryLine(`{"account":`+listOf(turn, 26_000)+`}`, "{}")},
		{entryLine(`{"totals":`+listOf(`"`+strings.Repeat("a", 1000)+`"`, 9000)+`}`, "{}")},
		{entryLine("{}", `{"counts":`+listOf(`{"name":"fresh","amount":1}`, 9000)+`}`)},
		numbered(`{"count":{"name":"fresh","day":%d,"amount":1}}`, 801),
	} {
		gm := quickTable(t).gm.with(pack(exportOf(lines...)))
		gm.try("campaign import file:x").refusedWith("Ask the bot's host")
		gm.Host = true
		gm.say("campaign import file:x")
	}
	host := quickTable(t).gm.with(pack(exportOf(entryLine(`{"account":`+listOf("{}", 60_001)+`}`, "{}"))))
	host.Host = true
	host.try("campaign import file:x").refusedWith("too many things").hides("host")
}

func TestReleasesAndRejectionsRoundTrip(t *testing.T) {
	table := newTable(t)
	table.gm.say("campaign set terrain:hills")
	table.ana.say("hunter set name:Ana")
	first := table.ana.say("forage modifier:1").waits()
	second := table.bo.say("hunt modifier:1").waits()
	third := table.bo.say("fish modifier:1").waits()
	table.gm.press(second, "Confirm").ok()
	table.gm.press(first, "Confirm").ok()
	table.gm.press(third, "Reject").ok()
	table.gm.say("undo").has("undone=3")
	table.ana.press(table.ana.say("hunter forget"), "Erase").ok()
	roundTrips(t, table)
}

func TestAnImpossibleReleaseIsRefused(t *testing.T) {
	entry := func(number int, state string, after, nth int) string {
		return fmt.Sprintf(`{"entry":{"number":%d,"state":%q,"released":{"after":%d,"nth":%d},"reply":{}}}`, number, state, after, nth)
	}
	gm := newTable(t).gm
	first := entry(1, "applied", 2, 1)
	for second, reason := range map[string]string{
		entry(2, "waiting", 2, 2):     "waiting cannot have been released",
		entry(2, "rejected", 2, 2):    "rejected cannot have been released",
		entry(2, "applied", 1, 2):     "before it was made",
		entry(2, "applied", 3, 1):     "after the end of the log",
		entry(2, "applied", 2, 0):     "nth is 0",
		entry(2, "applied", 2, 1<<24): "nth is 16777216",
		entry(2, "undone", 2, 1):      "repeats an earlier line",
	} {
		gm.with([]byte(exportOf(first, second))).try("campaign import file:x").refusedWith(reason)
	}
	gm.with([]byte(exportOf(first, entry(2, "undone", 2, 2)))).say("campaign import file:x")
}
