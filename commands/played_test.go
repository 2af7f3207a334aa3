package commands_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"huntbot/commands/reply"
	"huntbot/store"
	"huntbot/store/storetest"
)

// The v1-played fixtures are one campaign as the first release saved it, on day 5, with Brenna (Ana's), Dũng O'Hara (Bo's),
// Old Tom (away), and the guest Wanderer. Meat keeps 9 days, and large game is worth 8.
//
//	 4 /campaign set          11 a percentile deer, with typed numbers   25 Bo's claim, waiting
//	 6 a deer, and one hurt   14 and 21: two days each                   28 Ana's kill, with dex:50 typed
//	 8 a wounded boar         17, 19 and 34 are undone                   29 a round against the boar
//	 9 a stalked elk          24 a secret wolf                           31 and 33: a deer run down, and a bison bagged
//	10 Wanderer's geese                                                  36 a secret pursuit of the deer of entry 6
const (
	playedEntries = 36
	// playedDelete is the button of a Delete question that was never answered.
	playedDelete = "4z1n4e7i3kx6/-1/confirm/0"
)

func readFixture(t *testing.T, name string) []byte {
	content, err := os.ReadFile("testdata/formats/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// playedDatabase copies the fixture, at its old version, into the kind of database that the tests are run on.
func playedDatabase(t *testing.T) table { return oldDatabase(t, "v1-played") }

func oldDatabase(t *testing.T, name string) table {
	old := t.TempDir() + "/old.db"
	if err := os.WriteFile(old, readFixture(t, name+".db"), 0o600); err != nil {
		t.Fatal(err)
	}
	address := storetest.Address(t)
	if _, err := store.Copy(t.Context(), old, address); err != nil {
		t.Fatal(err)
	}
	return tableAt(t, address)
}

func playedExport(t *testing.T) table { return oldExport(t, "v1-played") }

func oldExport(t *testing.T, name string) table {
	table := newTable(t)
	table.gm.with(readFixture(t, name+".jsonl.gz")).say("campaign import file:x")
	return table
}

func inEachPlayedFixture(t *testing.T, check func(*testing.T, table)) {
	t.Parallel()
	t.Run("database", func(t *testing.T) { check(t, playedDatabase(t)) })
	t.Run("export", func(t *testing.T) { check(t, playedExport(t)) })
}

func (s seat) card(entry int) answer {
	s.t.Helper()
	return s.say(fmt.Sprint("log show entry:", entry))
}

func TestAPlayedCampaignOpensWhole(t *testing.T) {
	inEachPlayedFixture(t, func(t *testing.T, table table) {
		gm := table.gm
		ana := table.ana
		bo := table.bo
		ana.say("larder show").has("day=5 fresh=6 preserved=20 carcasses=6").says("2 flawed", "boar", "elk")
		gm.say("butcher kill:geese dice:20").has("food=3").says("geese")
		bo.say("hunter show").says("Dũng O'Hara")
		gm.say("hunter set name:brenna wis:16").says("was 15")
		ana.try("log show entry:24").refusedWith("no entry 24")
		ana.say("hunt modifier:1").waits()
		ana.say("hunter set name:Second").waits()
		ana.try("grounds").refusedWith("one try")

		gm.press(gm.card(24), "Reveal").has("killed=1")
		gm.press(gm.card(25), "Confirm").has("food=7")
		gm.press(gm.card(36), "Reveal").has("killed=1")
		gm.say("butcher kill:33 dice:20").has("food=8")
		gm.say("larder adjust hides:-2")
		ana.press(gm.card(28), "Butcher").waits()
		bo.press(gm.card(6), "Butcher").counts().says("Brenna")
		gm.press(gm.card(11), "Butcher").has("skill=44")

		gm.say("larder eat")
		ana.say("track wounded animal:8 action:look")
		ana.say("track stalked animal:9")
		gm.say("larder eat")
		ana.try("track wounded animal:8").refusedWith("gone after day 6")
		ana.try("track stalked animal:9").refusedWith("gone after day 6")
	})
}

func TestEveryOldButtonWorks(t *testing.T) {
	inEachPlayedFixture(t, func(t *testing.T, table table) {
		gm := table.gm
		pressed := 0
		for entry := 1; entry <= playedEntries; entry++ {
			card := gm.card(entry)
			for _, button := range card.Buttons {
				got := gm.press(card, button.Label)
				switch {
				case button.Label == "Reject": // it was confirmed just before
					got.refusedWith("counts")
				case got.refused:
					got.refusedWith("in entry")
				case button.Command != "log reveal" && button.Command != "log confirm":
					pressed++
					gm.say(fmt.Sprint("undo entry:", got.Entry))
				}
			}
		}
		expect(t, "the number of buttons that worked", pressed, 26)
	})
}

func TestEveryOldEntryCanBeUndone(t *testing.T) {
	inEachPlayedFixture(t, func(t *testing.T, table table) {
		gm := table.gm
		gm.say("log reveal")
		for entry := playedEntries; entry > 0; entry-- {
			got := gm.try(fmt.Sprint("undo entry:", entry))
			switch entry {
			case 17, 19, 34:
				got.refusedWith("already undone")
			case 18, 20, 35:
				got.refusedWith("To bring back")
			default:
				got.has(fmt.Sprint("undone=", entry))
			}
		}
		if left := unpack(t, gm.export()); strings.Count(left, "\n{\"count\":")+strings.Count(left, "\n{\"record\":") > 1 {
			t.Errorf("more than blank settings is left:\n%.2000s", left)
		}
		table.ana.say("hunt modifier:1").counts()
	})
}

func TestOldEntriesHaveTheirGameDay(t *testing.T) {
	inEachPlayedFixture(t, func(t *testing.T, table table) {
		days := map[int]int{}
		for text := range strings.Lines(unpack(t, table.gm.export())) {
			var line store.ExportLine
			if err := json.Unmarshal([]byte(text), &line); err == nil && line.Entry != nil {
				days[line.Entry.Number] = line.Entry.Day
			}
		}
		for entry, day := range map[int]int{1: 1, 14: 1, 15: 3, 21: 3, 22: 5, 34: 5, 36: 5} {
			expect(t, fmt.Sprint("the day of entry ", entry), days[entry], day)
		}
	})
}

func TestAnOldDatabaseKeepsItsOpenTableAndAsksAgainBeforeDeleting(t *testing.T) {
	t.Parallel()
	table := playedDatabase(t)
	table.elsewhere(table.outsider.Server).ana.say("hunt modifier:1").counts()
	question := answer{Reply: reply.Reply{Buttons: []reply.Button{{Label: "Delete it", ID: playedDelete}}}}
	table.gm.press(question, "Delete it").has("confirmed=false")
	table.gm.card(playedEntries)
}
