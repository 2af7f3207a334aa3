package camp

import (
	"huntbot/rules/larder"
	"huntbot/rules/water"
)

// A Stock is the party's stores and condition on a game day.
type Stock struct {
	Day    int
	Larder larder.Larder
	Skins  water.Skins
	Fodder int
	Condition
}

// TakeStock gives the stock as it is now.
func (c *Camp) TakeStock() Stock {
	return Stock{Day: c.Day(), Larder: c.Larder.Get().Clone(), Skins: c.Skins(), Fodder: *c.Fodder.Get(), Condition: c.Condition()}
}

// Load is all that the party has to carry.
func (s Stock) Load() Load {
	return Load{Food: s.Larder.Total(), Gallons: s.Skins.Gallons, Fodder: s.Fodder}
}
