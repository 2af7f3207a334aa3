package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
)

// add presses a button that adds to its card, and gives the card as it then stands.
func (s seat) add(card answer, label string) answer {
	s.t.Helper()
	s.Card = engine.Card{Message: "1", Room: 10 * reply.PhoneScreen}
	pressed := s.press(card, label).ok()
	if pressed.Card == nil || pressed.Card.Whole == nil {
		s.t.Fatalf("%s did not add to:\n%s", label, card.text)
	}
	return told(s.t, *pressed.Card.Whole)
}

const (
	killABoar  = "game:boar dice:18,6,1,8,9,8,9"
	woundABoar = "game:boar dice:18,6,1,8,1"
)

func TestAButcheredKillsCardSaysWhatItGave(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Ana dex:20")
	for _, butcher := range []func(answer) answer{
		func(hunt answer) answer { return gm.add(hunt, "Butcher") },
		func(hunt answer) answer { gm.press(hunt, "Butcher"); return hunt }, // posted anew, as for a full card
		func(hunt answer) answer { gm.say("butcher"); return hunt },
	} {
		hunt := gm.say("hunt " + killABoar).says("6 person-days")
		gm.add(butcher(hunt), "Skin").says("butchers a boar for 8 person-days", "skins a boar").hides("6 person-days")
	}
	gm.add(gm.say("hunt "+killABoar), "Skin").says("6 person-days")
}

func TestASecretButcheringStaysOffTheCard(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	hunt := gm.say("hunt " + killABoar)
	gm.say("butcher secret:true dice:1")
	gm.add(hunt, "Skin").says("6 person-days").hides("butchers")
}

func TestWhatIsAddedToACardReplacesNothing(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	card := gm.say("hunt attempts:2 game:deer dice:18,5,1,8,1,18,5,1,8,1").says("wounds 2 deer", "/hunter set", "one try")
	for range 2 {
		next := gm.add(card, "Let it go").says("/hunter set")
		if !strings.HasPrefix(next.Headline(), card.Headline()) || next.Headline() == card.Headline() {
			t.Errorf("%q became %q", card.Headline(), next.Headline())
		}
		card = next
	}
	card.hides("one try", "Another animal")

	gm.say("hunt " + woundABoar)
	round := gm.say("track wounded dice:1,6,1")
	ended := gm.add(round, "Let it go")
	if want := "The boar fights on; Gail takes 6 damage. Gail lets the boar go"; ended.Headline() != want {
		t.Errorf("the headline is %q", ended.Headline())
	}
}

func TestAFightOfSeveralRoundsEndsWithEachHuntersDamage(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("forage-hunt hunters:Ana,Bo,Cy " + woundABoar)
	gm.say("track wounded closest:Ana dice:1,6,1,1,1").hides("whole fight")
	gm.say("track wounded closest:Cy dice:1,8,1,1,1")
	gm.say("undo")
	gm.say("track wounded closest:Bo dice:1,2,1,1,1")
	gm.say("track wounded closest:Ana dice:1,3,20,20,20").says("Damage in the whole fight: Ana 9, Bo 2\n").has("damage=3 killed=1")

	gm.say("hunt " + woundABoar)
	gm.say("track wounded dice:99,1")
	gm.say("track wounded action:let-go").says("Nobody was hurt in the fight")
	gm.say("track wounded size:L hits:3 dice:1,5,20").says("takes 5 damage").hides("whole fight")
}

func TestAFightOnOneCardAddsUp(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("campaign rule key:wsg.pursuit.enraged.charge value:100")
	gm.say("hunter set name:Ana ac5:1")
	card := gm.say("hunt " + woundABoar)
	for range 3 {
		card = gm.add(card, "Close in")
	}
	damage := 0
	for _, die := range card.Dice() {
		if die.Sides == 8 {
			damage += die.Value
		}
	}
	gm.add(card, "Skin").says("Ana wounds a boar, then finishes the boar", fmt.Sprint("Damage in the whole fight: Ana ", damage))
}

func TestOnlyWhatWouldSurpriseIsNoted(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	gm := table.gm
	gm.say("hunt "+killABoar).says("/hunter set", "short bow assumed")
	for _, line := range []string{
		"hunt", "hunt system:percentile", "hunt system:oa dice:1", "butcher kill:1", "forage", "fish", "track trail", "grounds",
	} {
		gm.say(line).hides("assumed")
	}
	for _, line := range []string{
		"hunt attempts:3 modifier:5", "forage-hunt size:6 split:alone attempts:6", "forage attempts:2", "fish fishing:good modifier:1",
		"butcher animal:deer food:9", "track trail indoors:true modifier:5", "track trail chance:30", "odds size:4",
	} {
		gm.say(line).hides("Typed")
	}
	gm.say("forage-hunt").says("3 hunters assumed")
	gm.say("day").hides("short bow", "scores")
	gm.say("hunt system:oa game:mammoth dice:1").says("medium size assumed")
	gm.say("forage modifier:10").says("Typed: modifier 10")
	gm.say("campaign set terrain:forest")
	gm.say("hunt terrain:hills").says("hills (saved: forest)")
	table.ana.say("hunt terrain:hills weapon:javelin").waits().says("hills, not forest", "javelin").hides("Typed")
}

func TestANewcomerCanLearnWhatIsAssumed(t *testing.T) {
	t.Parallel()
	ana := newTable(t).ana
	ana.say("help").says("you hunt with a short bow and ordinary scores", "/odds")
	ana.say("odds").says("short bow assumed")
	ana.say("odds system:percentile").says("short bow, Dexterity 15, rank 0 assumed")
}

func TestACardsMainNextStepCanBeTapped(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	gm := table.gm
	opensOn := func(s seat, command string) {
		t.Helper()
		if headline := plain(s.say("help").Headline()); !strings.Contains(headline, command) {
			t.Errorf("no %s in %q", command, headline)
		}
	}
	opensOn(table.ana, "/hunt")
	opensOn(gm, "/day")
	gm.say("hunt dice:99").says("[Save a hunter]").hides("/hunter set")
	hunt := gm.say("hunt " + killABoar)
	opensOn(table.ana, "/butcher")
	card := gm.add(hunt, "Butcher").says("spoils after day 3").hides("/larder")
	gm.press(card, "Preserve").has("fresh=0")
}

func TestAPartysFiguresAddUp(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	const boar, hares, nothing = "18,6,1,8,9,8,9,", "18,2,2,9,9,", "99,"
	gm.say("hunt attempts:2 dice:" + boar + hares).says("6 + 2 = 8 person-days")
	gm.say("forage-hunt size:3 split:alone attempts:2 dice:"+boar+hares+nothing+hares+nothing+nothing).
		says(", for 8\n· Hunter 2: 2 ", ", for 2\n", "10 person-days", "2 attempts")
	gm.say("hunt attempts:2 dice:" + boar + hares)
	gm.say("butcher kill:all dice:1,1,1,1,1,1,1").says("for 32 person-days", "32 in place of 26")
	gm.say("hunter set name:Cleo forager:true job:forage")
	gm.say("forage dice:1,99,1,99").says("gathers 4 person-days", "a good find, for 2")
	gm.say("forage attempts:12 dice:"+strings.Repeat("1,99,", 24)).says("48 person-days", "24 good finds of 2 each")
	gm.say("hunter set name:Rae")
	gm.say("forage-hunt dice:"+boar+"1,99,1,99").says("6 person-days from the hunt", "Cleo gathers 4")
}
