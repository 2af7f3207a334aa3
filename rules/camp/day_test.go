package camp_test

import (
	"encoding/csv"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"huntbot/configs"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/fishing"
	"huntbot/rules/percentile"
)

func traveller(name, weapon string) *camp.Hunter {
	return &camp.Hunter{
		ID: name, Name: name, Job: camp.Auto, Weapon: configs.Printed().Weapons[weapon], Wis: 10, Dex: 10, AC5: 15,
		Percentile: percentile.Sheet{Dex: 15, Per: 15, Know: 15, Luck: 15},
	}
}

// sixWithFourBows is the party by which the rules give their figures for scale.
func sixWithFourBows() (party camp.Group) {
	for i, weapon := range []string{"short-bow", "short-bow", "short-bow", "short-bow", "melee", "melee"} {
		party = append(party, traveller(strconv.Itoa(i), weapon))
	}
	return party
}

func marchThrough(terrain, season string, party camp.Group) camp.Journey {
	scene := rules.Scene{Climate: "temperate", Terrain: terrain, Season: season, Time: rules.Dawn}
	hunt := camp.Hunt{System: camp.WSG, Scene: scene, Kills: rules.Unlimited}
	return camp.Journey{Land: camp.Land{Hunt: hunt, Hours: 2}, Party: party, Diners: camp.Diners{Mouths: len(party)}}
}

func dawnOfDayOne() *camp.Camp { return &camp.Camp{Rules: configs.Printed().Rules(), Entry: 1} }

func diceFrom(seed uint64) *dice.Cup { return dice.NewCup(rand.New(rand.NewPCG(seed, 2)), nil) }

func anyJourney(t *rapid.T) camp.Journey {
	book := configs.Printed()
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "word") }
	var party camp.Group
	for i := range rapid.IntRange(1, 7).Draw(t, "party") {
		hunter := traveller(strconv.Itoa(i), pick("short-bow", "long-bow", "spear", "melee", "none"))
		hunter.Job = camp.Job(pick(camp.JobNames...))
		hunter.Slots = rapid.IntRange(0, 1).Draw(t, "slots")
		hunter.Percentile.Rank = rapid.IntRange(0, 12).Draw(t, "rank")
		hunter.Forager = rapid.Bool().Draw(t, "forager")
		hunter.Net = rapid.Bool().Draw(t, "net")
		party = append(party, hunter)
	}
	j := marchThrough("", pick(rules.Seasons...), party)
	j.Hunt.System = rapid.SampledFrom(camp.Systems).Draw(t, "system")
	j.Hunt.Scene.Climate = pick(rules.Climates...)
	j.Hunt.Scene.Terrain = pick(book.TerrainsIn(j.Hunt.Scene.Climate)...)
	j.Hunt.Scene.Time = pick(rules.Times...)
	j.Fishing = pick("", fishing.Poor, fishing.Good)
	j.Hours = rapid.IntRange(0, 8).Draw(t, "hours")
	j.Halt = rapid.Bool().Draw(t, "halt")
	j.Diners.Mouths += rapid.IntRange(0, 4).Draw(t, "followers")
	j.Diners.Half = rapid.Bool().Draw(t, "half")
	return j
}

// foundOn adds up a day's food from its events, and not from the larder.
func foundOn(day camp.Day) int {
	food := camp.FoodFrom(day.Dressed)
	for _, turn := range day.Turns {
		if turn.Foraged != nil {
			food += turn.Foraged.Food
		}
		if turn.Fished != nil {
			food += turn.Fished.Food
		}
	}
	return food
}

func TestFoodGainedIsEatenSpoiledOrLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		journey := anyJourney(t)
		c := dawnOfDayOne()
		c.Larder.Get().Preserved = rapid.IntRange(0, 20).Draw(t, "preserved")
		balance := c.Larder.Get().Preserved
		for _, day := range c.Travel(diceFrom(rapid.Uint64().Draw(t, "seed")), c.Prepare(journey), 6, true).Days {
			balance += foundOn(day) - day.Eaten - day.Spoiled
			if day.Gained != foundOn(day) || day.Left != balance || day.Eaten+day.Short != c.Prepare(journey).Needs.Food {
				t.Fatalf("day %d found %d and left %d, not %d: %+v", day.Number, foundOn(day), day.Left, balance, day.Meals)
			}
		}
		if c.Larder.Get().Total() != balance || len(c.Carcasses.All()) > 0 {
			t.Fatalf("%+v and %d carcasses are left, want %d and none", c.Larder.Get(), len(c.Carcasses.All()), balance)
		}
	})
}

