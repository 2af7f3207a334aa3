package commands_test

import (
	"fmt"
	"strings"
	"testing"
)

func (s seat) pressID(id string) answer {
	s.t.Helper()
	s.Button = id
	return s.run(s.Request)
}

// campaignOf is the start of the id of every button in a reply's campaign.
func campaignOf(a answer) string {
	campaign, _, _ := strings.Cut(a.Buttons[0].ID, "/")
	return campaign
}

func TestAButtonThatWasNeverOfferedIsRefused(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	campaign := campaignOf(table.gm.say("hunt secret:true " + killAndWound))
	claim := table.ana.huntUntil("track wounded size:L hits:3 ac5:1", "Confirm")
	notYet := fmt.Sprint("/", claim.Entry, "/butcher/0")
	for _, id := range []string{"", "/1", "/9/again/0", "/1/again/-1", "/1/again/99", "/1/quarry/0", notYet} {
		table.gm.pressID(campaign + id).refusedWith(wrongServer)
	}
}

func TestAnImportedButtonCannotDoWhatUndoCannot(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for command, options := range map[string]string{
		"campaign gm": `{"user":"12"}`, "campaign delete": `{"confirm":"yes"}`, "hunter forget": `{"confirm":"yes"}`, "no such": `{}`,
	} {
		button := fmt.Sprintf(`{"buttons":[{"label":"Butcher","group":"butcher","command":%q,"options":%s}]}`, command, options)
		gm := gm.elsewhere(command)
		gm.with(pack(exportOf(entryLine(button, "{}")))).say("campaign import file:x")
		gm.press(gm.card(1), "Butcher").refusedWith(wrongServer)
	}
}

func TestASpentButtonNamesOnlyAPublicEntry(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	secret := gm.say("hunt secret:true")
	revealed := gm.press(secret, "Reveal")
	gm.press(secret, "Reveal").refusedWith("already been used")
	gm.press(revealed, "Hunt again").private(true)
	gm.press(revealed, "Hunt again").refusedWith("already been used")
}

func TestAnUndoneEntryShowsNoButtons(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunt " + killAndWound)
	gm.say("undo")
	expect(t, "the number of buttons", len(gm.card(1).Buttons), 0)
}

func TestASecretIsNeverDeferredInPublic(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for line, want := range map[string]bool{"hunt secret:true": true, "log show": true, "hunt secret:false": false, "hunt": false} {
		expect(t, "the discretion of /"+line, gm.engine.MayBePrivate(gm.typing(line)), want)
	}
}

func TestAWaitingEntryGivesNoNewTotal(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.gm.say("larder adjust preserved:500")
	claim := table.ana.say("butcher food:1").waits().hides("501")
	table.gm.press(claim, "Confirm").says("501")
}

func TestAHouseRuleDoesNotGiveAwayHiddenGrounds(t *testing.T) {
	t.Parallel()
	tables := newTable(t)
	notes := map[string]bool{}
	for _, quality := range []string{"poor", "rich"} {
		table := tables.elsewhere(quality)
		table.gm.say("campaign rule key:percentile.grounds.rich value:40")
		table.gm.say("campaign set system:percentile grounds:" + quality)
		notes[fmt.Sprint(table.ana.say("odds").Notes)] = true
	}
	expect(t, "the number of different notes", len(notes), 1)
}

func TestAHunterWhoIsGivenAwayIsNoLongerOnesOwn(t *testing.T) {
	table := settledTable(t)
	table.gm.say("hunter set name:Brenna player:12")
	table.ana.say("hunt").hides("Brenna")
	table.ana.try("hunter set dex:18").refusedWith("no saved hunter")
	table.ana.try("hunter remove").refusedWith("no saved hunter")
}

func TestAPlayersNumbersAreForTheirOwnPursuers(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.bo.say("hunter set name:Hal ac5:1")
	table.ana.say("hunter set name:Rae")
	table.gm.say("forage-hunt hunters:Hal,Rae dice:1,6,1,7,7,7,1")
	table.ana.say("track wounded ac5:50").has("killed=1")
}

func TestUndoCannotOverfillTheRoster(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for i := range 200 {
		gm.say(fmt.Sprint("hunter set name:h", i))
	}
	gm.say("hunter remove name:h0")
	gm.say("hunter set name:extra")
	gm.try("undo entry:201").refusedWith("at most 200")
}

func TestThereAreOnlySoManyGMs(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for i := range 50 {
		gm.say(fmt.Sprint("campaign gm role:", i+1))
	}
	gm.try("campaign gm role:99").refusedWith("at most 50")
}

func TestInputPastALimitIsRefusedWithItsReason(t *testing.T) {
	gm := stock(settledTable(t)).gm
	for line, reason := range map[string]string{
		"larder preserve amount:6":            "only 5",
		"track trail chance:51":               "from 20 to 50",
		"campaign set":                        "Say what to set",
		"hunter set player:12":                "Say which hunter",
		"hunter set name:Brenna rename:<@12>": "or be a mention",
		"hunt time:night":                     "needs night vision",
		"forage-hunt hunters:" + strings.Join(numbered("g%d", 21), ","): "at most 20",
	} {
		gm.try(line).refusedWith(reason)
	}
	gm.say("hunter set name:Brenna job:camp")
	gm.try("forage-hunt").refusedWith("stay in camp")
}

func TestAJourneysSpoiledKillsAreNotSkinnedWithItsFreshOnes(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("campaign set followers:200")
	gm.say("larder adjust preserved:1000")
	for _, line := range numbered("hunter set job:hunt name:h%d", 6) {
		gm.say(line)
	}
	journey := gm.say("day days:2 hours:6").has("days=2")
	gm.say("larder eat mouths:0")
	fresh := gm.say("skin kill:all")
	gm.say("undo")
	own := gm.say(fmt.Sprint("skin kill:", journey.Entry))
	expect(t, "the number of rolls", len(own.Dice()), len(fresh.Dice()))
}

func TestThePrivateDiceOfADayKeepTheGroundsHidden(t *testing.T) {
	table := settledTable(t)
	table.gm.say("campaign set system:percentile grounds:barren")
	day := table.gm.say("day days:5")
	table.gm.press(day, "Dice").private(true).says("barren")
	table.ana.press(day, "Dice").private(true).hides("barren")
}
