package commands_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// saveSix saves four archers, the first of them Ana's, and two who have no bow.
func saveSix(table table) {
	table.ana.say("hunter set name:Rae")
	for _, sheet := range []string{"Hal", "Dora", "Tomkin dex:14", "Cleo weapon:melee", "Maximus weapon:melee"} {
		table.gm.say("hunter set name:" + sheet)
	}
}

type dayFigures struct{ Days, Gained, Eaten, Spoiled, Short, Day, Hungry, Fresh, Preserved int }

func dayOf(a answer) (f dayFigures) {
	a.t.Helper()
	if err := json.Unmarshal(a.ok().Result, &f); err != nil || f.Days == 0 {
		a.t.Fatalf("no days in %s: %v", a.Result, err)
	}
	return f
}

// waits reports whether a GM has still to confirm a reply.
func waits(a answer) bool { return strings.Contains(a.ok().text, "[Confirm]") }

func TestTwelveDaysAreTwelveActions(t *testing.T) {
	table := newTable(t)
	saveSix(table)
	table.gm.say("larder adjust preserved:72")
	card := table.gm.say("day terrain:mountains season:winter")
	total := dayOf(card)
	first := card.Entry
	for range 11 {
		card = table.gm.press(card, "Next day")
		day := dayOf(card)
		total.Gained += day.Gained
		total.Eaten += day.Eaten
		total.Spoiled += day.Spoiled
	}
	last := dayOf(card)
	left := 72 + total.Gained - total.Eaten - total.Spoiled
	if card.Entry != first+11 || last.Day != 13 || total.Eaten != 72 || left != last.Fresh+last.Preserved {
		t.Errorf("entries %d to %d came to %+v, and left %+v", first, card.Entry, total, last)
	}
}

func TestUndoingDaysRestoresEverything(t *testing.T) {
	table := newTable(t)
	servers := 0
	rapid.Check(t, func(t *rapid.T) {
		servers++
		table.gm.t = t
		table.gm.Server = fmt.Sprint("server ", servers)
		table.ana.t = t
		table.ana.Server = table.gm.Server
		pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "option") }
		saveSix(table)
		table.gm.say(pick("larder adjust fresh:9 preserved:5", "campaign set fishing:fair", "campaign set system:percentile grounds:rich"))
		table.gm.say(pick("hunt system:wsg hunter:Rae "+killAndWound, "fish hunter:Hal attempts:2", "larder eat days:2"))
		view := func() string {
			return table.gm.say("larder show").text + table.gm.say("campaign show").text + table.gm.suggest("skin kill:", "kill")
		}
		before := view()
		length := pick("", "days:7", "halt:true days:2")
		place := pick("", " terrain:desert", " climate:tropical")
		table.gm.say("day " + length + place + pick("", " rations:half"))
		if view() == before {
			t.Fatalf("the day changed nothing")
		}
		table.gm.say("undo")
		if after := view(); after != before {
			t.Fatalf("before:\n%s\nafter:\n%s", before, after)
		}
	})
}

func TestAPlayerHasTwoHoursADayOnceDaysAreKept(t *testing.T) {
	table := newTable(t)
	saveSix(table)
	table.gm.say("larder adjust preserved:50")
	card := table.gm.say("day fishing:fair").hides("[Fish]")
	if waits(table.ana.press(card, "Hunt")) || waits(table.ana.press(card, "Forage").says("Rae")) {
		t.Fatal("Ana waited with time left")
	}
	if !waits(table.ana.press(card, "Hunt")) {
		t.Error("Ana had over two hours")
	}
	if waits(table.bo.press(card, "Hunt").says("Boris")) {
		t.Error("Ana's hours were counted against Bo")
	}
	table.ana.press(card, "Next day").refusedWith("Only a GM")
	table.gm.press(card, "Next day").ok()
	table.gm.press(card, "Next day").refusedWith("already done")
	if waits(table.ana.say("hunt attempts:3")) {
		t.Error("the next day brought no new hours")
	}
}

func TestANewSheetBringsNoNewHours(t *testing.T) {
	table := newTable(t)
	table.gm.say("day hours:0")
	table.ana.say("forage attempts:2")
	table.ana.say("hunter set name:Rae")
	if !waits(table.ana.say("forage")) {
		t.Error("the player had hours again")
	}
	if rolled := table.gm.say("day halt:true hours:2"); len(rolled.Dice()) > 0 {
		t.Errorf("the hunter had hours again:\n%s", rolled.text)
	}
}

