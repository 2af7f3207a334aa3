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
	gm.say(woundsLargeGame).says("[Dice]\n[Close in]\n[Let it go]\n[Next day]\n[March on]\n[Hunt]\n[Forage]")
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
