package camp

import (
	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/fishing"
	"huntbot/rules/water"
)

// Meals is what passing days came to, in person-days. Eaten includes Conjured, and Short is what was lacking of the need.
type Meals struct{ Eaten, Conjured, Spoiled, Short int }

// Add counts more meals in.
func (m *Meals) Add(more Meals) {
	m.Eaten += more.Eaten
	m.Conjured += more.Conjured
	m.Spoiled += more.Spoiled
	m.Short += more.Short
}

// AddFresh puts in food that was got today, which keeps as the scene allows.
func (c *Camp) AddFresh(food int, scene rules.Scene) {
	if food > 0 {
		c.Larder.Get().Add(food, c.Rules.Larder.LastDay(c.Day(), scene))
	}
}

// Preserve keeps up to amount of the fresh food for good.
func (c *Camp) Preserve(amount int) (preserved int) { return c.Larder.Get().Preserve(amount) }

// An Upkeep is what one day took from the stores, and how it left the party.
type Upkeep struct {
	Meals
	// Search and Drinks are blank unless water is counted.
	Search water.Search
	Drinks water.Drinks
	// Fodder is the pounds that the animals ate.
	Fodder       int
	FodderLacked bool
	Condition
}

// WentShort reports whether anyone, or any animal, lacked anything.
func (u *Upkeep) WentShort() bool {
	return u.Short > 0 || u.Drinks.PeopleShort || u.Drinks.AnimalsShort || u.FodderLacked
}

// Sustain is one day's water, fodder and meal.
func (c *Camp) Sustain(d dice.Dice, needs *Needs) (u Upkeep) {
	if skins := c.Skins(); skins.Counted() {
		d.PassTo("")
		u.Search = needs.Source.Find(d)
		u.Drinks = skins.Drink(needs.Water, u.Search.Found)
		c.SetSkins(u.Drinks.After)
	}
	if needs.Fodder > 0 {
		u.Fodder = min(needs.Fodder, *c.Fodder.Get())
		u.FodderLacked = u.Fodder < needs.Fodder
		*c.Fodder.Get() -= u.Fodder
	}
	if u.Drinks.AnimalsShort || u.FodderLacked {
		c.AnimalsShort++
	} else {
		c.AnimalsShort = 0
	}
	u.Eaten, u.Conjured = c.Larder.Get().Eat(needs.Food, needs.CanConjure)
	u.Short = needs.Food - u.Eaten
	c.fare(u.Eaten, needs.FullRations, u.Drinks.PeopleShort)
	u.Condition = c.Condition()
	return u
}

// waterTip is the name under which the party is counted as told how to count water.
const waterTip = "water"

// firstDryDay reports, only once, a day on which uncounted water would have mattered.
func (c *Camp) firstDryDay(needs *Needs) bool {
	isDry := needs.Water.People > 0 && !needs.Source.Sure
	if !isDry || c.Skins().Counted() || *c.Tipped.Of(waterTip) > 0 {
		return false
	}
	*c.Tipped.Of(waterTip) += 1
	return true
}

// PassDay starts the next game day, on which old food has spoiled and everyone is rested.
// Lots and animals stay, past their last day, so that a late button can say what became of them.
func (c *Camp) PassDay() (spoiled int) {
	food := c.Larder.Get()
	c.DaysPassed++
	c.Spent.Clear()
	c.Spot = Part[fishing.Spot]{}
	return food.Spoil(c.Day())
}

// wouldGoShort reports whether the larder and magic alone cannot feed the party for so many days.
func (c *Camp) wouldGoShort(days int, needs *Needs) bool {
	if needs.Food <= needs.CanConjure {
		return false
	}
	lasts, _ := c.Larder.Get().Feeds(c.Day(), needs.Food, needs.CanConjure)
	return lasts < days
}

// A Passage is what some days did to the stores.
type Passage struct {
	Before, After Stock
	// FirstDry marks the party's first days without plenty of water, if it does not count it.
	FirstDry bool
}

// A Rest is what days on which nobody went out came to.
type Rest struct {
	Passage
	Butchered []Dressed
	Days      []Upkeep
}

// LiveOffLarder passes days on which nobody goes out, even to look for water. A party that would
// go short first has its best hand butcher the kills that are waiting.
func (c *Camp) LiveOffLarder(d dice.Dice, days int, needs Needs, hands Group) (rest Rest) {
	needs.Source = water.Source{Supply: needs.Source.Supply, Sure: needs.Source.Sure}
	rest.Before = c.TakeStock()
	rest.FirstDry = c.firstDryDay(&needs)
	if c.wouldGoShort(days, &needs) {
		for len(c.Carcasses.All()) > 0 {
			lot := c.Carcasses.All()[0]
			rest.Butchered = append(rest.Butchered, c.Butcher(d, c.BestHand(hands, Butchering, lot), lot, 0))
		}
	}
	for range days {
		upkeep := c.Sustain(d, &needs)
		upkeep.Spoiled = c.PassDay()
		rest.Days = append(rest.Days, upkeep)
	}
	rest.After = c.TakeStock()
	return rest
}
