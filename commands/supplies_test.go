package commands_test

import (
	"fmt"
	"strings"
	"testing"
)

// noWaterFound is dice for a day's two searches.
const noWaterFound = " hours:0 dice:99,99"

// inTheDesert is six people and two mules in a temperate summer, who need 12 and 16 gallons.
func inTheDesert(t *testing.T) seat {
	gm := newTable(t).gm
	gm.say("hunter set name:Ana")
	gm.say("campaign set terrain:desert")
	gm.say("party followers:5 animals:2_mules waterskins:40")
	gm.say("larder adjust preserved:100 fodder:100")
	return gm
}

func TestThePeopleDrinkBeforeTheAnimals(t *testing.T) {
	t.Parallel()
	gm := inTheDesert(t)
	gm.say("day"+noWaterFound).has("gallons=12 fodder=84 thirsty=0 animals_short=0").
		says("None found. 40 - 28 drunk = 12 gallons, enough for the people only", "A halt can dig").
		says("Fodder: 84 pounds, for 5 days")
	gm.say("day" + noWaterFound).has("gallons=0 thirsty=0 animals_short=1").says("Day 2: the mules go without water")
	gm.say("day" + noWaterFound).has("gallons=0 thirsty=1 animals_short=2").says("Day 3: the party goes without water")
	gm.say("day hours:0 dice:99,5").has("gallons=40 thirsty=0 animals_short=0").says("Day 4: the party finds water")
}

func TestTheLastGallonWatersTheAnimals(t *testing.T) {
	t.Parallel()
	gm := inTheDesert(t)
	gm.say("larder adjust gallons:-12")
	gm.say("day" + noWaterFound).has("gallons=0 thirsty=0 animals_short=0")
}

func TestARunOfDaysStopsWhenAnyoneLacksWater(t *testing.T) {
	t.Parallel()
	gm := inTheDesert(t)
	gm.say("day days:9 hours:0 water:none").has("days=2 thirsty=0 animals_short=1")
	gm.say("party animals:none")
	gm.say("larder adjust gallons:24")
	gm.say("day days:9 hours:0 water:none people-first:true").has("days=3 thirsty=1")
}

func TestTooLittleWaterCountsAsNone(t *testing.T) {
	t.Parallel()
	gm := inTheDesert(t)
	gm.say("larder adjust gallons:-29")
	gm.say("day" + noWaterFound).has("gallons=0 thirsty=1").says("Only 11 to drink, of the 12 gallons needed")
	gm.say("larder eat days:2").has("thirsty=3").hides("limit")
	gm.say("larder eat").says("Ana and the followers have gone thirsty past their limit of 3 days")
	gm.say("larder show").says("thirsty past their limit")
	gm.say("party waterskins:0")
	gm.say("larder show").has("thirsty=0").hides("thirsty for", "limit", "Water")
}

func TestPeopleFirstSavesTheSkinsButNotAFind(t *testing.T) {
	t.Parallel()
	gm := inTheDesert(t)
	card := gm.say("day people-first:true" + noWaterFound).has("gallons=28 animals_short=1").says("for 2 days")
	gm.say("day people-first:true hours:0 dice:1").has("gallons=40 animals_short=0")
	if next := card.Buttons[0]; next.Options["people-first"] != "yes" || !card.offers("March on") {
		t.Errorf("Next day is %v", next)
	}
}

func TestOnlyAHaltInADesertDigs(t *testing.T) {
	t.Parallel()
	gm := inTheDesert(t)
	gm.try("day hours:0 dice:99,99,1").refusedWith("left over")
	gm.say("day halt:true hours:0 dice:6,6,41,41").has("gallons=12").hides("A halt can dig")
	gm.say("day halt:true hours:0 dice:6,6,41,40").has("gallons=40")
	gm.try("day terrain:hills water:scarce halt:true hours:0 dice:41,41,1").refusedWith("left over")
	gm.say("day terrain:hills water:scarce hours:0 dice:41,40").has("gallons=40")
}

func TestWaterThatNeedsNoRoll(t *testing.T) {
	t.Parallel()
	gm := inTheDesert(t)
	for _, c := range []struct{ day, figures string }{
		{"water:none", "gallons=12"},
		{"water:plenty", "gallons=40"},
		{"terrain:ship water:scarce", "gallons=19"}, // the seacoast's 12 pints
		{"terrain:seacoast water:scarce", "gallons=40"},
		{"terrain:seacoast water:none", "gallons=19"},
		{"terrain:town water:none", "gallons=40"},
		{"terrain:dungeon", "gallons=32"}, // 10 pints, and none for the animals
		{"terrain:desert climate:arctic", "gallons=40"},
	} {
		if card := gm.say("day hours:0 " + c.day).has(c.figures); len(card.Dice()) > 0 {
			t.Errorf("%s rolls %v", c.day, card.Dice())
		}
	}
}

