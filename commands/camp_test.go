package commands_test

import (
	"fmt"
	"strings"
	"testing"
)

const oneDeer = "game:deer dice:1,5,1,8,8"

func TestGoodButcheringAddsALittle(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for line, food := range map[string]string{
		"animal:deer dice:10": "4", "animal:deer dice:11": "3", "animal:boar dice:1": "8", "food:100 dice:1": "135", "food:1 dice:1": "1",
	} {
		gm.say("butcher " + line).has("food=" + food)
	}
}

func TestMeatKeepsAsTheSceneOfTheKillAllows(t *testing.T) {
	t.Parallel()
	tables := newTable(t)
	for climate, days := range map[string][]int{
		"arctic": {20, 20, 4, 20}, "subarctic": {20, 4, 2, 4}, "temperate": {4, 2, 2, 2},
		"subtropical": {2, 2, 1, 2}, "tropical": {1, 1, 1, 1},
	} {
		for i, season := range []string{"winter", "spring", "summer", "autumn"} {
			gm := tables.elsewhere(climate + season).gm
			gm.say(fmt.Sprintf("hunt terrain:hills climate:%s season:%s %s", climate, season, oneDeer))
			gm.say("butcher dice:20")
			gm.say(fmt.Sprint("larder eat mouths:0 days:", days[i])).has("fresh=3")
			gm.say("larder eat mouths:0").has("fresh=0 spoiled=3")
		}
	}
	gm := tables.gm
	gm.with([]byte("larder: {keeps_days: 3, keeps_days_in: {arctic: 2}}")).say("campaign rules file:x")
	gm.say("hunt climate:tropical " + oneDeer)
	gm.say("hunt climate:arctic terrain:hills " + oneDeer)
	gm.say("larder eat mouths:0 days:2").has("carcasses=2")
	gm.say("larder eat mouths:0").has("carcasses=0")
}

func TestAnAnimalWaitsUntilTheNextDayEnds(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	wounded := gm.say("hunt game:deer dice:1,5,1,8,1")
	stalked := gm.say("hunt system:oa game:elk dice:1")
	gm.say("larder eat")
	gm.say("larder show").says("deer", "elk")
	gm.say("track wounded action:look")
	gm.say("larder eat")
	gm.say("larder show").hides("deer", "elk")
	gm.press(wounded, "Close in").refusedWith("gone after day 2")
	gm.press(stalked, "Bagged").refusedWith("gone after day 2")
	gm.try("track wounded").refusedWith("No wounded animal")
	expect(t, "what is suggested", gm.suggest("track wounded animal:", "animal"), "")
	gm.say("undo")
	gm.say("track wounded dice:1,20").has("killed=1")
}

func TestThePartyButchersBeforeItStarves(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Cook dex:20")
	gm.say("hunter set name:Oaf dex:1")
	gm.say("hunt " + oneDeer)
	gm.say("larder adjust preserved:2")
	gm.say("larder eat").has("butchered=0 carcasses=1 short=0")
	gm.say("larder eat").has("butchered=4 eaten=2 fresh=2 carcasses=0 short=0")
}

func TestASpoiledKillCannotBeWorked(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	hunt := gm.say("hunt " + oneDeer)
	gm.say("larder eat days:3 mouths:0")
	gm.press(hunt, "Butcher").refusedWith("spoiled after day 3")
	gm.try("skin kill:all").refusedWith("No fresh kill")
}

func TestWhoTakesPartInAPursuit(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Archer")
	gm.say("hunter set name:Monk weapon:none")
	gm.say("hunter set name:Lancer weapon:spear proficiency:1 wis:18")
	gm.say("forage-hunt hunters:Monk,Archer dice:1,5,1,8,1")
	gm.try("track wounded dice:1,1,20").refusedWith("left over")
	gm.say("track wounded dice:1,20").has("killed=1").says("Archer")

	beyondTheSpear := gm.say("forage-hunt hunters:Lancer,Archer dice:1,1,5,1,8,1").has("wounded=1")
	expect(t, "the offer of a long shot", beyondTheSpear.offers("Long shot"), false)
	gm.try("track wounded action:long-shot").refusedWith("needs a skilled hunter")
}

func TestGameNamesAKnownAnimalOnlyAtItsOwnSize(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunt " + oneDeer).has("food=3").says("deer")
	if outcome := gm.say("hunt game:deer dice:1,2,1,9").has("food=1").Headline(); strings.Contains(outcome, "deer") {
		t.Errorf("small game is a deer in %q", outcome)
	}
	gm.say("hunt game:jackalope dice:1,2,1,9")
	gm.say("butcher kill:jackalope dice:20").has("food=1")
	for game, food := range map[string]string{"boar": "6", "hare": "1", "jackalope": "3"} {
		gm.press(gm.say("hunt system:oa dice:1 game:"+game), "Bagged").has("food=" + food)
	}
}

func TestHidesAreKeptBySpecies(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("skin animal:deer dice:1").has("hide=intact")
	gm.say("skin animal:deer dice:20").has("hide=flawed")
	gm.say("skin animal:boar dice:1")
	gm.say("skin animal:wolf system:percentile dice:50").has("hide=ruined")
	gm.say("larder eat days:30")
	gm.try("larder adjust hides:-1").refusedWith("more than one kind")
	gm.try("larder adjust hides:-3 animal:deer").refusedWith("only 2 deer hides")
	gm.try("larder adjust hides:-1 animal:wolf").refusedWith("only 0 wolf hides")
	gm.say("larder adjust hides:-2 animal:Deer")
	gm.say("larder adjust hides:2 animal:boar")
	gm.try("larder adjust hides:-4").refusedWith("only 3 hides")
}

func TestHungerIsCountedInThirdsOfADay(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Frail str:5 con:5")
	gm.say("campaign set followers:3")
	gm.say("larder eat days:4").has("hungry=4 short=16").hides("limit")
	gm.say("larder eat").has("hungry=5").says("Frail", "limit")
	gm.say("larder adjust preserved:40")
	gm.say("larder eat days:3 rations:half").has("hungry=7 eaten=6 short=0")
	gm.say("larder eat days:2").has("hungry=5 eaten=8")
	gm.say("undo")
	gm.say("campaign set reset:true")
	gm.say("larder show").has("hungry=7")
}