func TestFiveDaysAtOnceAreFiveSingleDays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		journey := anyJourney(t)
		seed := rapid.Uint64().Draw(t, "seed")
		atOnce := dawnOfDayOne()
		singly := dawnOfDayOne()
		spent := 40 * rapid.IntRange(0, 3).Draw(t, "attempts already made")
		*atOnce.Spent.Of("0") = camp.Effort{Attempts: 1, Minutes: spent}
		*singly.Spent.Of("0") = camp.Effort{Attempts: 1, Minutes: spent}

		cup := diceFrom(seed)
		played := len(atOnce.Travel(cup, atOnce.Prepare(journey), 5, false).Days)
		if played < 5 {
			atOnce.Travel(cup, atOnce.Prepare(journey), 5-played, true)
		}
		sameDice := diceFrom(seed)
		for range 5 {
			singly.Travel(sameDice, singly.Prepare(journey), 1, false)
		}
		a, b := atOnce.Larder.Get(), singly.Larder.Get()
		same := slices.Equal(a.Batches, b.Batches) && a.Preserved == b.Preserved
		if !same || atOnce.Hunger != singly.Hunger || atOnce.Day() != 6 || !slices.Equal(cup.Rolled, sameDice.Rolled) {
			t.Fatalf("at once %+v, hunger %d; singly %+v, hunger %d", a, atOnce.Hunger, b, singly.Hunger)
		}
	})
}

func forecastOf(c *camp.Camp, journey camp.Journey, days int) camp.Forecast {
	return forecastAlong(c, c.Extend(nil, journey, days))
}

func forecastAlong(c *camp.Camp, route camp.Route) camp.Forecast {
	trips := camp.NewTrips(2500, route.Days())
	c.Simulate(route, 1, trips)
	return camp.ForecastFrom(route, trips, c.Larder.Get().Preserved)
}

func TestAPlanAgreesWithDaysThatAreReallyPlayed(t *testing.T) {
	byPercentile := marchThrough("desert", "winter", sixWithFourBows())
	byPercentile.Hunt.System = camp.Percentile
	byPercentile.Water = fishing.Poor
	for name, c := range map[string]struct {
		journey   camp.Journey
		preserved int
	}{
		"winter mountains": {marchThrough("mountains", "winter", sixWithFourBows()), 12},
		"percentile":       {byPercentile, 6},
	} {
		const days, trips = 6, 2000
		start := dawnOfDayOne()
		start.Larder.Get().Preserved = c.preserved
		start.Larder.Get().Add(3, 2)
		untouched := start.Larder.Get().Clone()
		forecast := forecastOf(start, c.journey, days)
		if !reflect.DeepEqual(*start.Larder.Get(), untouched) || start.Day() != 1 {
			t.Errorf("%s: planning changed the camp", name)
		}

		routine := start.Prepare(c.journey)
		shareShortWith := func(preserved int) (share float64) {
			for seed := range uint64(trips) {
				played := *start
				played.Larder.Get().Preserved = preserved
				run := played.Travel(diceFrom(seed), routine, days, true)
				if slices.ContainsFunc(run.Days, func(day camp.Day) bool { return day.Short > 0 }) {
					share += 1.0 / trips
				}
			}
			return share
		}
		if real := shareShortWith(c.preserved); math.Abs(real-forecast.Short) > 0.04 || real < 0.1 {
			t.Errorf("%s: %.3f of real trips go short, and the plan says %.3f", name, real, forecast.Short)
		}
		enough := shareShortWith(forecast.Pack.Food)
		less := shareShortWith(forecast.Pack.Food - 3)
		if enough > 0.065 || less < 0.05 {
			t.Errorf("%s: carrying %d, %.3f go short, and with 3 fewer %.3f", name, forecast.Pack.Food, enough, less)
		}
	}
}

