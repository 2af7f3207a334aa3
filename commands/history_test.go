package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/store/storetest"
)

func TestAReleasedEntryIsTheLatest(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	gm := table.gm
	gm.say("larder adjust preserved:1")
	claim := table.ana.say("butcher food:30").waits()
	table.bo.say("forage")
	gm.press(claim, "Confirm").ok()
	expect(t, "the first line of the log", strings.Fields(gm.say("log show").Sections[0].Lines[0].Text)[0], "#2")
	expect(t, "the first suggestion", strings.Fields(gm.suggest("undo", "entry"))[0], "#2")
	for _, entry := range []int{2, 3, 1} {
		gm.say("undo").has(fmt.Sprint("undone=", entry))
	}
}

func TestARevealedKillIsTheLatest(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunt game:unicorn secret:true " + killAndWound)
	gm.say("hunt game:deer " + killAndWound)
	gm.say("log reveal")
	gm.say("butcher").says("unicorn")
	gm.say("track wounded action:let-go").says("unicorn")
	gm.say("butcher").says("deer")
}

func TestAChangeConfirmedOverOthersCanBeUndone(t *testing.T) {
	t.Parallel()
	tables := newTable(t)
	for name, undo := range map[string]func(gm seat){
		"one by one": func(gm seat) {
			for _, entry := range []int{3, 5, 4} {
				gm.say("undo").has(fmt.Sprint("undone=", entry))
			}
		},
		"all at once": func(gm seat) { gm.press(gm.try("undo entry:4").refusedWith("depend"), "Undo all").has("also=[5,3]") },
	} {
		table := settle(tables.elsewhere(name))
		claim := table.ana.say("hunter set dex:18").waits()
		table.gm.say("hunter set name:Brenna dex:12")
		table.gm.say("hunter set name:Brenna dex:8")
		table.gm.press(claim, "Confirm").ok()
		undo(table.gm)
		table.ana.say("hunter show").says("Dexterity 8")
	}
}

// Before format 6 a release left no position, so its entry stands where it was made.
func TestAnOlderLogThatWasReleasedOutOfOrderCanBeUndone(t *testing.T) {
	table := settledTable(t)
	gm := table.gm
	gm.say("larder adjust fresh:5")
	table.ana.say("hunter set dex:18").waits()
	table.ana.say("larder preserve").waits()
	for _, line := range []string{
		"hunter set name:Brenna dex:12", "hunter set name:Brenna dex:8", "larder adjust fresh:-5", "larder adjust fresh:5",
		"log confirm", "log confirm",
	} {
		gm.say(line)
	}
	raw := storetest.Raw(t, table.address)
	storetest.Exec(t, raw, "UPDATE entries SET released = NULL")
	storetest.Exec(t, raw, "UPDATE touches SET place = entry * 16777216")

	gm.try("undo").refusedWith("/undo entry:8")
	gm.say("undo entry:8")
	for range 8 {
		gm.say("undo")
	}
	gm.try("undo").refusedWith("nothing to undo")
	gm.say("larder show").has("fresh=0 preserved=0")
}

func TestUndoReachesTheStartOfALongLog(t *testing.T) {
	t.Parallel()
	gm := quickTable(t).gm
	const entries = 520
	for range entries {
		gm.say("larder adjust preserved:1")
	}
	for range entries {
		gm.say("undo")
	}
	gm.say("larder show").has("preserved=0")
}

func TestTheLatestEntryCanBeUndoneThoughANameIsTakenTwice(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for _, line := range []string{"hunter set name:Ash", "hunter remove", "hunter set name:Ash", "hunter set rename:Bay", "undo entry:2"} {
		gm.say(line)
	}
	gm.say("undo").says("Two hunters are now called Ash")
	gm.say("undo")
	gm.say("hunter show").has("name=Ash")
}

