package commands_test

import (
	"slices"
	"strings"
	"testing"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
)

// woundsLargeGame is a day of one attempt by one hunter.
const woundsLargeGame = "day hours:1 dice:18,6,1,7,1"

// pressOnCard presses a button of a card that can be added to, and gives the card as it then stands.
func (s seat) pressOnCard(card answer, label string) answer {
	s.t.Helper()
	s.Card = engine.Card{Message: "1", Room: 10 * reply.PhoneScreen}
	whole := s.press(card, label).ok().Card.Whole
	if whole == nil {
		s.t.Fatalf("%s was not added to the card", label)
	}
	return answer{Reply: *whole, t: s.t, text: whole.Body(reply.PlainPen(reply.Verbatim))}
}

func TestADaysCardGivesTheLarderOnceWhateverIsAddedToIt(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Rae job:hunt ac5:1")
	gm.say("larder adjust preserved:10")
	gm.say("campaign rule key:sizes.L.hits value:2")
	card := gm.say(woundsLargeGame).says("Food: 10 - 1 eaten = 9")
	for _, label := range []string{"Close in", "Butcher"} {
		card = gm.pressOnCard(card, label).says("Food: 10 - 1 eaten = 9")
		if strings.Count(card.text, "Larder") > 1 {
			t.Errorf("after %s:\n%s", label, card.text)
		}
	}
	card.says("Larder now", "9 preserved")
}

func TestWhoeverIsPastALimitIsNamedForAsLongAsTheyAre(t *testing.T) {
	t.Parallel()
	const named = "Rae has gone hungry past their limit of 4 days"
	gm := newTable(t).gm
	gm.say("hunter set name:Rae str:3 con:3")
	gm.say("larder eat days:4").hides(named)
	gm.say("larder eat").says(named)
	gm.say("larder eat").has("hungry=6").says(named)
	gm.say("larder show").says(named)
	gm.say("larder adjust preserved:3")
	gm.say("larder eat days:3").has("hungry=3").hides(named).says("Rae went hungry past their limit of 4 days")
	gm.say("larder show").hides("limit")
}

func TestADayOffersNoAnimalThatIsAlreadyGone(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Rae job:hunt")
	gm.say("campaign rule key:larder.animals_wait_days value:0")
	gm.say(woundsLargeGame).says("let go").hides("[Close in]")
}

// Discord shows three buttons in a row, and starts a new one after a pair of choices.
func TestAChargeCostsADaysCardNoRowOfButtons(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Rae job:hunt")
	gm.say(woundsLargeGame).says("[Dice]\n[Close in]\n[Let it go]\n[Next day]\n[March on]\n[Hunt]").hides("[Forage]")
}

func TestOnlyOneFishesOnAnyCommand(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("campaign set fishing:good")
	gm.say("hunter set name:Rae job:fish")
	gm.say("hunter set name:Pip job:fish")
	for _, command := range []string{"forage-hunt", "day hours:1"} {
		card := gm.say(command)
		fishing := slices.DeleteFunc(card.Dice(), func(die reply.Die) bool { return die.For != "fishing" })
		if len(fishing) != 1 {
			t.Errorf("/%s fishes with %v", command, fishing)
		}
		gm.say("undo")
	}
}

func TestADaysOutcomeIsWhatTheTableWouldTalkAbout(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Rae job:hunt")
	gm.say("hunter set name:Odo job:forage forager:true")
	gm.say("party followers:10")
	gm.say("day hours:1 dice:1,6,1,7,1").says("Day 1: the party is", "short")
	gm.say("larder adjust preserved:99")
	gm.say("day hours:1 dice:1,6,1,7,1").says("Day 2: a wounded", "turns on Rae")
	gm.say("day hours:1 dice:1,3,1,9,9,1,99,1,99,1,1").says("Day 3: Rae brings down", "Rae 4\n", "Odo 4\n", " + 8 - 12 eaten = ")
	gm.say("day hours:1 dice:99,1,99,1,99").says("Day 4: Odo gathers plants for 4", "Rae: nothing")
	gm.say("day hours:1 dice:99,1,1,1,1").says("Day 5: a quiet day in the forest", "Nobody finds any food")
	gm.say("campaign set system:percentile")
	gm.say("hunter set name:Rae rank:10")
	gm.say("day dice:1,60,4,99").says("Day 6: Rae takes 4 damage and a grievous wound")
}

func TestTheLogIsTheJourneysDiary(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.gm.say("hunter set name:Odo job:forage forager:true")
	table.gm.say("larder adjust preserved:9")
	table.gm.say("party followers:2")
	lines := []string{"Day 1: Odo gathers plants for 4", "Days 2 to 3: quiet days in the forest", "Day 4: Odo gathers plants for 4"}
	table.gm.say("day days:4 hours:1 dice:1,99,1,99,1,1,1,1,1,1,1,1,1,99,1,99").says(lines...)
	if diary := table.gm.say("day terrain:town").Diary; diary != nil {
		t.Errorf("one day's outcome is stored again, as %q", diary)
	}
	table.ana.say("log show since:1").says(lines...).says("Day 5: the party rests in town")
	table.ana.say("log show").says(lines...)
}

func TestADaySaysWhenSpoilingShortensHowLongTheFoodLasts(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("larder adjust fresh:30 preserved:6")
	gm.say("day hours:0").says("Food: 36 - 3 eaten = 33, for 4 days, as 21 will spoil")
	gm.say("day hours:0 days:2").says("Food: 33 - 6 eaten - 21 spoiled = 6, for 2 days\n")
}

func TestNextDayRepeatsHowThePartyTravelled(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("larder adjust preserved:99")
	halt := gm.say("day halt:true fishing:good terrain:hills water:scarce rations:half hours:3")
	again := gm.press(halt, "Next day").says("a halt", "3 hours", "good fishing", "scarce water", "half rations")
	march := gm.press(again, "March on").hides("halt", "hours", "fishing", "scarce", "half rations", "[March on]")
	gm.press(again, "Next day").refusedWith("already done")
	march.says("hills")
}

func TestADaySaysWhyAnyoneDoesNotDoTheirJob(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Kenji weapon:daikyu")
	gm.say("day hours:1").hides("cannot", "Nobody hunts")
	gm.say("hunter set name:Dot weapon:dagger job:hunt")
	gm.say("hunter set name:Fin job:fish")
	gm.say("hunter set name:Pia job:forage")
	gm.say("party followers:99")
	gm.say("day climate:tropical terrain:desert").
		says("Dot cannot hunt: no weapon for it", "Fin cannot fish: there is no spot", "Pia cannot forage: nothing grows here")
	gm.say("campaign set system:oa")
	gm.say("day terrain:forest").says("Nobody hunts on the march", "Press Hunt")
}