func TestTheFiguresForScale(t *testing.T) {
	plan := func(terrain, season string) camp.Forecast {
		c := dawnOfDayOne()
		c.Larder.Get().Preserved = 20
		return forecastOf(c, marchThrough(terrain, season, sixWithFourBows()), 12)
	}
	if forest := plan("forest", "summer"); forest.Usual.Food != 0 || forest.Pack.Food > 2 {
		t.Errorf("a summer forest should hardly touch the rations: %+v", forest)
	}
	mountains := plan("mountains", "winter")
	if mountains.Usual.Food < 16 || mountains.Usual.Food > 18 || math.Abs(mountains.Short-0.4) > 0.04 {
		t.Errorf("winter mountains should need about 17, and over 20 two times in five: %+v", mountains)
	}
	if desert := plan("desert", "summer"); desert.Usual.Food < 54 || desert.Usual.Food > 57 {
		t.Errorf("a summer desert should need about 55: %+v", desert)
	}
}

// Each table is checked by a sum that gives each cell a weight of its own, and cell by cell where the source tables are at hand.
func TestEveryCellOfTheTablesOfPlantsAndWater(t *testing.T) {
	book := configs.Printed()
	for file, c := range map[string]struct {
		table         rules.ByLand
		sum, weighted int
	}{
		"forage-chance.csv":   {book.Forage.Chance, 6570, 54431690},
		"forage-inedible.csv": {book.Forage.Inedible, 5855, 33657795},
		"water-chance.csv":    {book.Water.Chance, 3565, 29905515},
		"water-pints.csv":     {book.Water.Pints, 1429, 9337381},
	} {
		cells := 0
		sum := 0
		weighted := 0
		for _, climate := range rules.Climates {
			for _, terrain := range book.TerrainsIn(climate) {
				for _, season := range rules.Seasons {
					cell := c.table.In(rules.Scene{Climate: climate, Terrain: terrain, Season: season})
					cells++
					sum += cell
					weighted += cell * cells * cells
				}
			}
		}
		if cells != 132 || sum != c.sum || weighted != c.weighted {
			t.Errorf("%s: %d cells, with sums of %d and %d", file, cells, sum, weighted)
		}
		source, err := os.Open("../../../shared/rules/" + file)
		if err != nil {
			continue
		}
		defer source.Close()
		rows, err := csv.NewReader(source).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows[1:] {
			for i, season := range rules.Seasons {
				if got := c.table.In(rules.Scene{Climate: row[0], Terrain: row[1], Season: season}); strconv.Itoa(got) != row[2+i] {
					t.Errorf("%s: %v has %d in %s", file, row, got, season)
				}
			}
		}
	}
}

func TestEveryCellOfTheFishingTable(t *testing.T) {
	tables := configs.Printed().Fishing
	for quality, want := range map[string][4]fishing.Catch{ // dawn, day, dusk, night
		fishing.Poor: {{Die: 4, Plus: 2}, {Die: 4, Plus: -2}, {Die: 4, Plus: 2}, {Die: 4}},
		fishing.Fair: {{Die: 6, Plus: 2}, {Die: 6, Plus: -3}, {Die: 6, Plus: 2}, {Die: 6, Plus: -1}},
		fishing.Good: {{Die: 8, Plus: 2}, {Die: 6, Plus: -2}, {Die: 8, Plus: 2}, {Die: 6, Plus: 2}},
	} {
		for i, time := range rules.Times {
			cast := tables.Cast(quality, time, fishing.Spot{}, fishing.Angler{Fisher: true})
			if cast.Catch != want[i] || (cast.Fisher == 2) == (quality == fishing.Poor) {
				t.Errorf("%s at %s: %+v", quality, time, cast)
			}
		}
	}
}

func TestEveryRowOfTheHungerTable(t *testing.T) {
	for total, want := range map[int]int{2: 4, 15: 4, 16: 5, 19: 5, 20: 6, 24: 6, 25: 7, 30: 7, 31: 8, 35: 8, 36: 10, 100: 10} {
		if got := configs.Printed().Hunger.LimitOf(total/2, total-total/2); got != want {
			t.Errorf("a total of %d bears %d days, want %d", total, got, want)
		}
	}
}

func BenchmarkADayForSix(b *testing.B) {
	party := sixWithFourBows()
	for i, hunter := range party {
		hunter.Slots = i % 2
		hunter.Wis = 9 + i
	}
	cup := diceFrom(1)
	for b.Loop() {
		cup.Rolled = cup.Rolled[:0]
		c := dawnOfDayOne()
		c.Travel(cup, c.Prepare(marchThrough("hills", "autumn", party)), 1, false)
	}
}
