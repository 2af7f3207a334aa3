package commands_test

import (
	"path/filepath"
	"strings"
	"testing"
)

// playJourney leaves what [playSome] lacks: supplies, each hunter's own wants, and entries that were amended or ruled on.
func playJourney(table table) {
	gm := table.gm
	table.ana.say("hunter set name:Brenna")
	table.bo.say("hunter set name:Odo job:camp")
	gm.say("hunter set name:Odo conjures-food:1")
	gm.say("party animals:2_mules waterskins:2")
	gm.say("day terrain:town")
	gm.say("larder adjust fodder:100")
	gm.say("day terrain:desert water:none hours:0")
	gm.say("hunter set name:Cy")
	gm.say("hunt hunter:Cy dice:55")
	gm.say("amend modifier:-10")
	gm.press(table.ana.say("hunt modifier:50").waits(), "Reject").ok()
	late := table.bo.say("hunter set conjures-water:2").waits()
	gm.say("larder adjust hides:1 animal:deer")
	gm.press(late, "Confirm").ok()
}

// checkJourney finds it all again, amends with the stored die, and undoes everything in the order that it took effect.
func checkJourney(table table) {
	gm := table.gm
	gm.say("party").has("mouths=3 waterskins=2").
		says("2 mules", "Odo conjures 1 food and 2 gallons", "Hungry for 1 day (Brenna and Odo)", "thirsty for 1 day")
	gm.say("larder show").has("day=3 gallons=0 fodder=84 hungry=1 thirsty=1 animals_short=1")
	gm.card(5).says("rests in town")
	gm.card(9).says("Amended")
	gm.card(11).says("Rejected")
	gm.say("amend entry:10 modifier:0").says("d100 55*", "no new dice")
	for _, entry := range strings.Fields("14 12 13 10 9 8 7") {
		gm.say("undo").has("undone=" + entry)
	}
	gm.say("larder show").has("day=2 gallons=2 fodder=100 hungry=0 thirsty=0 animals_short=0")
	for range 6 {
		gm.say("undo")
	}
	gm.say("larder show").has("day=1 gallons=0 fodder=0")
}

// TestEveryEarlierFormatOpens writes these fixtures too.
func TestEveryEarlierFormatKeepsAJourney(t *testing.T) {
	databases, _ := filepath.Glob("testdata/formats/v?-journey.db")
	if len(databases) == 0 {
		t.Fatal("no fixtures")
	}
	for _, path := range databases {
		name := strings.TrimSuffix(filepath.Base(path), ".db")
		checkJourney(oldDatabase(t, name))
		checkJourney(oldExport(t, name))
	}
}