func TestSecretDaysAreRefusedOnceTheCampHasChanged(t *testing.T) {
	t.Parallel()
	tables := newTable(t)
	for meanwhile, cause := range map[string]string{
		"log confirm":                   "butchers",
		"larder adjust preserved:50":    "+50 preserved",
		"hunter set name:Newcomer":      "Newcomer",
		"hunter set name:Ash away:true": "away",
		"campaign set followers:9":      "9 followers",
		"hunt dice:99":                  "no game",
		"undo entry:1":                  "undoes entry 1",
	} {
		table := tables.elsewhere(meanwhile)
		gm := table.gm
		gm.say("larder adjust preserved:1")
		gm.say("hunter set name:Ash")
		table.ana.say("butcher food:30").waits()
		days := gm.say("day days:5 hours:0 secret:true")
		entry := gm.say(meanwhile).Entry
		before := table.ana.holdings()
		gm.press(days, "Reveal").refusedWith("the camp has changed").says(cause, "/undo entry:4")
		expect(t, "the camp after /"+meanwhile, table.ana.holdings(), before)
		if meanwhile != "undo entry:1" {
			gm.say(fmt.Sprint("undo entry:", entry))
			gm.press(days, "Reveal").ok()
		}
	}
}

func TestSecretDaysAreRevealedAfterWhatLeftTheCampAlone(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.ana.say("butcher food:30").waits()
	table.ana.say("butcher food:31").waits()
	days := table.gm.say("day secret:true")
	table.bo.say("butcher food:32").waits()
	table.bo.say("track trail")
	for _, line := range []string{"undo entry:1", "log reject entry:2", "campaign gm user:12", "hunt secret:true"} {
		table.gm.say(line)
	}
	table.gm.press(days, "Reveal").has("day=2")
}

func TestSecretDaysAreRefusedOnceAHunterIsErased(t *testing.T) {
	table := settledTable(t)
	days := table.gm.say("day secret:true")
	table.ana.erase()
	table.gm.press(days, "Reveal").refusedWith("the camp has changed").says("Someone erased themselves")
}

func TestSecretDaysAreRefusedAfterTooManyEntriesToSearch(t *testing.T) {
	t.Parallel()
	gm := quickTable(t).gm
	days := gm.say("day secret:true")
	for range 1000 {
		gm.say("track trail")
	}
	gm.say("larder adjust preserved:1")
	gm.press(days, "Reveal").refusedWith("the camp has changed")
}

func TestWhatHasSpoiledOrGoneIsNotReleased(t *testing.T) {
	t.Parallel()
	tables := newTable(t)
	for line, cause := range map[string]string{
		"hunt dice:1,2,1,9":            "its kill has spoiled",
		"hunt system:oa dice:1":        "its animal is gone",
		"hunt dice:1,6,1,7,1":          "its animal is gone",
		"forage dice:10,90,40,95":      "its food has spoiled",
		"skin":                         "its kill has spoiled",
		"track wounded action:let-go":  "its animal is gone",
		"track wounded size:L dice:99": "its animal is gone",
	} {
		gm := tables.elsewhere(line).gm
		gm.say("hunt " + killAndWound)
		secret := gm.say(line + " secret:true")
		gm.say("larder eat days:5 mouths:0")
		gm.press(secret, "Reveal").refusedWith(cause).says("Days 1 to 5")
	}
}

func TestARollReleasedOnALaterDaySaysWhenItWasMade(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	claim := table.ana.say("butcher food:30")
	table.gm.say("larder eat mouths:0")
	table.gm.press(claim, "Confirm").says("Rolled on day 1; it is now day 2")
}

func TestRejectDropsAnEntryAndFreesItsButton(t *testing.T) {
	table := settledTable(t)
	stalked := table.gm.say("hunt hunter:Brenna system:oa dice:1")
	claim := table.ana.press(stalked, "Bagged").waits()
	table.ana.press(claim, "Reject").refusedWith(onlyAGM)
	table.gm.press(claim, "Reject").private(false).has("rejected=4").says("Gail rejects")
	table.gm.press(claim, "Confirm").refusedWith("was rejected")
	table.gm.try("undo entry:4").refusedWith("already rejected")
	expect(t, "the state", table.ana.stateOf(4), "rejected")
	table.ana.card(4).says("Rejected: Brenna bags").hides("until a GM", "to allow", "[")
	table.ana.say("log show since:1").hides("bags")
	table.ana.press(stalked, "Got away").counts()
}

