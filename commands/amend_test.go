package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"huntbot/rules/dice"
)

func facesOf(a answer) (faces []int) {
	for _, die := range a.Dice() {
		faces = append(faces, die.Value)
	}
	return faces
}

func (a answer) rolled(faces ...int) answer {
	a.t.Helper()
	if got := facesOf(a.ok()); !slices.Equal(got, faces) {
		a.t.Fatalf("the dice are %v, want %v, in:\n%s", got, faces, a.text)
	}
	return a
}

func (s seat) diceCounted() (rolls int) {
	s.t.Helper()
	for _, faces := range result[dice.Tally](s.say("log dice"), "faces") {
		for _, times := range faces {
			rolls += times
		}
	}
	return rolls
}

func (s seat) campNow() string { return campIn(strings.Split(unpack(s.t, s.export()), "\n")) }

func TestAmendingToAndFroIsNeverAReroll(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunt dice:55").has("killed=0")
	found := gm.say("amend modifier:10").says("Gail amends #1: a modifier of +10 (was 0). It was “", "55*", "†").hides("55*†")
	fresh := len(found.Dice()) - 1
	found.says(fmt.Sprint("†", fresh, " new dice"))
	gm.say("amend modifier:0").rolled(55).says("a modifier of 0 (was +10)", "no new dice")
	again := gm.say("amend modifier:10").rolled(facesOf(found)...).hides("†")
	if again.Headline() != found.Headline() || gm.diceCounted() != fresh {
		t.Errorf("%q became %q, and %d of %d dice are counted", found.Headline(), again.Headline(), gm.diceCounted(), fresh)
	}
	gm.say("log show").says("#1 ", "(amended)")
}

func TestEachSystemsRollIsAmended(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunt system:oa dice:20").hides("[Bagged]")
	gm.say("amend modifier:19").rolled(20).says("[Bagged]")
	gm.say("hunt system:percentile dice:40").has("food=0")
	gm.say("amend modifier:60").says("[Butcher]")
	gm.say("forage dice:95,99,95,99")
	gm.say("amend terrain:hills").rolled(95, 95).has("food=0").says("hills (was forest)")
	gm.say("fish dice:6").has("fish=8")
	gm.say("amend time:day").rolled(6).has("fish=3")
	gm.say("amend fishing:poor").says("†1 new die") // a d6 is no use for a d4
	gm.say("amend fishing:fair time:dawn").rolled(6).has("fish=8")
	gm.say("larder show").has("fresh=4")
}

func TestEachCharacterKeepsTheirOwnDice(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Ana job:forage")
	gm.say("hunter set name:Bo job:forage")
	gm.say("day terrain:hills hours:1 dice:91,92,1,99,2,98").has("gained=2")
	gm.say("party hunters:Bo")
	gm.say("amend").rolled(1, 99, 2, 98).has("gained=2 eaten=1 day=2").says("as things now are")
	gm.say("party hunters:all")
	gm.say("amend").rolled(91, 92, 1, 99, 2, 98)
	gm.say("amend hours:0").rolled().has("short=2 hungry=1")
	gm.say("amend hours:1").rolled(91, 92, 1, 99, 2, 98).has("short=0 hungry=0")
}

func TestAnAmendedRollIsStillItsPlayers(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.gm.say("campaign set hunts-per-day:1")
	first := table.ana.say("forage")
	table.ana.say("hunter set name:Ash forager:true")
	amended := table.gm.say("amend modifier:5").counts().rolled(facesOf(first)...).says("Ash")
	table.ana.say("hunter set rename:Birch")
	table.gm.say("hunter set name:Cy player:1100110011")
	amended = table.gm.say("amend").rolled(facesOf(amended)...).says("Birch").hides("guest")
	table.ana.try("forage hunter:Cy").refusedWith("no hunts left")
	table.bo.press(amended, "Forage again").refusedWith("Anabel's")
	table.ana.press(first, "Forage again").refusedWith("was amended")
	table.ana.try("amend").refusedWith("Only a GM")
}

