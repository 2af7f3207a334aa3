package camp

import (
	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/fishing"
	"huntbot/rules/hunger"
)

// Meals is what passing days came to, in person-days. Short is what was lacking of the need.
type Meals struct{ Eaten, Spoiled, Short int }

// Add counts more meals in.
func (m *Meals) Add(more Meals) {
	m.Eaten += more.Eaten
	m.Spoiled += more.Spoiled
	m.Short += more.Short
}

// Diners are who the larder feeds, and whether on half rations.
type Diners struct {
	Mouths int
	Half   bool
	// Hunters are those of the mouths who have a sheet.
	Hunters Group
}

// Need is what the diners eat in a day.
func (r *Rules) Need(diners Diners) int {
	full := diners.Mouths * r.Larder.PerDay
	if diners.Half {
		return (full + 1) / 2
	}
	return full
}

// AddFresh puts in food that was got today, which keeps as the scene allows.
func (c *Camp) AddFresh(food int, scene rules.Scene) {
	if food > 0 {
		c.Larder.Get().Add(food, c.Rules.Larder.LastDay(c.Day(), scene))
	}
}

// Preserve keeps up to amount of the fresh food for good.
func (c *Camp) Preserve(amount int) (preserved int) { return c.Larder.Get().Preserve(amount) }

// Eat is one day's meal.
func (c *Camp) Eat(diners Diners) Meals {
	need := c.Rules.Need(diners)
	eaten := c.Larder.Get().Eat(need)
	c.Hunger = c.Rules.Hunger.After(c.Hunger, eaten, c.Rules.Need(Diners{Mouths: diners.Mouths}))
	return Meals{Eaten: eaten, Short: need - eaten}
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

// WouldGoShort reports whether the larder alone cannot feed the diners for so many days.
func (c *Camp) WouldGoShort(days int, diners Diners) bool {
	need := c.Rules.Need(diners)
	return need > 0 && c.Larder.Get().Feeds(c.Day(), need) < days
}

// A Rest is what days on which nobody went out came to.
type Rest struct {
	Meals
	Butchered []Dressed
	// Hunger is the party's count after each day.
	Hunger        []hunger.Count
	Before, After Stock
}

// LiveOffLarder passes days on which nobody goes out. A party that would go short first has its
// best hand butcher the kills that are waiting.
func (c *Camp) LiveOffLarder(d dice.Dice, days int, diners Diners, hands Group) (rest Rest) {
	rest.Before = c.TakeStock()
	if c.WouldGoShort(days, diners) {
		for len(c.Carcasses.All()) > 0 {
			lot := c.Carcasses.All()[0]
			rest.Butchered = append(rest.Butchered, c.Butcher(d, c.BestHand(hands, Butchering, lot), lot, 0))
		}
	}
	for range days {
		rest.Add(c.Eat(diners))
		rest.Hunger = append(rest.Hunger, c.Hunger)
		rest.Spoiled += c.PassDay()
	}
	rest.After = c.TakeStock()
	return rest
}
