package camp

import "huntbot/rules"

// Meals is what passing days came to, in person-days. Short is what was lacking of the need.
type Meals struct{ Eaten, Spoiled, Short int }

// Add counts more meals in.
func (m *Meals) Add(more Meals) {
	m.Eaten += more.Eaten
	m.Spoiled += more.Spoiled
	m.Short += more.Short
}

// Diners are who the larder feeds.
type Diners struct{ Mouths int }

// Need is what the diners eat in a day.
func (r *Rules) Need(diners Diners) int { return diners.Mouths * r.Larder.PerDay }

// AddFresh puts in food that was got today, which keeps as the scene allows.
func (c *Camp) AddFresh(food int, scene rules.Scene) {
	if food > 0 {
		c.Larder.Add(food, c.Rules.Larder.LastDay(c.Day, scene))
	}
}

// Preserve keeps up to amount of the fresh food for good.
func (c *Camp) Preserve(amount int) (preserved int) { return c.Larder.Preserve(amount) }

// Eat is one day's meal.
func (c *Camp) Eat(diners Diners) Meals {
	need := c.Rules.Need(diners)
	eaten := c.Larder.Eat(need)
	return Meals{Eaten: eaten, Short: need - eaten}
}

// PassDay starts the next game day, on which old food has spoiled and everyone is rested.
func (c *Camp) PassDay() (spoiled int) {
	c.Day++
	c.Spent = c.Spent[:0]
	return c.Larder.Spoil(c.Day)
}

// LiveOffLarder passes days on which nobody goes out.
func (c *Camp) LiveOffLarder(days int, diners Diners) (meals Meals) {
	for range days {
		meals.Add(c.Eat(diners))
		meals.Spoiled += c.PassDay()
	}
	return meals
}
