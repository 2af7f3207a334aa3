package camp_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"huntbot/rules/camp"
	"huntbot/rules/larder"
	"huntbot/rules/pack"
	"huntbot/rules/water"
)

// anySupplied is any journey, anywhere, with animals and magic, and a camp with some of each supply.
func anySupplied(t *rapid.T) (camp.Journey, *camp.Camp) {
	upTo := func(most int) int { return rapid.IntRange(0, most).Draw(t, "amount") }
	j := anyJourney(t)
	j.Hunt.Scene.Terrain = rapid.SampledFrom([]string{j.Hunt.Scene.Terrain, "desert", "town", "dungeon", "ship"}).Draw(t, "terrain")
	j.Water = rapid.SampledFrom(append([]string{""}, water.Supplies...)).Draw(t, "water")
	j.Diners.Hunters = j.Party
	j.Diners.Animals = pack.Train{}.With("mule", upTo(2)).With("camel", upTo(2))
	j.Diners.PeopleFirst = upTo(3) == 0
	j.Party[0].ConjuresFood = upTo(4)
	j.Party[0].ConjuresWater = upTo(12)
	c := dawnOfDayOne()
	c.SetSkins(water.Skins{Hold: 1 + upTo(80)}.Add(upTo(80)))
	*c.Train.Get() = j.Diners.Animals
	*c.Fodder.Get() = upTo(60)
	c.Larder.Get().Preserved = upTo(20)
	return j, c
}

func TestEverySupplyIsAccountedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		journey, c := anySupplied(t)
		routine := c.Prepare(journey)
		needs := routine.Needs
		run := c.Travel(diceFrom(rapid.Uint64().Draw(t, "seed")), routine, 6, true)
		have := run.Before.Load()
		thirst := 0
		for _, day := range run.Days {
			have.Food += foundOn(day) + day.Conjured - day.Eaten - day.Spoiled
			have.Fodder -= day.Fodder
			have.Gallons += day.Drinks.Conjured - day.Drinks.Drunk
			thirst++
			if day.Search.Found {
				have.Gallons = c.Waterskins
			}
			if day.Search.Found || day.Drinks.Drunk >= needs.Water.People {
				thirst = 0
			}
			wrong := []bool{
				have.Gallons < 0, have.Gallons > c.Waterskins, have.Fodder < 0,
				day.People.Worst().Thirst != thirst,
				day.Conjured > needs.CanConjure,
				day.Drinks.Conjured > needs.Water.Conjured,
				day.Drinks.PeopleShort && have.Gallons > 0,
				day.FodderLacked && have.Fodder > 0,
				(day.AnimalsShort > 0) != (day.Drinks.AnimalsShort || day.FodderLacked),
				routine.Place == camp.Town && (day.Eaten > 0 || day.WentShort()),
			}
			if slices.Contains(wrong, true) {
				t.Fatalf("%v, with %+v after %+v", wrong, have, day.Upkeep)
			}
		}
		if run.After.Load() != have {
			t.Fatalf("%+v is left, and the days add up to %+v", run.After.Load(), have)
		}
	})
}

func TestFoodLastsAsLongAsItIsSaidTo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		upTo := func(most int) int { return rapid.IntRange(0, most).Draw(t, "amount") }
		food := larder.Larder{Preserved: upTo(30)}
		food.Add(upTo(20), 1+upTo(4))
		food.Add(upTo(20), larder.Never)
		conjured := upTo(5)
		need := conjured + 1 + upTo(5)
		said, _ := food.Feeds(1, need, conjured)
		for day := 1; day <= said+1; day++ {
			if eaten, _ := food.Eat(need, conjured); (eaten == need) != (day <= said) {
				t.Fatalf("day %d has %d of %d, and the food was to last %d", day, eaten, need, said)
			}
			food.Spoil(day + 1)
		}
	})
}

func TestARoutesPackingListIsEnoughOnDaysThatAreReallyPlayed(t *testing.T) {
	const trips = 1500
	party := sixWithFourBows()
	party[5].ConjuresWater = 5
	days := []int{2, 1, 5, 2}
	var legs []camp.Journey
	for _, terrain := range []string{"hills", "town", "desert", "ship"} {
		leg := marchThrough(terrain, "summer", party)
		leg.Diners.Hunters = party
		leg.Diners.Animals = pack.Train{}.With("pony", 1)
		leg.Halt = terrain == "desert"
		legs = append(legs, leg)
	}
	start := dawnOfDayOne()
	var route camp.Route
	for i, leg := range legs {
		route = start.Extend(route, leg, days[i])
	}
	list := forecastAlong(start, route).Pack

	shareShortWith := func(load camp.Load, short func(camp.Day) bool) (share float64) {
		for seed := range uint64(trips) {
			c := dawnOfDayOne()
			c.Larder.Get().Preserved = load.Food
			c.SetSkins(water.Skins{}.Holding(load.Gallons))
			*c.Fodder.Get() = load.Fodder
			cup := diceFrom(seed)
			wentShort := false
			for _, leg := range route {
				wentShort = slices.ContainsFunc(c.Travel(cup, leg.Routine, leg.Days, true).Days, short) || wentShort
			}
			if wentShort {
				share += 1.0 / trips
			}
		}
		return share
	}
	less := camp.Load{Food: list.Food - 3, Gallons: list.Gallons - 1, Fodder: list.Fodder - 1}
	for supply, short := range map[string]func(camp.Day) bool{
		"food":   func(day camp.Day) bool { return day.Short > 0 },
		"water":  func(day camp.Day) bool { return day.Drinks.PeopleShort || day.Drinks.AnimalsShort },
		"fodder": func(day camp.Day) bool { return day.FodderLacked },
	} {
		if enough, tooLittle := shareShortWith(list, short), shareShortWith(less, short); enough > 0.065 || tooLittle < 0.045 {
			t.Errorf("packing %+v, %.3f lack %s, and with a little less %.3f", list, enough, supply, tooLittle)
		}
	}
}