func TestAPlayersFishingWaitsUnlessTheGMHasNamedTheSpot(t *testing.T) {
	table := newTable(t)
	if waits(table.ana.say("fish fishing:good net:true")) {
		t.Error("an open table waited")
	}
	table.gm.say("campaign set terrain:hills")
	if !waits(table.ana.say("fish")) {
		t.Error("Ana found water of her own")
	}
	table.gm.say("campaign set fishing:poor")
	for _, line := range []string{"fish fishing:good", "fish net:true", "fish attempts:3", "forage forager:true", "forage terrain:forest"} {
		if !waits(table.ana.say(line)) {
			t.Errorf("/%s counted at once", line)
		}
	}
	held := table.ana.say("fish modifier:9")
	if waits(table.ana.say("fish time:dusk")) {
		t.Error("Ana waited at the GM's own spot")
	}
	table.gm.press(held, "Confirm").refusedWith("no longer fits")
	table.gm.say("day hours:0").says("[Fish]")
	table.gm.say("campaign set fishing:none")
	table.ana.try("fish fishing:good").refusedWith("no water")
}

func TestASecretDayChangesNothingUntilItIsRevealed(t *testing.T) {
	table := newTable(t)
	saveSix(table)
	before := table.ana.view() + table.ana.say("plan days:1").text
	secret := table.gm.say("day secret:true terrain:swamp").private(true).hides("[Next day]")
	if after := table.ana.view() + table.ana.say("plan days:1").text; after != before {
		t.Errorf("a player's view went from:\n%s\nto:\n%s", before, after)
	}
	table.gm.press(secret, "Dice").private(true)
	table.ana.press(secret, "Dice").refusedWith("Type the command instead")

	table.ana.say("forage")
	table.gm.press(secret, "Reveal").refusedWith("no longer fits")
	table.gm.say("undo")
	revealed := table.gm.press(secret, "Reveal").private(false)
	table.ana.say("campaign show").says("day 2", "swamp")
	for range 2 {
		if shown := table.ana.press(revealed, "Dice").private(true); len(shown.Dice()) == 0 || len(shown.Dice()) != len(secret.Dice()) {
			t.Errorf("Dice shows %d of %d", len(shown.Dice()), len(secret.Dice()))
		}
	}
}

func TestAPlanStoresNothingAndHidesWhatIsHidden(t *testing.T) {
	forPlayers := map[string]bool{}
	forGMs := map[string]bool{}
	for _, quality := range []string{"barren", "rich"} {
		table := newTable(t)
		table.ana.say("hunter set name:Rae rank:6")
		table.gm.say("campaign set system:percentile terrain:desert grounds:" + quality)
		stored := string(table.gm.export())
		for range 2 {
			planned := table.ana.say("plan days:3").private(false)
			forPlayers[planned.text+string(planned.Result)] = true
			forGMs[string(table.gm.say("plan days:3").private(true).Result)] = true
		}
		table.ana.say("plan days:1 terrain:hills fishing:good").hides("leave")
		if string(table.gm.export()) != stored {
			t.Error("a plan changed the campaign")
		}
	}
	if len(forPlayers) != 1 || len(forGMs) != 2 {
		t.Errorf("players got %d answers and GMs %d, want 1 and 2", len(forPlayers), len(forGMs))
	}
}

func TestTheLargestDayStopsForItsDiceAndCanBeMoved(t *testing.T) {
	table := newTable(t)
	for i := range 21 {
		table.gm.say(fmt.Sprintf("hunter set name:h%d proficiency:1 job:hunt", i))
	}
	card := table.gm.say("day days:30 halt:true hours:12").hides("h20")
	day := dayOf(card)
	if rolled := len(card.Dice()); day.Days == 30 || rolled < 13_000 || rolled > 16_000 {
		t.Fatalf("%d days took %d dice", day.Days, rolled)
	}
	table.outsider.with(table.gm.export()).say("campaign import file:x")
	if rest := dayOf(table.gm.press(card, "Carry on")); rest.Day != day.Day+rest.Days {
		t.Errorf("it went from %+v to %+v", day, rest)
	}
}

func BenchmarkTravelForSix(b *testing.B) {
	table := newTable(b)
	saveSix(table)
	for _, line := range []string{
		"plan days:12", "plan days:12 terrain:mountains season:winter", "plan days:12 terrain:desert",
		"day terrain:mountains season:winter",
	} {
		b.Run(line, func(b *testing.B) {
			table.gm.t = b
			for b.Loop() {
				table.gm.say(line)
			}
		})
	}
}
