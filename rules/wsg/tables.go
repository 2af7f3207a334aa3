// Package wsg is hunting by the AD&D Wilderness Survival Guide.
package wsg

import (
	"fmt"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// Tables is every number and switch of the system.
type Tables struct {
	Assumed          Assumed      `yaml:"assumed"`
	Minutes          int          `yaml:"minutes" range:"1 1440"`
	LeastDamage      int          `yaml:"least_damage" range:"0 100"`
	EncounterChance  rules.ByLand `yaml:"encounter_chance"`
	Time             TimesOfDay   `yaml:"time"`
	PartyPenalty     string       `yaml:"party_penalty" oneof:"cumulative flat"`
	CompanionPenalty int          `yaml:"companion_penalty" range:"0 100"`
	Proficiency      Proficiency  `yaml:"proficiency"`
	GameDie          int          `yaml:"game_die" range:"2 20"`
	Game             []Game       `yaml:"game" range:"1 20"`
	Volley           VolleyRules  `yaml:"volley"`
	Pursuit          Pursuit      `yaml:"pursuit"`
}

// Assumed is the sheet of a hunter who gave no numbers.
type Assumed struct {
	Wis   int `yaml:"wis" range:"1 50"`
	Slots int `yaml:"proficiency" range:"0 5"`
	AC5   int `yaml:"ac5" range:"1 50"`
}

// TimesOfDay adjusts the chance of game.
type TimesOfDay struct {
	Dawn  int `yaml:"dawn" range:"-100 100"`
	Day   int `yaml:"day" range:"-100 100"`
	Dusk  int `yaml:"dusk" range:"-100 100"`
	Night int `yaml:"night" range:"-100 100"`
}

func (t TimesOfDay) at(time string) int {
	switch time {
	case rules.Dawn:
		return t.Dawn
	case rules.Dusk:
		return t.Dusk
	case rules.Night:
		return t.Night
	}
	return t.Day
}

// Proficiency is the Wisdom check. Companions lists what 1, 2, 3... companions add to the die.
type Proficiency struct {
	OnTheDie          int   `yaml:"on_the_die" range:"-20 20"`
	Companions        []int `yaml:"companions" range:"0 19"`
	ExtraSlot         int   `yaml:"extra_slot" range:"-20 20"`
	HighestWisdom     int   `yaml:"highest_wisdom" range:"1 50"`
	FailsFrom         int   `yaml:"fails_from" range:"2 21"`
	FailsFromImproved int   `yaml:"fails_from_with_extra_slots" range:"2 21"`
}

// Game is a row of the table of game.
type Game struct {
	Roll   rules.Span `yaml:"roll"`
	Size   rules.Size `yaml:"size" oneof:"S M L"`
	Number dice.Expr  `yaml:"number"`
	Yards  rules.Span `yaml:"yards"`
}

// VolleyRules are the readings that shape a volley.
type VolleyRules struct {
	Die          int    `yaml:"die" range:"2 100"`
	SkilledHit   int    `yaml:"skilled_hit" range:"1 10"`
	SkillApplies string `yaml:"skill_applies_to" oneof:"shooter party"`
	EndsWhenLast string `yaml:"ends_when_last_is" oneof:"dead wounded"`
}

// largestHerd keeps a volley short enough to read and to enumerate.
const largestHerd = 50

// Check finds what is wrong between the tables' cells.
func (t *Tables) Check() []rules.Flaw {
	var flaws []rules.Flaw
	var rolls []rules.Span
	for i, game := range t.Game {
		rolls = append(rolls, game.Roll)
		row := fmt.Sprintf("game.%d", i+1)
		if game.Number.Min() < 1 || game.Number.Max() > largestHerd {
			flaws = append(flaws, rules.Flaw{Path: row + ".number", Problem: fmt.Sprintf("a herd must number 1 to %d", largestHerd)})
		}
		if game.Yards.Low < 1 {
			flaws = append(flaws, rules.Flaw{Path: row + ".yards", Problem: "the near edge must be 1 yard or more"})
		}
	}
	flaws = append(flaws, rules.Covers("game", rules.Span{Low: 1, High: t.GameDie}, rolls)...)
	flight := t.Pursuit.Panicked
	headings := []rules.Span{flight.Toward, flight.Across, flight.Away}
	return append(flaws, rules.Covers("pursuit.panicked", rules.Span{Low: 1, High: flight.Die}, headings)...)
}