func TestARollThatWaitedStillDoes(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	gm := table.gm
	gm.say("campaign set terrain:forest")
	asked := table.ana.say("forage modifier:50").waits()
	amended := gm.say("amend modifier:5").waits()
	gm.press(asked, "Confirm").refusedWith("was amended")
	gm.say("undo").says("Back as it was: #2", "waiting for a GM")
	gm.press(amended, "Confirm").refusedWith("was undone")
	gm.press(asked, "Confirm").ok()
	gm.say("amend modifier:5").counts()

	before := gm.diceCounted()
	gm.say("forage secret:true")
	secret := gm.say("amend terrain:desert modifier:-4").private(true)
	table.ana.say("log show").hides("#"+fmt.Sprint(secret.Entry-1), "#"+fmt.Sprint(secret.Entry))
	if gm.diceCounted() != before {
		t.Error("secret dice are counted")
	}
	gm.press(secret, "Reveal").private(false)
	shown := gm.say("amend terrain:forest modifier:0").private(false)
	if counted := gm.diceCounted() - before; counted != len(shown.Dice()) {
		t.Errorf("%d dice are counted for %v", counted, shown.Dice())
	}
}

func TestFollowUpsGoWithTheRollAndComeBackWithOneUndo(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	hunt := gm.say("hunt " + killAndWound)
	untouched := gm.say("larder show").Result
	gm.press(hunt, "Butcher").ok()
	gm.press(hunt, "Skin").ok()
	gm.say("track wounded dice:1,20")
	gm.say("butcher dice:20")
	gm.say("amend entry:5 modifier:10").rolled(20).has("food=4")
	before := gm.campNow()

	amended := gm.say("amend").says("Taken back with it: #2, #3, #4 and #6", "[Butcher]", "[Skin]", "[Close in]")
	if now := gm.say("larder show").Result; string(now) != string(untouched) {
		t.Errorf("the larder is %s, want %s", now, untouched)
	}
	gm.try("undo entry:1").refusedWith("/undo entry:7")
	gm.try("amend entry:1").refusedWith("/amend entry:7")
	gm.say("undo").says("Back as it was: #1", "with #2, #3, #4 and #6")
	if now := gm.campNow(); now != before {
		t.Errorf("the camp went from:\n%s\nto:\n%s", before, now)
	}
	gm.press(hunt, "Butcher").refusedWith("already done")
	gm.press(amended, "Butcher").refusedWith("undone")
}

func TestWhatElseDependsOnARollIsInTheWay(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunt " + oneDeer)
	gm.say("hunt " + oneDeer)
	gm.say("butcher kill:all")
	gm.try("amend").refusedWith("Entry 2 cannot be amended yet, because of a later entry").says("#3")
	gm.say("undo")
	gm.say("butcher")
	gm.say("larder preserve")
	before := gm.campNow()
	gm.try("amend").refusedWith("#6")
	gm.say("amend entry:1 modifier:-50").says("no chance", "#7")
	gm.say("undo")
	if gm.campNow() != before {
		t.Errorf("the camp went from:\n%s\nto:\n%s", before, gm.campNow())
	}
}

func TestOnlyWorkOnARollsOwnKillsGoesWithIt(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("party waterskins:20")
	gm.say("day hours:0 water:none")
	for _, line := range []string{"larder adjust gallons:-1", "butcher animal:deer dice:20"} {
		gm.say(line)
		gm.try("amend").refusedWith("Entry 2 cannot be amended yet, because of a later entry")
		gm.say("undo")
	}
}

func TestARollThatTooMuchDependsOnIsNotAmended(t *testing.T) {
	t.Parallel()
	gm := quickTable(t).gm
	gm.say("day hours:0")
	for range 201 {
		gm.say("hunt dice:99")
	}
	gm.try("amend entry:1").refusedWith("over 200 later entries")
}

func TestARollThatWasDroppedIsNotAmended(t *testing.T) {
	table := settledTable(t)
	table.ana.say("forage modifier:50").waits()
	table.gm.say("log reject")
	table.gm.try("amend entry:3").refusedWith("was rejected, so there is nothing to amend")
	table.gm.say("forage")
	table.gm.say("undo")
	table.gm.try("amend entry:4").refusedWith("was undone, so there is nothing to amend")
}

