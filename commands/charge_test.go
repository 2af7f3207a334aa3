package commands_test

import (
	"fmt"
	"testing"
)

// settledTable has a GM in charge, in mountains where the chance of game is 15%, and Ana's Brenna saved in entry 2.
func settledTable(t *testing.T) table {
	t.Parallel()
	return settle(newTable(t))
}

func settle(table table) table {
	table.gm.say("campaign set terrain:mountains season:winter")
	table.ana.say("hunter set name:Brenna dex:8 wis:12").counts()
	return table
}

// holdings is all that a waiting entry must leave alone.
func (s seat) holdings() string {
	return s.say("larder show").text + s.say("hunter show").text + s.say("odds").text
}

func (s seat) stateOf(entry int) string {
	s.t.Helper()
	type listed struct {
		Entry int
		State string
	}
	for _, e := range result[[]listed](s.say("log show"), "entries") {
		if e.Entry == entry {
			return e.State
		}
	}
	s.t.Fatalf("entry %d is not listed", entry)
	return ""
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

var departures = []string{
	"hunt modifier:100", "hunt modifier:-1", "hunt terrain:forest", "hunt climate:tropical", "hunt season:summer",
	"hunt system:oa", "hunt system:percentile", "hunt rank:0", "hunt luck:15", "hunt game:deer", "hunt hunter:Zed",
	"hunt weapon:long-bow", "hunt wis:18", "hunt proficiency:1", "hunt ac5:1", "hunt dex:9", "hunt night-vision:true", "hunt attempts:4",
	"butcher dex:50", "butcher modifier:5", "butcher hunter:Zed", "butcher system:percentile", "butcher know:15", "skin dex:50",
	"track wounded ac5:1", "track wounded modifier:9", "track stalked outcome:bagged", "track trail skill:trapper",
	"grounds rank:30", "grounds hunter:Zed", "larder preserve",
	"hunter set dex:18", "hunter set str:18", "hunter set name:Second", "hunter set rename:Bree wis:18", "hunter remove",
}

// stock leaves Brenna a kill, a wounded and a stalked animal, and fresh meat.
func stock(table table) table {
	table.gm.say("hunt hunter:Brenna dice:1,5,3,8,6,7,2")
	table.gm.say("hunt hunter:Brenna system:oa dice:1")
	table.gm.say("larder adjust fresh:5")
	return table
}

func TestADepartureWaitsAndChangesNothingUntilConfirmed(t *testing.T) {
	table := stock(settledTable(t))
	before := table.ana.holdings()
	for _, line := range departures {
		held := table.ana.say(line).waits()
		expect(t, "the state of /"+line, table.ana.stateOf(held.Entry), "waiting")
		expect(t, "the number of buttons on /"+line, len(held.Buttons), 2)
		expect(t, "the camp after /"+line, table.ana.holdings(), before)
		table.gm.press(held, "Confirm").private(false)
		expect(t, "the state of a confirmed /"+line, table.ana.stateOf(held.Entry), "applied")
		table.gm.say(fmt.Sprint("undo entry:", held.Entry))
	}
}

func TestNobodyWaitsWhoIsFreeToDepart(t *testing.T) {
	t.Parallel()
	tables := newTable(t)
	for name, setUp := range map[string]func(table){
		"open":    func(table table) { table.gm.say("undo entry:1") },
		"trusted": func(table table) { table.gm.say("campaign set trust-players:true") },
		"a GM":    func(table table) { table.gm.say("campaign gm user:1100110011") },
	} {
		table := stock(settle(tables.elsewhere(name)))
		setUp(table)
		for _, line := range departures {
			table.ana.say(line).counts()
			table.gm.say("undo")
		}
	}
}

func TestWhatIsSettledNeedsNoLeave(t *testing.T) {
	table := stock(settledTable(t))
	for _, line := range []string{
		"butcher dex:8", "skin system:wsg", "track wounded ac5:15", "track stalked outcome:got-away", "track trail", "grounds",
		"hunt", "hunt attempts:3", "hunt modifier:0", "hunt time:day", "hunt missiles:3 kills:1", "hunt hunter:bren",
		"hunt terrain:mountains climate:temperate season:winter system:wsg weapon:short-bow wis:12 night-vision:false",
		"hunter set dex:8", "hunter set away:false", "hunter set rename:Bree",
	} {
		table.ana.say(line).counts()
	}
	table.gm.say("campaign set time:dusk")
	table.ana.say("hunt time:dusk").counts()
	table.ana.say("hunt time:dawn").waits()
	table.gm.say("campaign set system:percentile")
	table.ana.say("hunt").counts()
	table.ana.say("hunter set away:true").counts()
	table.ana.say("hunt attempts:2").waits()
}

func TestOnlyTrustOrUndoOpensTheTableAgain(t *testing.T) {
	table := settledTable(t)
	table.gm.say("campaign set trust-players:true")
	table.gm.say("campaign set season:spring")
	table.ana.say("hunt modifier:5").counts()
	table.gm.say("campaign set trust-players:false")
	table.ana.say("hunt modifier:5").waits()
	table.gm.say("campaign set reset:true")
	table.ana.say("hunt modifier:5").waits()
}

func TestAnAnimalFromElsewhereWaitsAtAnyTable(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	before := table.ana.holdings()
	for _, line := range []string{
		"butcher animal:deer", "butcher food:9", "skin animal:deer", "track wounded size:L hits:3 ac5:1",
		"track wounded size:M action:look",
	} {
		table.ana.say(line).waits()
		expect(t, "the camp after /"+line, table.ana.holdings(), before)
	}
	table.gm.say("campaign set trust-players:true")
	table.ana.say("butcher food:9").waits()
	table.gm.say("butcher food:9").counts()
}

func TestARollThatWouldShowHiddenGroundsIsRefused(t *testing.T) {
	table := settledTable(t)
	table.gm.say("campaign set system:percentile grounds:rich")
	for _, line := range []string{"grounds rank:30", "grounds modifier:100", "grounds hunter:Zed", "hunt rank:9", "hunt attempts:2"} {
		table.ana.try(line).refusedWith("would give away").hides("rich")
	}
	table.gm.say("grounds rank:30 dice:50").has("grounds=rich")
	table.ana.say("hunt rank:9").waits()
}

func TestLimitsFollowThePlayer(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	gm := table.gm
	ana := table.ana
	gm.say("campaign set hunts-per-day:2 trust-players:true")
	ana.try("hunt attempts:3").refusedWith("2 hunts left")
	hunt := ana.say("hunt attempts:2")
	ana.say("grounds")
	ana.press(hunt, "Hunt again").refusedWith("no hunts left")
	for _, dodge := range []string{"hunter set name:Brenna", "hunter set rename:Cleo", "hunter set name:Second", "hunter remove"} {
		ana.say(dodge)
		for _, who := range []string{"", " hunter:Bob"} {
			ana.try("hunt" + who).refusedWith("no hunts left")
			ana.try("grounds rank:30" + who).refusedWith("one try")
		}
	}
	table.bo.say("hunt")
	gm.say("larder eat")
	ana.say("hunt attempts:2")
	ana.try("grounds").refusedWith("one try")
	gm.say("campaign set grounds:good")
	ana.say("grounds")
	ana.press(ana.say("hunter forget"), "Erase me").ok()
	ana.say("hunt")
}

func TestAGMsRollsCountForEachHunter(t *testing.T) {
	table := settledTable(t)
	gm := table.gm
	gm.say("campaign set hunts-per-day:1")
	for _, line := range []string{"hunt hunter:Brenna", "hunt hunter:Zed", "grounds hunter:Brenna", "grounds hunter:Zed"} {
		gm.say(line)
	}
	table.ana.say("hunter set rename:Cleo")
	table.ana.try("hunt").refusedWith("no hunts left")
	table.ana.try("grounds").refusedWith("one try")
	gm.try("hunt hunter:ZED").refusedWith("no hunts left")
	gm.say("forage-hunt hunters:Cleo,Yan dice:99").has("chance=15")
}

func TestOnlyAFirstSheetCountsAtOnce(t *testing.T) {
	table := settledTable(t)
	table.ana.say("hunter set dex:18").waits().says("was 8")
	table.gm.say("hunter remove name:Brenna")
	table.ana.say("hunter set name:Better dex:18").waits()
	table.gm.say("hunter set name:Given player:12")
	table.bo.say("hunter set name:Better dex:18").waits()
}

func TestButtonsGiveTheWorkToTheBestHand(t *testing.T) {
	table := settledTable(t)
	table.bo.say("hunter set name:Clumsy dex:1")
	table.gm.say("hunter set name:Cook dex:18 rank:2")
	table.gm.say("hunter set name:Master dex:25 away:true")
	const kill = "system:percentile modifier:100 dice:60,8"
	buck := table.gm.say("hunt hunter:Brenna " + kill)
	table.bo.press(buck, "Skin").counts().has("skill=19")
	table.bo.say("butcher").has("skill=-21")
	table.bo.press(table.gm.say("hunt hunter:Master "+kill), "Butcher").counts().has("skill=15")
	table.bo.press(table.gm.say("hunt hunter:Zed rank:9 "+kill), "Butcher").counts().has("skill=45")
}

func TestAButtonIsJudgedWhenItIsPressed(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	ana := table.ana
	boosted := ana.huntUntil("hunt modifier:100 dex:50", "Butcher", "Skin")
	guest := ana.huntUntil("hunt hunter:Zed", "Butcher")
	plain := ana.huntUntil("hunt", "Butcher")
	stalked := ana.huntUntil("hunt system:oa", "Bagged")
	table.gm.say("campaign set terrain:hills")
	ana.press(boosted, "Hunt again").waits()
	table.bo.press(boosted, "Butcher").waits()
	table.gm.press(boosted, "Skin").counts()
	ana.press(guest, "Butcher").waits()
	ana.press(stalked, "Bagged").waits()
	ana.press(plain, "Butcher").counts()
	ana.press(plain, "Hunt again").counts()
}

func TestWhatAGMConfirmedNeedsNoSecondLeave(t *testing.T) {
	table := settledTable(t)
	for {
		if hunt := table.gm.press(table.ana.say("hunt modifier:100 dex:50").waits(), "Confirm"); hunt.offers("Butcher") {
			table.ana.press(hunt, "Butcher").counts()
			table.ana.press(hunt, "Hunt again").waits()
			return
		}
	}
}

func TestAButtonDoesNotKeepANumberThatTheGMHasCorrected(t *testing.T) {
	table := settledTable(t)
	table.bo.say("hunter set name:Boaster dex:20")
	hunt := table.bo.huntUntil("hunt dex:20", "Butcher")
	table.gm.say("hunter set name:Boaster dex:5")
	table.bo.press(hunt, "Butcher").waits()
}

func TestARenamedKillerKeepsTheirSheet(t *testing.T) {
	table := settledTable(t)
	hunt := table.gm.say("hunt hunter:Brenna system:percentile modifier:100 dice:60,8")
	table.ana.say("hunter set rename:Cleo")
	table.ana.press(hunt, "Skin").counts().has("skill=-21")
	table.ana.say("hunter set rename:Dora")
	table.ana.press(hunt, "Butcher").counts().has("skill=-11")
	table.gm.say("undo")
	table.gm.say("undo").has("undone=6")
}

func TestKillsOfMixedSystemsAreEachJudged(t *testing.T) {
	table := settledTable(t)
	table.gm.say("hunt system:percentile modifier:100 dice:60,8")
	table.gm.say("hunt dice:1,5,1,8,8")
	for _, typed := range []string{"dex:15", "dex:10", "system:wsg", "system:percentile", "rank:0"} {
		table.bo.say("butcher kill:all " + typed).waits()
	}
	table.bo.say("butcher kill:all").counts()
}

func TestAWaitingEntryIsRefusedOnceItNoLongerFits(t *testing.T) {
	t.Parallel()
	tables := newTable(t)
	for _, c := range []struct{ held, meanwhile, reason string }{
		{"butcher dex:50", "butcher", "because of a later entry"},
		{"butcher dex:50", "larder eat days:9 mouths:0", "because of a later entry"},
		{"larder preserve", "larder eat mouths:1", "because of a later entry"},
		{"larder preserve", "larder eat days:9 mouths:0", "because of a later entry"},
		{"larder preserve", "undo entry:5", "undone or erased"},
		{"track wounded ac5:1", "track wounded action:let-go", "because of a later entry"},
		{"track stalked outcome:bagged", "track stalked outcome:got-away", "because of a later entry"},
		{"hunter set dex:18", "hunter set name:Brenna dex:3", "because of a later entry"},
		{"hunter set name:Twin", "hunter set name:twin", "two hunters called"},
		{"grounds rank:30", "grounds hunter:Brenna", "the one try"},
		{"grounds rank:30", "campaign set grounds:rich", "they have changed"},
	} {
		table := stock(settle(tables.elsewhere(c.held + c.meanwhile)))
		held := table.ana.say(c.held).waits()
		table.gm.say(c.meanwhile)
		before := table.ana.holdings()
		table.gm.press(held, "Confirm").refusedWith("no longer fits").says(c.reason)
		expect(t, "the camp after /"+c.held, table.ana.holdings(), before)
	}
}

func TestWaitingHuntsCannotPassTheLimit(t *testing.T) {
	table := settledTable(t)
	table.gm.say("campaign set hunts-per-day:1")
	for label, roll := range map[string]func() answer{
		"Reveal":  func() answer { return table.gm.say("hunt secret:true") },
		"Confirm": func() answer { return table.ana.say("hunt modifier:1") },
	} {
		hunts := []answer{roll(), roll(), roll()}
		table.gm.press(hunts[1], label).ok()
		table.gm.press(hunts[0], label).refusedWith("limit of 1 hunt")
		table.gm.press(hunts[2], label).refusedWith("limit of 1 hunt")
	}
}

func TestAWaitingEntryDoesNotChooseTheNextHunter(t *testing.T) {
	table := settledTable(t)
	table.gm.say("hunter set name:Poacher")
	table.gm.say("hunter set name:Warden")
	table.gm.say("hunt hunter:Poacher secret:true")
	table.gm.say("hunt").says("Warden").hides("Poacher")
	table.ana.say("hunter set name:Second").waits()
	table.gm.say("log confirm")
	table.ana.say("hunt hunter:Second modifier:1").waits()
	table.ana.say("hunt").says("Brenna")
}

func TestConfirmAndRevealEachTakeTheirOwnKind(t *testing.T) {
	table := settledTable(t)
	table.gm.say("hunt secret:true")
	table.ana.say("hunt modifier:1")
	table.gm.try("log confirm entry:3").refusedWith("is not a player's entry")
	table.gm.try("log reveal entry:4").refusedWith("is not a secret roll")
	table.gm.say("undo entry:4")
	table.gm.try("log confirm entry:4").refusedWith("is not a player's entry")
	table.gm.try("log confirm entry:2").refusedWith("is not a player's entry")
}
