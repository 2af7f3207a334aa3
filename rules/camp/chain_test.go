package camp_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"huntbot/configs"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

var summerForest = rules.Scene{Climate: "temperate", Terrain: "forest", Season: "summer", Time: "dawn"}

func printedCamp() *camp.Camp { return &camp.Camp{Rules: configs.Printed().Rules(), Entry: 1} }

func archer() *camp.Hunter {
	return &camp.Hunter{ID: "rae", Name: "Rae", Weapon: configs.Printed().Weapons["short-bow"], Dex: 12, AC5: 15}
}

func oneAttempt(hunter *camp.Hunter, scene rules.Scene) *camp.Hunt {
	plan := rules.Plan{Attempts: 1, Missiles: rules.Unlimited, Enough: rules.Unlimited}
	return &camp.Hunt{System: camp.WSG, Scene: scene, Plan: plan, Groups: []camp.Group{{hunter}}, Kills: rules.Unlimited}
}

func TestEachVerbSeesWhatTheLastOneLeft(t *testing.T) {
	c := printedCamp()
	rae := archer()
	cup := dice.NewCup(rand.New(rand.NewPCG(1, 1)), []int{18, 5, 3, 8, 6, 7, 2, 1, 15, 12, 13})

	c.GoOut(cup, oneAttempt(rae, summerForest))
	c.Pursue(cup, camp.Pursuit{Animal: c.Wounded.All()[0], Move: camp.CloseIn})
	wellCut := c.Butcher(cup, rae, c.Carcasses.All()[0], 0)
	roughlyCut := c.Butcher(cup, rae, c.Carcasses.All()[0], 0)
	if err := cup.Err(); err != nil || wellCut.Food != 4 || roughlyCut.Food != 3 || len(c.Carcasses.All())+len(c.Wounded.All()) > 0 {
		t.Fatalf("butchered %d and %d, leaving %+v: %v", wellCut.Food, roughlyCut.Food, c, err)
	}
	c.Preserve(2)
	got := mealsOf(c.LiveOffLarder(cup, 6, camp.Needs{Food: 1, FullRations: 1}, camp.Group{rae}))
	if want := (camp.Meals{Eaten: 5, Spoiled: 2, Short: 1}); got != want || c.Day() != 7 || c.Hunger.Days() != 1 {
		t.Errorf("got %+v on day %d, hungry for %d, want %+v", got, c.Day(), c.Hunger.Days(), want)
	}
}

func mealsOf(rest camp.Rest) (meals camp.Meals) {
	for _, day := range rest.Days {
		meals.Add(day.Meals)
	}
	return meals
}

func TestEatingLosesNoFood(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		cup := dice.NewCup(random, nil)
		c := printedCamp()
		rae := archer()
		owed := 0
		for range 12 {
			scene := summerForest
			scene.Season = rules.Seasons[random.IntN(len(rules.Seasons))]
			c.GoOut(cup, oneAttempt(rae, scene))
			added := random.IntN(8)
			c.AddFresh(added, scene)
			c.Preserve(random.IntN(4))

			days := 1 + random.IntN(4)
			diners := camp.Diners{Mouths: random.IntN(5), Half: random.IntN(3) == 0}
			needs := c.Rules.NeedsOf(diners, scene, "", false)
			needs.CanConjure = random.IntN(3)
			rest := c.LiveOffLarder(cup, days, needs, camp.Group{rae})
			meals := mealsOf(rest)
			owed += added + camp.FoodFrom(rest.Butchered) + meals.Conjured - meals.Eaten - meals.Spoiled
			if c.Larder.Get().Total() != owed || meals.Eaten+meals.Short != days*needs.Food {
				t.Fatalf("seed %d: %+v left %d, want %d", seed, meals, c.Larder.Get().Total(), owed)
			}
			if meals.Short > 0 && c.Larder.Get().Total()+len(c.Carcasses.All()) > 0 {
				t.Fatalf("seed %d: went short beside %+v and %d kills", seed, c.Larder.Get(), len(c.Carcasses.All()))
			}
			// A command loads only the kills that are still good.
			for _, lot := range slices.Clone(c.Carcasses.All()) {
				if lot.LastDay < c.Day() {
					c.Carcasses.Remove(lot.Tag)
				}
			}
		}
	}
}