func TestAnAmendmentDoesNotNameASecretFollowUp(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Ana job:hunt")
	gm.say("day hours:1 dice:1,6,1,7,1").says("[Close in]")
	gm.say("track wounded dice:99,20")
	gm.say("track wounded dice:99,20")
	secret := gm.say("track wounded dice:99,20 secret:true").has("killed=1")
	gm.say("amend entry:2").private(false).says("#3 and #4").hides("#5")
	gm.press(secret, "Reveal").refusedWith("was amended")
	gm.say("undo").private(false).says("#3 and #4").hides("#5")
}

func TestARollIsNotRevealedBeforeItsDay(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("larder eat mouths:0")
	secret := gm.say("track wounded size:M secret:true dice:1,15").has("killed=1")
	gm.say("amend entry:2 modifier:-20").has("killed=0") // nothing of this depends on the day
	gm.say("undo entry:1")
	gm.say("undo entry:3")
	gm.press(secret, "Reveal").refusedWith("rolled on day 2, and it is now day 1")
}

func TestUndoingADayBringsBackNoRollThatWaitedOnIt(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	gm := table.gm
	gm.say("campaign set terrain:forest")
	gm.say("larder eat mouths:0")
	gm.say("forage secret:true")
	gm.say("amend modifier:5")
	gm.say("amend modifier:10")
	table.ana.say("forage modifier:50").waits()
	gm.press(gm.say("amend modifier:5"), "Confirm").ok()
	refusal := gm.try("undo entry:2").refusedWith("later entries depend").says("#3", "#4", "#5", "#6", "#7")
	gm.press(refusal, "Undo all").says("and 2 later ones").hides("#3", "#4", "#5")
	gm.try("log reveal").refusedWith("No secret roll is waiting")
	gm.try("log confirm").refusedWith("No player's entry is waiting")
	gm.say("undo").has("undone=1")
}

func TestUndoingWhatAnAmendmentDrewOnLeavesItsRollWaiting(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("larder adjust preserved:3")
	gm.say("day hours:0 secret:true")
	gm.press(gm.say("amend rations:half"), "Reveal").ok()
	gm.press(gm.try("undo entry:1").hides("#2"), "Undo all").ok()
	gm.say("log show entry:2").says("[Reveal]")
}

func TestOnlyTodaysRollsAndTheLatestDaysAreAmended(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.try("amend").refusedWith("no recent hunt")
	gm.say("larder adjust preserved:30")
	gm.try("amend entry:1").refusedWith("not a roll")
	gm.say("hunt dice:99")
	gm.try("amend halt:true").refusedWith("a /hunt, which has no halt")
	gm.try("amend terrain:town").refusedWith("nothing to hunt")
	gm.say("day hours:0 days:2")
	gm.try("amend entry:2").refusedWith("from day 1, and it is now day 3")
	gm.try("amend modifier:1").refusedWith("a /day, which has no modifier")
	gm.say("larder eat")
	gm.try("amend").refusedWith("from day 1, and it is now day 4")
	gm.say("amend entry:4 rations:half").has("preserved=22 day=4").says("half rations (was full rations)")
	gm.say("undo")
	gm.say("undo")
	gm.say("hunt dice:99")
	gm.try("amend entry:3").refusedWith("because of a later entry")
}

func TestAmendingADayMindsTheScene(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("campaign set fishing:good")
	gm.say("party waterskins:20")
	gm.say("day terrain:desert hours:0 dice:99,99").has("gallons=14")
	gm.say("amend terrain:forest").has("gallons=20").says("forest (was desert)", "[Fish]")
	gm.say("amend terrain:desert").rolled(99, 99).has("gallons=14")
	gm.say("campaign set water:plenty season:winter")
	gm.say("amend").has("gallons=20").says("desert, winter")
	gm.say("campaign show").has("terrain=desert water=plenty season=winter fishing= day=2")
	gm.say("undo")
	gm.say("larder show").has("gallons=14")
	gm.say("campaign show").has("terrain=desert water=plenty season=winter")
}

