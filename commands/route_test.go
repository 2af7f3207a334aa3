package commands_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

const longWay = "route:3_days_of_hills,_6_desert,_town,_4_forest_river"

func sixOnFoot(t *testing.T) seat {
	gm := newTable(t).gm
	for i, weapon := range []string{"bow", "bow", "bow", "bow", "melee", "melee"} {
		gm.say(fmt.Sprint("hunter set name:Hunter", i, " weapon:", weapon))
	}
	return gm
}

func TestARouteGivesTheRulesFiguresForScale(t *testing.T) {
	t.Parallel()
	gm := sixOnFoot(t)
	onFoot := gm.say("plan "+longWay).has("days=14 gallons=72 fodder=0 can_carry=0").hides("p_thirsty").
		says("Days 4-9, desert", "12 gallons a day", "Day 10, town: fed there", "Days 11-14, forest, fair fishing")
	food := onFoot.figure("carry")
	if food < 28 || food > 30 || onFoot.figure("load") != food+72*8 || len(onFoot.Chart.Legs) != 4 {
		t.Errorf("on foot: %s", onFoot.Result)
	}
	gm.say("larder adjust preserved:40")
	gm.say("plan " + longWay).says("The food should last 14 days, but the party needs 72 gallons")
	gm.say("party animals:2_mules")
	gm.say("plan "+longWay).has(fmt.Sprint("gallons=168 fodder=96 can_carry=1000 load=", food+168*8+96)).
		says("pounds more than the mules carry", "+ 1,344 + 96 =", "Adding 2 pack camels would do")
	gm.say("party animals:2_pack_camels waterskins:72")
	gm.say("plan " + longWay).has("gallons=72 fodder=0 can_carry=800 p_thirsty=0").says("The food and water should last")
}

func TestAPlansThirstIsWithTheWaterThatThePartyHas(t *testing.T) {
	t.Parallel()
	gm := sixOnFoot(t)
	gm.say("larder adjust preserved:99")
	gm.say("party waterskins:24")
	const twoDryDays = 0.95 * 0.95 * 0.95 * 0.95
	near := func(line string, want float64) {
		t.Helper()
		if got := result[float64](gm.say(line), "p_thirsty"); math.Abs(got-want) > 0.025 {
			t.Errorf("/%s gives %v, want %v", line, got, want)
		}
	}
	near("plan route:2_desert", 0)
	near("plan route:3_desert", twoDryDays*0.95*0.95)
	near("plan route:2_desert,1_river,2_desert", 0)
	gm.say("larder adjust gallons:-1")
	near("plan route:2_desert", twoDryDays)
	near("plan route:2_desert_halt", twoDryDays*0.6*0.6*0.6*0.6)
	near("plan route:2_desert water:none", 1)
	gm.say("plan route:2_desert").has("gallons=24").says("The water is unlikely to last")
}

func TestJustEnoughFoodIsEnough(t *testing.T) {
	t.Parallel()
	gm := sixOnFoot(t)
	gm.say("larder adjust preserved:11")
	gm.say("plan hours:0 days:2").has("p_short=1")
	gm.say("larder adjust preserved:1")
	gm.say("plan hours:0 days:2").has("p_short=0")
}

func TestEachWordOfARouteLastsAsItShould(t *testing.T) {
	t.Parallel()
	gm := sixOnFoot(t)
	gm.say("plan hours:0 route:2_desert,town,1").has("carry=18 gallons=24")
	gm.say("plan hours:0 route:2_half,1").has("carry=12")
	gm.say("plan hours:0 route:1_desert_winter,1,1_tropical").has("gallons=25").says("Day 3, tropical desert")
	gm.say("plan hours:0 terrain:desert rations:half route:1,1_hills,1").has("carry=9 gallons=12")
	gm.say("plan hours:0 water:none route:1_river,2").has("gallons=18")
	gm.say("campaign set water:none")
	gm.say("plan hours:0 route:2,1_hills,3_forest").has("gallons=18")
	gm.say("larder adjust fresh:30")
	gm.say("plan hours:0 route:town,7").has("carry=12")
}

func TestAPlanChangesNothing(t *testing.T) {
	t.Parallel()
	gm := inTheDesert(t)
	before := gm.campNow()
	gm.say("plan " + longWay)
	if after := gm.campNow(); after != before {
		t.Errorf("the camp went from:\n%s\nto:\n%s", before, after)
	}
}

func TestARouteThatCannotBePlannedSaysWhy(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.try("plan days:3 route:hills").refusedWith("Leave out days")
	gm.try("plan route:3_town").refusedWith("Where is the party going?")
	gm.try("plan route:2_forest,3_arctic").refusedWith("The arctic climate has no forest")
	gm.say("campaign set terrain:town")
	gm.try("plan").refusedWith("Where is the party going?")
	gm.try("plan route:town,3").refusedWith("Where is the party going?")
	gm.say("plan route:1,3_hills").has("days=4")
}

func TestAutocompleteShowsHowARouteAndAnimalsAreRead(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for typed, want := range map[string]string{
		"plan route:Three_days_in_the_woods_then_des": "3 forest, 1 desert = 4 days",
		"plan route:3_hills,_6_d":                     "3 hills, 6 desert = 9 days",
		"plan route:3_hills,_6_qqq":                   "“qqq” is not understood",
		"party animals:2_Ponies_and_a_mu":             "2 ponies and 1 mule",
		"party animals:6":                             "6 horses",
	} {
		_, option, _ := strings.Cut(typed, " ")
		option, _, _ = strings.Cut(option, ":")
		if got := gm.suggest(typed, option); !strings.Contains(got, want) {
			t.Errorf("%s suggests:\n%s", typed, got)
		}
	}
}