func TestSavedWaterIsLeftBehindByAMove(t *testing.T) {
	t.Parallel()
	gm := inTheDesert(t)
	gm.say("campaign set water:plenty").says("plenty of water")
	gm.say("day hours:0").has("gallons=40").hides("gallons\n")
	gm.say("day hours:0 water:none").has("gallons=12")
	gm.say("campaign show").has("water=plenty")
	gm.say("day climate:tropical" + noWaterFound).has("gallons=0").says("Water is as usual")
	gm.say("campaign show").has("water=")
}

func TestSkinsNeverHoldMoreThanTheirSize(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.try("larder adjust gallons:5").refusedWith("/party waterskins:5")
	gm.say("party waterskins:40")
	spilt := gm.say("larder adjust gallons:-10").has("gallons=30")
	gm.try("larder adjust gallons:-31").refusedWith("only 30 gallons")
	gm.try("larder adjust fodder:-1").refusedWith("only 0 pounds")
	gm.say("party waterskins:35")
	gm.say(fmt.Sprint("undo entry:", spilt.Entry))
	gm.say("larder show").has("gallons=35")
	gm.say("larder adjust gallons:-5")
	gm.say("party waterskins:50")
	gm.say("larder adjust gallons:99").has("gallons=50").says("+5 gallons", "all that the skins hold")
	gm.say("party waterskins:20")
	gm.say("larder show").has("gallons=20")
	gm.say("larder adjust gallons:-20").has("gallons=0")
}

func TestAPartyThatCountsNoWaterIsToldHowOnce(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("larder adjust preserved:50")
	for _, line := range []string{"day", "larder show", "larder eat", "plan days:1", "campaign show"} {
		card := gm.say(line)
		for _, word := range []string{"allon", "odder", "Water", "hirsty", "Load"} {
			if strings.Contains(card.text, word) {
				t.Errorf("/%s shows %s:\n%s", line, word, card.text)
			}
		}
	}
	gm.try("day terrain:desert hours:0 dice:1").refusedWith("no dice are rolled")
	gm.say("day terrain:desert hours:0").has("thirsty=0").says("/party waterskins")
	gm.say("day hours:0").hides("waterskins")
}

func TestAnimalsGrazeOrEatFodder(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("party animals:horse,pony,3_camels")
	gm.say("larder adjust preserved:99 fodder:20")
	gm.say("day hours:0 terrain:mountains season:spring").has("fodder=20").hides("Fodder")
	gm.say("day hours:0 season:winter rations:half").has("fodder=6 animals_short=0")
	gm.say("day hours:0 days:3").has("days=1 fodder=0 animals_short=1").
		says("the animals go short of fodder", "8 pounds short", "/larder adjust fodder:14", "[Carry on]")
	gm.say("larder eat days:2").has("animals_short=3").says("nimals short for 3 days")
	gm.say("party animals:none")
	gm.say("larder show").has("animals_short=0")
	gm.say("party animals:pony")
	gm.say("day terrain:dungeon").has("animals_short=0")
	gm.say("day terrain:ship").has("animals_short=1").says("the pony goes short")
	gm.say("larder eat mouths:0").has("animals_short=0")
}

func TestAnimalsGrazeFromTheSetChanceButNeverOnAShip(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("party animals:horse")
	gm.say("campaign rule key:pack_animals.graze_from value:90")
	gm.say("day hours:0 terrain:hills").has("animals_short=0")
	gm.say("campaign rule key:pack_animals.graze_from value:91")
	gm.say("day hours:0").has("animals_short=1")
	gm.say("campaign rule key:pack_animals.graze_from value:0")
	gm.say("day terrain:ship").has("animals_short=2")
}

func TestAPartyHasOnlySoManyKindsOfAnimal(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	kinds := strings.Fields("ox yak llama goat elk ram zebu bison moose alpaca eland gaur okapi")
	const row = ": {times: 1, carries: 1}, "
	gm.with([]byte("pack_animals: {kinds: {" + strings.Join(kinds, row) + row + "}}")).say("campaign rules file:x")
	gm.try("party animals:" + strings.Join(kinds, ",")).refusedWith("at most 12 kinds")
	gm.say("party animals:" + strings.Join(kinds[:12], ",")).has("can_carry=12")
}

func TestHouseRulesAddAndTakeAwayAnimals(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.try("party animals:2_oxen").refusedWith("“oxen” is not understood")
	gm.with([]byte("pack_animals: {kinds: {ox: {times: 6, carries: 700}}}")).say("campaign rules file:x")
	gm.say("party animals:2_oxen").has("can_carry=1400").says("2 oxen")
	gm.say("campaign rules reset:true")
	for _, line := range []string{"day", "plan", "larder eat"} {
		gm.try(line).refusedWith("2 oxen, which the rules no longer list")
	}
	gm.say("party animals:none")
	gm.say("day")
}

