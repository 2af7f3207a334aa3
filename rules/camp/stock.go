package camp

import (
	"huntbot/rules/hunger"
	"huntbot/rules/larder"
)

// A Stock is the party's food and hunger on a game day.
type Stock struct {
	Day    int
	Larder larder.Larder
	Hunger hunger.Count
}

// TakeStock gives the stock as it is now.
func (c *Camp) TakeStock() Stock {
	return Stock{Day: c.Day(), Larder: c.Larder.Get().Clone(), Hunger: c.Hunger}
}
