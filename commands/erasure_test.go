package commands_test

import (
	"fmt"
	"strings"
	"testing"
)

func (s seat) erase() {
	s.t.Helper()
	s.press(s.say("hunter forget"), "Erase me").ok()
}

func TestErasingOneselfGainsNothingWithoutConfirm(t *testing.T) {
	t.Parallel()
	tables := newTable(t)
	for _, settings := range []string{"hunts-per-day:1", "hunts-per-day:1 trust-players:true", "terrain:forest"} {
		table := tables.elsewhere(settings)
		ana := table.ana
		table.gm.say("campaign set fishing:good " + settings)
		table.bo.say("hunter set name:Corin")
		ana.say("forage").counts()
		for range 2 {
			ana.erase()
			for _, line := range []string{"hunter set name:Again forager:true", "forage", "hunt", "fish"} {
				ana.say(line).waits().says("someone has erased themselves")
			}
		}
		table.bo.say("forage").counts()
		table.gm.say("larder eat")
		ana.say("forage").counts()
	}
}

func TestErasingOneselfGivesNoSecondTryAtTheGrounds(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.ana.say("grounds").counts()
	table.ana.erase()
	table.gm.say("larder eat")
	table.ana.say("grounds").waits()
	table.gm.say("campaign set grounds:rich")
	table.ana.say("grounds").counts()
}

func TestSomeoneWhoHadUsedNothingHoldsNobodyUp(t *testing.T) {
	table := settledTable(t)
	table.bo.erase()
	table.bo.say("hunter set name:Corin").counts()
}

func TestTheLogShowsAnErasureButNotWhose(t *testing.T) {
	table := settledTable(t)
	table.ana.erase()
	table.bo.say("log show").says("#3 Someone erased themselves")
	table.bo.card(3).hides("Brenna", "Anabel")
	table.gm.try("undo entry:3").refusedWith("cannot be undone")
	for line := range strings.Lines(unpack(t, table.gm.export())) {
		if strings.Contains(line, "hunter forget") && (strings.Contains(line, "Brenna") || !strings.Contains(line, `"person":0`)) {
			t.Errorf("it says who: %s", line)
		}
	}
}

func TestAnErasedHuntersEntriesAreUndoneAndNeverConfirmed(t *testing.T) {
	table := settledTable(t)
	table.gm.say("hunter set name:Brenna dex:12")
	second := table.ana.say("hunter set name:Second").waits()
	table.ana.erase()
	table.gm.press(second, "Confirm").refusedWith("erased themselves")
	for range 4 {
		table.gm.say("undo")
		table.gm.say("hunter show").says("No hunters")
	}
	table.gm.try("undo").refusedWith("nothing to undo")
}

func TestAFirstSheetThatWasConfirmedIsUsed(t *testing.T) {
	table := settledTable(t)
	table.ana.erase()
	table.gm.press(table.bo.say("hunter set name:Corin").waits(), "Confirm").ok()
	table.bo.say("hunt").says("Corin")
}

func TestAFirstSheetThatWasUndoneLeavesTheNextTheFirst(t *testing.T) {
	table := settledTable(t)
	table.gm.say("undo")
	table.ana.say("hunter set name:Bree").counts()
}

// The v3-mentions fixtures are from release 0.2.0. Ash is Ana's and Bo is Bo's, and Cy's player has been forgotten.
// Entry 5 is a hunt by a mention of each of the first two players, and entry 4 by one of Cy's.
func TestAnEarlierReleasesMentionsWorkUntilTheyAreErased(t *testing.T) {
	t.Parallel()
	for _, table := range []table{oldDatabase(t, "v3-mentions"), oldExport(t, "v3-mentions")} {
		host := table.gm
		host.Host = true
		if buttons := fmt.Sprint(host.card(5).Buttons); !strings.Contains(buttons, "<@1100110011>, <@12>") {
			t.Errorf("the terminal would print %s", buttons)
		}
		table.gm.press(table.gm.card(4), "Hunt again").refusedWith("has no hunter here")
		table.outsider.with(table.gm.export()).say("campaign import file:x")
		table.outsider.press(table.outsider.card(5), "Hunt again").ok().says("Ash and Bo")

		table.ana.erase()
		table.gm.press(table.gm.card(5), "Hunt again").refusedWith("has no hunter here")
		if text := unpack(t, table.gm.export()); strings.Contains(text, "1100110011") || strings.Contains(text, "3300330033") {
			t.Errorf("an id is still in:\n%s", text)
		}
	}
}
