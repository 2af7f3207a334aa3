package commands_test

import "testing"

func TestAButtonFollowsARenamedHunter(t *testing.T) {
	t.Parallel()
	tables := newTable(t)
	for line, label := range map[string]string{
		"hunt":                           "Hunt again",
		"forage":                         "Forage again",
		"fish fishing:good":              "Fish again",
		"forage-hunt hunters:Brenna":     "Hunt again",
		"forage-hunt hunters:bren;Corin": "Hunt again",
		"odds":                           "Hunt",
		"odds enough:5":                  "Hunt",
	} {
		table := tables.elsewhere(line)
		table.gm.say("hunter set name:Corin")
		table.gm.say("hunter set name:Brenna weapon:long-bow")
		card := table.gm.say(line)
		table.gm.say("hunter set rename:Bree")
		table.gm.say("hunter set rename:Cleo")
		table.bo.say("hunter set name:Brennan") // the old name is now the start of another's

		again := table.gm.press(card, label).ok().says("Cleo").hides("guest", "Bren")
		if again.offers(label) {
			table.gm.press(again, label).ok().says("Cleo").hides("guest", "Bren")
		}
	}
}

func TestAnOldNameThatIsTypedStaysAGuest(t *testing.T) {
	t.Parallel()
	ana := newTable(t).ana
	ana.say("hunter set name:Brenna")
	ana.say("hunter set rename:Cleo")
	guest := ana.say("hunt hunter:Brenna").says("Brenna (guest)")
	ana.press(guest, "Hunt again").ok().says("Brenna (guest)")
}

func TestAnOldNameInUseAgainMeansItsNewBearer(t *testing.T) {
	t.Parallel()
	ana := newTable(t).ana
	ana.say("hunter set name:Brenna")
	card := ana.say("hunt")
	ana.say("hunter set rename:Cleo")
	ana.say("hunter set name:Brenna")
	ana.press(card, "Hunt again").ok().says("Brenna").hides("guest", "Cleo")
}

func TestAChartFollowsARenamedHunter(t *testing.T) {
	t.Parallel()
	ana := newTable(t).ana
	ana.say("hunter set name:Salt_and_Pepper weapon:long-bow")
	shortened := ana.say("odds hunters:salt")
	listed := ana.say("odds hunters:Salt_and_Pepper")
	ana.say("hunter set rename:Cleo")
	ana.press(shortened, "Chart").ok().says("Cleo").hides("guest")
	ana.press(listed, "Chart").ok().says("Cleo").hides("guest")
}
