// Package oa is hunting by AD&D Oriental Adventures: a check to get within bowshot, after which
// the table plays out the shot.
package oa

import (
	"huntbot/rules"
	"huntbot/rules/dice"
)

// Tables is every number and switch of the system.
type Tables struct {
	Assumed        Assumed    `yaml:"assumed"`
	Minutes        int        `yaml:"minutes" range:"1 1440"`
	Target         int        `yaml:"target" range:"1 20"`
	Direction      string     `yaml:"direction" oneof:"under over"`
	ToHit          int        `yaml:"to_hit" range:"-20 20"`
	SurpriseRounds int        `yaml:"surprise_rounds" range:"0 10"`
	UnknownSize    rules.Size `yaml:"unknown_size" oneof:"S M L"`
}

// Assumed is the sheet of a hunter who gave no numbers.
type Assumed struct {
	Slots int `yaml:"proficiency" range:"0 5"`
}

// A Hunter is what the system needs of a sheet.
type Hunter struct {
	Weapon rules.Weapon
	Slots  int
}

// CanLead reports whether the hunter can make a group's check.
func (h Hunter) CanLead() bool { return h.Slots > 0 && h.Weapon.Missile() }

// RollsUnder reports whether low faces succeed.
func (t *Tables) RollsUnder() bool { return t.Direction == "under" }

// An Approach is a group's one check. Yards is 0 if it failed.
type Approach struct {
	dice.Test
	Yards int
}

// Stalk gets the group within the long range of its longest-ranged weapon, or does not.
func (t *Tables) Stalk(d dice.Dice, group []Hunter, modifier int) Approach {
	var a Approach
	if t.RollsUnder() {
		a.Test = dice.AtMost(d, "hunting", 20, t.Target+modifier)
	} else {
		a.Test = dice.AtLeast(d, "hunting", 20, t.Target-modifier)
	}
	for _, hunter := range group {
		if a.Passed && hunter.Weapon.Missile() {
			a.Yards = max(a.Yards, hunter.Weapon.Yards)
		}
	}
	return a
}

// Yield is what the approach came to. Nothing is killed yet.
func (a Approach) Yield() rules.Yield { return rules.Yield{Found: a.Passed} }
