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
	// Since is the entry that made their sheet, or 0 if they have none.
	Since int

	Weapon      rules.Weapon
	WeaponName  string
	NightVision bool
	// These are for the AD&D systems. Slots is in the hunting proficiency.
	Slots, Wis, Dex, AC5 int
	Percentile           percentile.Sheet
	Job                  Job
	Forager, Fisher, Net bool
	// Bears is how many hungry days the hunter can go.
	Bears int
	// These are person-days and gallons, each day.
	ConjuresFood, ConjuresWater int
}

// A Group is hunters who go out together, in party order.
type Group []*Hunter

// CanSee reports whether the hunter has light enough to hunt by.
func (h *Hunter) CanSee(scene rules.Scene) bool { return !scene.Dark() || h.NightVision }
