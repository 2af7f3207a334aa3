package camp

import (
	"huntbot/rules"
	"huntbot/rules/percentile"
)

// A Hunter is a character with every number settled. Verbs never change one.
type Hunter struct {
	// ID is what the hunter's time and tries count against. They count against Player too, if a player rolls.
	ID, Player string
	Name       string
	// Owner is the person who may act for the hunter.
	Owner int

	Weapon      rules.Weapon
	NightVision bool
	// These are for the AD&D systems. Slots is in the hunting proficiency.
	Slots, Wis, Dex, AC5 int
	Percentile           percentile.Sheet
	Job                  Job
	Forager, Fisher, Net bool
	// Bears is how many hungry days the hunter can go.
	Bears int
}

// A Group is hunters who go out together, in party order.
type Group []*Hunter

// CanSee reports whether the hunter has light enough to hunt by.
func (h *Hunter) CanSee(scene rules.Scene) bool { return !scene.Dark() || h.NightVision }

// An Effort is what a hunter or a player has done in a game day.
type Effort struct {
	Who               string
	Attempts, Minutes int
}

// SpentBy is what a hunter's or a player's id has done today.
func (c *Camp) SpentBy(who string) Effort {
	for _, effort := range c.Spent {
		if effort.Who == who {
			return effort
		}
	}
	return Effort{Who: who}
}

// CountsAgainst lists the ids that the hunter's time and tries count against.
func (h *Hunter) CountsAgainst() []string {
	if h.Player == "" || h.Player == h.ID {
		return []string{h.ID}
	}
	return []string{h.ID, h.Player}
}

// Used is the most that the hunter or their player has done today.
func (c *Camp) Used(h *Hunter) (most Effort) {
	for _, who := range h.CountsAgainst() {
		effort := c.SpentBy(who)
		most.Attempts = max(most.Attempts, effort.Attempts)
		most.Minutes = max(most.Minutes, effort.Minutes)
	}
	return most
}

// spend counts one attempt.
func (c *Camp) spend(h *Hunter, minutes int) {
	for _, who := range h.CountsAgainst() {
		c.Charge(who, 1, minutes)
	}
}

// Charge adds to what a hunter's or a player's id has done today.
func (c *Camp) Charge(who string, attempts, minutes int) {
	effort := c.effortOf(who)
	effort.Attempts += attempts
	effort.Minutes += minutes
}

func (c *Camp) effortOf(who string) *Effort {
	for i := range c.Spent {
		if c.Spent[i].Who == who {
			return &c.Spent[i]
		}
	}
	c.Spent = append(c.Spent, Effort{Who: who})
	return &c.Spent[len(c.Spent)-1]
}
