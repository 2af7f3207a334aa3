package camp

import (
	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
)

// A System is one book's way to hunt, butcher and skin.
type System interface {
	Name() string
	// Hindrance is why a group cannot hunt at all, or [Unhindered].
	Hindrance(r *Rules, group Group) Hindrance
	// Aptitude is whether a day of travel can send the hunter out alone.
	Aptitude(r *Rules, hunt *Hunt, hunter *Hunter) Aptitude
	// Minutes is how long an attempt takes.
	Minutes(r *Rules) int
	// Attempt plays one group's attempt. It reports false if the group has no chance, and rolls nothing.
	Attempt(c *Camp, d dice.Dice, hunt *Hunt, group Group, missiles int) (Attempt, bool)
	// Forecaster prepares to enumerate the attempts of a hunt's groups.
	Forecaster(r *Rules, every *dice.Enumerator, hunt *Hunt) func(Group) odds.Attempt
	// Skill is how good a hand is at a task, and Roll is their roll at it.
	Skill(r *Rules, hand *Hunter, task Task) int
	Roll(r *Rules, d dice.Dice, hand *Hunter, task Task, modifier int) Handiwork
	// Worth is the listed food of one animal.
	Worth(r *Rules, animal rules.Animal) int
}

// Systems lists the rule systems. The first is assumed.
var Systems = []System{WSG, OA, Percentile}

// SystemNamed finds a system, or else gives the assumed one.
func SystemNamed(name string) System {
	for _, system := range Systems {
		if system.Name() == name {
			return system
		}
	}
	return Systems[0]
}

// A Hindrance is why a group cannot hunt.
type Hindrance int

// The hindrances.
const (
	Unhindered Hindrance = iota
	NoWeapon
	NoMissileWeapon
	TooLight
	NoProficiency
)