func TestMagicFeedsAfterTheFreshAndBeforeThePreserved(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Odo job:camp conjures-food:6")
	gm.say("party followers:9")
	gm.say("larder adjust fresh:7 preserved:54")
	gm.say("day").has("gained=0 eaten=10 conjured=3 fresh=0 preserved=54").says("Odo conjures 3", "61 + 3 - 10 eaten = 54, for 13 days")
	gm.say("larder eat").has("eaten=10 conjured=6 preserved=50")
	gm.say("larder eat mouths:2").has("eaten=2 preserved=50").says("magic feeds everyone")
	gm.say("party hunters:none")
	gm.say("larder eat").has("eaten=9 conjured=0 preserved=41")
}

func TestMagicSparesAKillFromBeingButchered(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Odo conjures-food:1")
	gm.say("hunt " + oneDeer)
	gm.say("larder eat").has("butchered=0 short=0 carcasses=1")
}

func TestConjuredWaterIsDrunkAndKept(t *testing.T) {
	t.Parallel()
	gm := inTheDesert(t)
	gm.say("hunter set name:Ana conjures-water:20")
	gm.say("day"+noWaterFound).has("gallons=32").says("Ana conjures 20 gallons", "40 + 20 - 28 drunk = 32 gallons, for 4 days")
	gm.say("hunter set name:Ana conjures-water:100")
	gm.say("larder eat").has("gallons=40").says("32 + 36 - 28 drunk = 40 gallons")
}

func TestEatingFromOutsideLeavesTheSkins(t *testing.T) {
	t.Parallel()
	gm := inTheDesert(t)
	gm.say("larder eat").has("gallons=12 fodder=84")
	gm.say("larder eat mouths:0").has("gallons=12 fodder=84 eaten=0")
	gm.say("larder eat mouths:1").has("gallons=10 eaten=1 animals_short=1")
	gm.say("campaign set terrain:forest")
	gm.say("larder eat mouths:0").has("gallons=10 animals_short=0")
	gm.say("larder eat").has("gallons=40")
}

func TestATownFeedsEveryoneAndSmokesTheKill(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Ana")
	gm.say("larder eat days:2")
	gm.say("hunt " + oneDeer)
	gm.say("day terrain:town rations:half fishing:good dice:1,1").has("gained=4 eaten=0 short=0 fresh=0 preserved=4 hungry=1").
		says("4 from earlier kills", "4 smoked").hides("[Hunt]", "[Fish]")
	gm.say("larder eat").has("eaten=0 preserved=4 hungry=0")
}

func TestNobodyHuntsWhereThereIsNothingToFind(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	gm := table.gm
	gm.say("larder adjust preserved:99")
	for _, system := range []string{"wsg", "oa", "percentile"} {
		for _, place := range []string{"town", "dungeon", "ship"} {
			gm.say("campaign set climate:arctic terrain:" + place + " system:" + system)
			for _, line := range []string{"hunt modifier:100", "forage modifier:100", "forage-hunt", "odds", "grounds"} {
				gm.try(line).refusedWith("nothing to hunt or forage")
			}
			table.ana.try("fish").refusedWith(place)
			gm.try("day dice:1").refusedWith("no dice are rolled")
		}
	}
	gm.say("campaign set fishing:good")
	table.ana.say("fish").counts()
	gm.say("larder eat")
	gm.say("day hours:1 dice:8").has("gained=5").says("[Fish]")
	gm.say("campaign set terrain:sea").has("terrain=seacoast")
}

func TestAGMsOwnDungeonIsAsTheyWroteIt(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	const file = "wsg: {encounter_chance: {temperate: {dungeon: {winter: 50, spring: 50, summer: 50, autumn: 50}}}}"
	gm.with([]byte(file)).say("campaign rules file:x")
	gm.say("party waterskins:10")
	gm.say("hunt terrain:dungeon dice:99")
	gm.say("day terrain:dungeon hours:0").has("gallons=10")
	gm.say("day climate:tropical hours:0").has("gallons=6")
}

func TestHouseRulesSayWhereWaterIsScarce(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("party waterskins:10")
	gm.with([]byte("water: {scarce_in: [dessert]}")).try("campaign rules file:x").refusedWith("did you mean desert")
	gm.with([]byte("water: {scarce_in: [Temperate Hills], none_in: [arctic]}")).say("campaign rules file:x")
	gm.say("day terrain:hills hours:0 dice:41,41").has("gallons=5").says("House rules")
	gm.say("day climate:arctic hours:0").has("gallons=1")
	gm.say("day climate:tropical terrain:desert hours:0").has("gallons=10")
}
