// Package pantry is the party's food, carcasses and hides, and the /larder commands.
package pantry

import (
	"cmp"
	"errors"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/rules"
	"huntbot/rules/dressing"
	"huntbot/store"
)

// A Lot is the animals of one kill. What reads "3 deer", and Food is their listed person-days.
type Lot struct {
	What    string `json:"what"`
	Count   int    `json:"count"`
	Food    int    `json:"food"`
	System  string `json:"system"`
	LastDay int    `json:"last_day"`
}

// GoodUntil makes the store pass over a lot that has spoilt.
func (l Lot) GoodUntil() int { return l.LastDay }

// Check vets an imported lot.
func (l Lot) Check() error {
	if min(l.Count, l.Food, l.LastDay) < 1 || max(l.Count, l.Food) > 1_000_000 {
		return errors.New("a carcass has numbers that no kill gives")
	}
	return nil
}

// A lot is saved once for each job that it waits for, and taken away when that job is done.
var (
	ToButcher = store.Define[Lot]("carcass")
	ToSkin    = store.Define[Lot]("pelt")
)

// The counts of the larder. Carcasses are counted by their last day, like fresh food.
const (
	carcasses = "carcasses"
	hides     = "hides/"
)

// NewLot describes animals that were killed today.
func NewLot(c *call.Call, system, climate string, animal rules.Animal, count, food int) Lot {
	return Lot{What: prose.Animals(count, animal), Count: count, Food: food, System: system, LastDay: c.Book.Larder.LastDay(c.Day(), climate)}
}

// AddKill leaves a lot waiting, and says for which jobs.
func AddKill(c *call.Call, lot Lot, hasHide bool) (toButcher, toSkin bool) {
	key := c.NewKey("lot")
	c.Consult("butchering.required")
	if c.Book.Butchering.Required {
		ToButcher.Add(c.Campaign, key, lot)
		c.Campaign.Add(carcasses, lot.LastDay, 1)
	} else {
		c.Campaign.Add(store.Fresh, lot.LastDay, lot.Food)
	}
	if hasHide {
		ToSkin.Add(c.Campaign, key, lot)
	}
	return c.Book.Butchering.Required, hasHide
}

// TakeMeat butchers a lot, into food that keeps as long as the carcass would have. A lot with no
// key was killed elsewhere.
func TakeMeat(c *call.Call, lot store.Record[Lot], food int) {
	c.Campaign.Add(store.Fresh, lot.Value.LastDay, food)
	if lot.Key != "" {
		ToButcher.Delete(c.Campaign, lot.Key)
		c.Campaign.Add(carcasses, lot.Value.LastDay, -1)
	}
}

// TakeHides skins a lot.
func TakeHides(c *call.Call, lot store.Record[Lot], quality string) {
	if ToSkin.Delete(c.Campaign, lot.Key); quality != dressing.Ruined {
		c.Campaign.Add(hides+quality, 0, lot.Value.Count)
	}
}

// Climate is the campaign's, for food that no hunt brought in.
func Climate(c *call.Call) string {
	return cmp.Or(c.Campaign.Settings.Scene["climate"], c.Book.Assumed.Scene.Climate)
}