// onCard has presses come from a message that can be redrawn.
func (s seat) onCard() seat {
	s.Card = engine.Card{Message: "1", Room: reply.PhoneScreen}
	return s
}

func (a answer) redrawn(card *reply.Reply) answer {
	a.t.Helper()
	if card == nil {
		a.t.Fatalf("the card was not redrawn for:\n%s", a.text)
	}
	return told(a.t, *card)
}

func TestACardThatWasRuledOnNoLongerWaits(t *testing.T) {
	table := settledTable(t)
	gm := table.gm.onCard()
	for label, want := range map[string]string{"Confirm": "Confirmed", "Reject": "Rejected"} {
		pressed := gm.press(table.ana.say("hunt modifier:1"), label).ok().hides("until a GM", "to allow")
		pressed.redrawn(pressed.Card.Restated).says(want, "a modifier of +1").hides("until a GM", "to allow", "[")

		claim := table.ana.say("hunt modifier:1")
		table.gm.say("log " + strings.ToLower(label))
		late := gm.press(claim, "Confirm").refusedWith("already")
		late.redrawn(late.Card.Restated).says(want).hides("until a GM")
	}
	revealed := gm.press(table.gm.say("hunt secret:true"), "Reveal")
	revealed.redrawn(revealed.Card.Restated).says("Revealed").hides("until you")

	confirmed := gm.press(table.ana.say("track wounded size:L action:look"), "Confirm")
	added := gm.press(confirmed, "Let it go")
	added.redrawn(added.Card.Whole).says("Allowed by a GM").hides("to allow")
}

func TestADaysButtonsWorkOnlyOnTheDayThatItLeft(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("larder adjust preserved:3")
	stopped := gm.say("day days:5 hours:0").has("days=2")
	gm.say("larder eat days:3")
	for _, label := range []string{"Carry on", "Next day"} {
		gm.press(stopped, label).refusedWith("left the party on day 3, and it is now day 6")
	}
	gm.say("undo")
	gm.press(stopped, "Carry on").has("day=6")
}

func TestAssumedHuntersNeverReplaceSavedOnes(t *testing.T) {
	t.Parallel()
	tables := newTable(t)
	for name, leave := range map[string]func(table){
		"removed": func(table table) { table.gm.say("hunter remove name:Brenna") },
		"erased":  func(table table) { table.ana.press(table.ana.say("hunter forget"), "Erase me").ok() },
	} {
		table := tables.elsewhere(name)
		gm := table.gm
		gm.say("larder adjust preserved:10")
		table.ana.say("hunter set name:Brenna")
		day := gm.say("day hours:0")
		leave(table)
		gm.press(day, "Next day").refusedWith("nobody to feed")
		gm.try("plan").refusedWith("nobody to feed")
		gm.try("forage-hunt").refusedWith("No saved hunter is left")
		gm.say("larder eat").has("eaten=0 preserved=9")
		gm.say("campaign set followers:2")
		gm.say("day").has("eaten=2")
	}
}

func TestANewPlaceHasAFreshFishingSpot(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	fishOut := func() {
		gm.say("fish modifier:-100")
		gm.try("fish").refusedWith("fished out")
	}
	gm.say("campaign set fishing:good")
	stale := gm.say("fish modifier:-100 secret:true")
	fishOut()
	gm.say("undo")
	gm.say("campaign set terrain:hills")
	gm.say("campaign set fishing:good")
	gm.press(stale, "Reveal").ok() // it empties the spot that was left behind
	fishOut()
	gm.say("campaign set fishing:fair")
	gm.try("fish").refusedWith("fished out")
	gm.say("campaign set terrain:swamp fishing:good")
	fishOut()
	gm.say("hunter set name:Angler job:fish")
	gm.say("day terrain:plains fishing:good").says("Angler lands", "fish")
}
