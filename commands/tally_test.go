package commands_test

import (
	"testing"

	"huntbot/commands/reply"
)

func TestTheTallyOfALongCampaignFitsAPhone(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	for range 5 {
		table.gm.say("forage-hunt size:6 split:alone attempts:24")
		table.gm.say("fish fishing:good attempts:8")
		table.gm.say("day days:10")
	}
	all := table.ana.say("log dice")
	if !all.FitsIn(reply.PhoneScreen) {
		t.Fatalf("too tall for a phone:\n%s", all.text)
	}
	all.says("d6, ", "d20, ", "d100, ", "fair 50.5", "/log dice sides:100")
	table.ana.say("log dice sides:100").says("91-100: ", "Fair dice average 50.5").hides("d6")
	table.ana.try("log dice sides:7").refusedWith("No d7 has been rolled")
}
