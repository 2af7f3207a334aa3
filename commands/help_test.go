package commands_test

import (
	"testing"

	"huntbot/commands/help"
	"huntbot/commands/reply"
)

func TestEachHelpTopicIsOnePhoneScreenWithNoSwitches(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.gm.say("campaign rule key:wsg.party_penalty value:flat") // which adds a line to each
	for _, topic := range help.Topics() {
		page := table.ana.say("help topic:"+topic.Name).private(true).hides("Switch", "House defaults")
		if !page.FitsIn(reply.PhoneScreen) {
			t.Errorf("%s is more than a screen; move some of it below its --- line:\n%s", topic.Name, page.text)
		}
		if page.offers("Rulings") != (topic.Rulings != "") {
			t.Errorf("%s has the wrong buttons:\n%s", topic.Name, page.text)
		}
	}
}

func TestATopicsRulingsAreBehindAButton(t *testing.T) {
	t.Parallel()
	ana := newTable(t).ana
	page := ana.say("help topic:wsg").says("You shoot until you miss").hides("wsg.party_penalty")
	for range 2 {
		ana.press(page, "Rulings").private(true).says("The dice, in order", "wsg.party_penalty").hides("You shoot until you miss")
	}
	ana.say("log show").says("Nothing is in the log")
}

func TestTheTerminalShowsATopicWhole(t *testing.T) {
	t.Parallel()
	host := newTable(t).gm
	host.Host = true
	host.say("help topic:wsg").says("You shoot until you miss", "wsg.party_penalty", "Topics: start").hides("[Rulings]")
}

func TestHelpTellsATableOfAnotherEditionWhatToType(t *testing.T) {
	t.Parallel()
	newTable(t).ana.say("help topic:editions").says("5e", "attack +3", "THAC0 17", "15 minus your bonus, or THAC0 minus 5")
}
