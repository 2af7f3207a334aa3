// Package trail is tracking by secondary skill, as allowed by Sage Advice.
package trail

import (
	"huntbot/rules"
	"huntbot/rules/dice"
)

// Tables is every number of the rule. GMChance is what a GM may set in place of the others.
type Tables struct {
	Assumed  Assumed    `yaml:"assumed"`
	Hunter   int        `yaml:"hunter" range:"0 100"`
	Forester int        `yaml:"forester" range:"0 100"`
	Trapper  int        `yaml:"trapper" range:"0 100"`
	Indoors  int        `yaml:"indoors" range:"0 100"`
	GMChance rules.Span `yaml:"gm_chance"`
	Races    []string   `yaml:"races" range:"1 20" text:"words"`
}

// Assumed is the tracker who gave no details.
type Assumed struct {
	Skill string `yaml:"skill" oneof:"hunter forester trapper"`
	Race  string `yaml:"race"`
}

// Skills are the secondary skills that can track.
var Skills = []string{"hunter", "forester", "trapper"}

// Chance is the percent chance outdoors for a secondary skill.
func (t *Tables) Chance(skill string) int {
	return map[string]int{"hunter": t.Hunter, "forester": t.Forester, "trapper": t.Trapper}[skill]
}

// Follow rolls to keep to the trail.
func Follow(d dice.Dice, chance int) dice.Test { return dice.AtMost(d, "trail", 100, chance) }
