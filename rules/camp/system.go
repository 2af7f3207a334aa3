package camp

import (
	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
	"huntbot/rules/sheet"
)

// A System is one book's way to hunt, butcher and skin.
type System interface {
	Name() string
	Traits() Traits
	// Reads lists what each of a hunter's attempts reads of their sheet.
	Reads(r *Rules, hunter *Hunter) []sheet.Field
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
	// SkillReads lists what that skill reads of a sheet.
	SkillReads(task Task) []sheet.Field
	// Worth is the listed food of one animal.
	Worth(r *Rules, animal rules.Animal) int
}

// Traits are what sets a system's hunts apart.
type Traits struct {
	// Title is the book's name.
	Title string
	// ByLand says that the chances depend on the terrain, which otherwise only names the animals.
	// ByTime and ByGrounds say that the time of day and the hunting grounds count.
	ByLand, ByTime, ByGrounds bool
	// Solo says that hunters never roll together.
	Solo bool
	// Volleys says that a hunt counts its missiles and its kills.
	Volleys bool
	// LeavesTheShot says that the table plays out the shot, so that a hunt brings no food by itself.
	LeavesTheShot bool
	// MayRead lists what only some outcomes read of a sheet.
	MayRead []sheet.Field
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

// The hindrances. NoMissileWeapon is where any would do, and NoHuntingWeapon where it must also be heavy enough.
const (
	Unhindered Hindrance = iota
	NoWeapon
	NoMissileWeapon
	NoHuntingWeapon
	TooLight
	NoProficiency
)