func TestWhatAnAmendedRollAteCannotBeUndoneFromUnderIt(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("larder adjust preserved:3")
	gm.say("day hours:0").has("preserved=0")
	gm.say("amend terrain:town").has("preserved=3")
	refusal := gm.try("undo entry:1").refusedWith("later entries depend").says("#2", "#3")
	gm.press(refusal, "Undo all").ok()
	if left := gm.campNow(); left != "" {
		t.Errorf("left over:\n%s", left)
	}
}

func TestARefusedRevealOffersAmend(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	secret := gm.say("day hours:0 secret:true").has("short=3")
	gm.say("larder adjust preserved:50")
	refusal := gm.press(secret, "Reveal").refusedWith("the camp has changed")
	gm.say("undo")
	gm.say("log show entry:1").says("[Reveal]")
	gm.say("larder adjust preserved:50")
	amended := gm.press(refusal, "Amend").private(true).has("short=0")
	gm.press(refusal, "Amend").refusedWith("has taken its place")
	gm.press(amended, "Reveal").has("preserved=47")

	late := gm.say("day hours:0 secret:true")
	gm.say("day hours:0")
	if gm.press(late, "Reveal").refusedWith("the camp has changed").offers("Amend") {
		t.Error("Amend is offered for a day that has passed")
	}

	gm.say("hunt " + oneDeer)
	second := gm.say("butcher secret:true")
	gm.say("butcher")
	if gm.press(second, "Reveal").refusedWith("no longer fits").offers("Amend") {
		t.Error("Amend is offered for a kill that has been butchered")
	}
}

func TestAMentionIsNotKeptWithARoll(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.ana.say("hunter set name:Ash")
	table.gm.say("forage-hunt hunters:<@1100110011>,Zed")
	table.gm.say("hunt hunter:<@1100110011>")
	table.gm.say("track trail hunter:<@1100110011>")
	table.ana.erase()
	if file := unpack(t, table.gm.export()); strings.Contains(file, "1100110011") {
		t.Errorf("the id is still in:\n%s", file)
	}
}

func TestACraftedAmendmentIsRefusedOrHarmless(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	table.gm.say("hunt dice:55")
	table.gm.say("amend modifier:10")
	table.gm.say("amend modifier:0")
	file := unpack(t, table.gm.export())
	crafted := func(old, replacement string) seat {
		if !strings.Contains(file, old) {
			t.Fatalf("no %s in:\n%s", old, file)
		}
		return table.elsewhere(replacement).gm.with(pack(strings.ReplaceAll(file, old, replacement)))
	}
	for _, replaced := range []string{"[0]", "[2]", listOf("1", 251)} {
		crafted(`"replaces":[1]`, `"replaces":`+replaced).try("campaign import file:x").refusedWith("takes back what it cannot")
	}
	for _, extent := range []string{`{"counts":9`, `{"patches":9,"counts":`} {
		crafted(`"taken_back":{"counts":`, `"taken_back":`+extent).try("campaign import file:x").refusedWith("takes back what it cannot")
	}
	crafted(`"spare":[{"sides":`, `"spare":[{"sides":-`).try("campaign import file:x").refusedWith("dice that cannot be rolled")
	gm := crafted(`"command":"hunt","state"`, `"command":"campaign delete","state"`)
	gm.say("campaign import file:x")
	gm.try("amend entry:3").refusedWith("not a roll")
	gm = crafted(`"state":"applied"`, `"state":"final"`)
	gm.say("campaign import file:x")
	gm.try("amend entry:3").refusedWith("not a roll")
}

func TestAnAmendedFightKeepsWhoWasClosest(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("forage-hunt size:2 dice:1,6,1,7,1")
	round := gm.say("track wounded closest:Hunter_2 dice:1")
	amended := gm.say(fmt.Sprint("amend entry:", round.Entry)).rolled(facesOf(round)...)
	if fmt.Sprint(amended.Sections) != fmt.Sprint(round.Sections) {
		t.Errorf("it was:\n%s\nand is:\n%s", round.text, amended.text)
	}
}
