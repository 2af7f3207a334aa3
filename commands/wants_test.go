package commands_test

import (
	"fmt"
	"testing"

	"huntbot/rules/sheet"
)

func TestANewcomerHasTheirOwnHunger(t *testing.T) {
	t.Parallel()
	const named = "Dee has gone hungry past their limit of 4 days"
	gm := newTable(t).gm
	gm.say("hunter set name:Ana str:18 con:18")
	gm.say("larder eat days:5")
	gm.say("hunter set name:Dee str:5 con:5")
	gm.say("larder eat days:4").has("hungry=9").says("Hungry for 9 days (Ana), 4 days (Dee)").hides(named)
	gm.say("day hours:0").has("hungry=10").says("Day 10: Dee is starving", named).hides("Ana has")
	gm.say("party hunters:Dee")
	gm.say("larder show").has("hungry=5")
}

func TestSomeoneAwayIsFedAndWatered(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Ana")
	gm.say("hunter set name:Bo")
	gm.say("party waterskins:1")
	gm.say("campaign set water:none")
	gm.say("larder eat days:3").has("hungry=3 thirsty=3")
	gm.say("party hunters:Ana").says("Bo stays behind")
	gm.say("larder eat")
	gm.say("party hunters:Bo").says("Bo comes along; Ana stays behind")
	gm.say("larder show").has("hungry=2 thirsty=0")
	gm.say("undo")
	gm.say("undo")
	gm.say("party hunters:Bo")
	gm.say("larder show").has("hungry=3 thirsty=3")
}

func TestFollowersShareOneCountOfTheirOwn(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Ana str:18 con:18")
	gm.say("larder eat days:3")
	gm.say("party followers:2")
	gm.say("larder eat days:6").says("9 days (Ana), 6 days (the followers)").hides("limit")
	gm.say("larder eat").says("Day 10: the followers are starving", "The followers have gone hungry past their limit of 6 days")
}

func TestAGMSaysWhoComes(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	gm := table.gm
	for _, name := range []string{"Ana", "Bo", "Cy"} {
		gm.say("hunter set name:" + name)
	}
	if entry := table.ana.say("party").says("3 hunters", "A day needs 3 food").Entry; entry != 0 {
		t.Errorf("looking is logged as entry %d", entry)
	}
	table.ana.say("hunt modifier:9").counts()
	gm.try("party hunters:Ana,Zed").refusedWith("No hunter is called Zed")
	gm.say("party hunters:cy_and_ana followers:2").has("mouths=4").says("Away: Bo")
	table.ana.say("hunt modifier:9").waits()
	gm.say("party hunters:all").has("mouths=5").hides("Away")
	gm.say("undo")
	gm.say("party").has("mouths=4")
}

func TestTheLargestRosterComesAndGoesInOneEntry(t *testing.T) {
	t.Parallel()
	table := quickTable(t)
	for number := range sheet.MostSheets {
		table.gm.say(fmt.Sprint("hunter set name:Hunter", number))
	}
	table.gm.say("party waterskins:1")
	table.gm.say("day terrain:ship").has("hungry=1 thirsty=1")
	table.gm.say("party hunters:Hunter7").has("mouths=1")
	table.outsider.with(table.gm.export()).say("campaign import file:x")
	table.outsider.say("undo")
	table.outsider.say("party").has("mouths=200").says("Hungry for 1 day; thirsty for 1 day")
}

// The v3-hungry fixtures are from the last release with one count for the party. Ana (whose limit is 4) and Bo have
// starved for five days, in entries 4 to 6, and Cy is away. Entry 7 is a hunt.
func inEachHungryFixture(t *testing.T, check func(gm seat)) {
	t.Parallel()
	check(oldDatabase(t, "v3-hungry").gm)
	check(oldExport(t, "v3-hungry").gm)
}

func TestEveryonePresentTakesTheOldPartysHunger(t *testing.T) {
	inEachHungryFixture(t, func(gm seat) {
		gm.say("larder show").has("hungry=5").says("Hungry for 5 days\n", "Ana has gone hungry past")
		gm.say("hunter set name:Dee")
		gm.say("party hunters:Cy,Dee")
		gm.say("larder show").has("hungry=0")
		gm.say("party hunters:all").says("Hungry for 5 days (Ana and Bo)")
		gm.say("larder eat").says("6 days (Ana and Bo), 1 day (Cy and Dee)")
		gm.say("party followers:1")
		gm.say("larder eat mouths:0").says("5 days (Ana and Bo)")
	})
}

func TestOlderDaysCanStillBeUndone(t *testing.T) {
	inEachHungryFixture(t, func(gm seat) {
		gm.try("amend").refusedWith("an earlier release")
		gm.say("day hours:0").has("hungry=6")
		gm.say("undo")
		gm.say("undo").has("undone=7")
		gm.try("amend entry:6").refusedWith("an earlier release")
		for _, hungry := range []string{"4", "3", "0"} {
			gm.say("undo")
			gm.say("larder show").has("hungry=" + hungry).hides("limit")
		}
	})
}
