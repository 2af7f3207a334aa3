package pantry

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/larder"
	"huntbot/store"
)

// stock reads the food as it is saved.
func stock(c *call.Call) larder.Larder {
	food := larder.Larder{Day: c.Day(), Preserved: c.Campaign.Amount(store.Preserved, 0)}
	for _, count := range c.Campaign.Counts(store.Fresh, food.Day) {
		food.Lots = append(food.Lots, larder.Lot{LastDay: count.Day, Food: count.Amount})
	}
	return food
}

// restock saves the difference between two states of the food.
func restock(c *call.Call, before, after larder.Larder) {
	for _, lot := range before.Lots {
		c.Campaign.Add(store.Fresh, lot.LastDay, -lot.Food)
	}
	for _, lot := range after.Lots {
		c.Campaign.Add(store.Fresh, lot.LastDay, lot.Food)
	}
	c.Campaign.Add(store.Preserved, 0, after.Preserved-before.Preserved)
	if after.Day != before.Day {
		settings := c.Campaign.Settings
		settings.DaysPassed += after.Day - before.Day
		c.Campaign.Set(settings)
	}
}

// waiting counts the lots that are not yet butchered and are still good on a day.
func waiting(c *call.Call, day int) (lots int) {
	for _, count := range c.Campaign.Counts(carcasses, day) {
		lots += count.Amount
	}
	return lots
}

// figures is the --json result of every larder command.
type figures struct {
	Day       int `json:"day"`
	Fresh     int `json:"fresh"`
	Preserved int `json:"preserved"`
	Carcasses int `json:"carcasses"`
}

func figuresOf(c *call.Call, food larder.Larder) figures {
	return figures{food.Day, food.Fresh(), food.Preserved, waiting(c, food.Day)}
}

// ShowTotal adds the new total to any reply whose command changed the food.
func ShowTotal(c *call.Call, r *reply.Reply) {
	if c.Campaign.Changed(store.Fresh, store.Preserved) {
		r.Totals = append(r.Totals, "Larder now: "+describe(stockAfter(c)))
	}
}

func describe(food larder.Larder) string {
	switch fresh := food.Fresh(); {
	case fresh == 0 && food.Preserved == 0:
		return "empty"
	case food.Preserved == 0:
		return prose.Food(fresh) + " fresh"
	case fresh == 0:
		return prose.Food(food.Preserved) + " preserved"
	default:
		return fmt.Sprintf("%s (%d fresh, %d preserved)", prose.Food(fresh+food.Preserved), fresh, food.Preserved)
	}
}

// Keeps says how long something with a last day is good for.
func Keeps(c *call.Call, lastDay int) string {
	switch lastDay - c.Day() {
	case 0:
		return "spoils after today"
	case 1:
		return "spoils after tomorrow"
	case larder.Never - c.Day():
		return "does not spoil"
	}
	return fmt.Sprintf("spoils after day %d", lastDay)
}

func stockAfter(c *call.Call) larder.Larder {
	food := larder.Larder{Day: c.Day()}
	for _, count := range c.Campaign.TempCountsAfter(store.Preserved, 0) {
		food.Preserved = count.Amount
	}
	for _, count := range c.Campaign.TempCountsAfter(store.Fresh, food.Day) {
		food.Lots = append(food.Lots, larder.Lot{LastDay: count.Day, Food: count.Amount})
	}
	return food
}
