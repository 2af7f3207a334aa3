package camp

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/oa"
	"huntbot/rules/odds"
	"huntbot/rules/sheet"
)

// OA is Oriental Adventures.
var OA System = adventures{}

type adventures struct{ byDex }

// An Approach is a group's getting within bowshot of an animal.
type Approach struct {
	Yards  int
	Animal Stalked
}

// A Stalked animal is within bowshot, and waits for the table to play out the shot.
type Stalked struct {
	Tag `json:"-"`
	rules.Species
	Origin
	Food int `json:"food"`
	// By is the first hunter's name, and People are the owners of all who are there.
	By     string `json:"by"`
	People []int  `json:"people"`
}

func (adventures) Name() string { return "oa" }

func (adventures) Traits() Traits {
	return Traits{Title: "Oriental Adventures", ByTime: true, LeavesTheShot: true, MayRead: []sheet.Field{sheet.Dex}}
}

func (adventures) Reads(*Rules, *Hunter) []sheet.Field {
	return []sheet.Field{sheet.Weapon, sheet.Proficiency}
}

func (adventures) Minutes(r *Rules) int { return r.OA.Minutes }

func (a adventures) Hindrance(_ *Rules, group Group) Hindrance {
	switch {
	case slices.ContainsFunc(a.sheets(group), oa.Hunter.CanLead):
		return Unhindered
	case slices.ContainsFunc(group, func(h *Hunter) bool { return h.Slots > 0 }):
		return NoMissileWeapon
	}
	return NoProficiency
}

// Aptitude is none, as the table must play out the shot.
func (adventures) Aptitude(*Rules, *Hunt, *Hunter) Aptitude { return CannotHunt }

func (adventures) sheets(group Group) []oa.Hunter {
	sheets := make([]oa.Hunter, len(group))
	for i, hunter := range group {
		sheets[i] = oa.Hunter{Weapon: hunter.Weapon, Slots: hunter.Slots}
	}
	return sheets
}

func (a adventures) Attempt(c *Camp, d dice.Dice, hunt *Hunt, group Group, _ int) (Attempt, bool) {
	check := c.Rules.OA.Stalk(d, a.sheets(group), hunt.Modifier)
	attempt := Attempt{Search: check.Test, Yield: check.Yield()}
	if !check.Passed {
		return attempt, true
	}
	stalked := Stalked{Tag: c.tagAnimal(), Species: a.species(c, hunt), Origin: c.origin(hunt.Scene), By: group[0].Name}
	stalked.Food = c.Rules.Sizes.Of(stalked.Size).Food
	for _, hunter := range group {
		stalked.People = append(stalked.People, hunter.Owner)
	}
	c.Stalked.Put(stalked)
	attempt.Approach = &Approach{Yards: check.Yards, Animal: stalked}
	return attempt, true
}

func (adventures) species(c *Camp, hunt *Hunt) rules.Species {
	if hunt.Game.Name != "" {
		return sized(hunt.Game, c.Rules.OA.UnknownSize)
	}
	return c.native(hunt.Scene, unnamed(c.Rules.OA.UnknownSize), func(*rules.Animal) bool { return true })
}

func (a adventures) Forecaster(r *Rules, every *dice.Enumerator, hunt *Hunt) func(Group) odds.Attempt {
	return func(group Group) odds.Attempt {
		sheets := a.sheets(group)
		yields := dice.Outcomes(every, func(d dice.Dice) rules.Yield { return r.OA.Stalk(d, sheets, hunt.Modifier).Yield() })
		return func(int) odds.Yields { return yields.Each }
	}
}

// The ways that the table's shot can go.
const (
	Bagged  Move = "bagged"
	GotAway Move = "got-away"
)

// Settle records how the table's shot went. It gives the kill if the animal was bagged.
func (c *Camp) Settle(animal Stalked, bagged bool) *Kill {
	c.Stalked.Remove(animal.Tag)
	if !bagged {
		return nil
	}
	return c.bag(c.NewLot(OA, animal.Scene(), animal.Species, 1, animal.Food), animal.By, animal.Scene())
}
