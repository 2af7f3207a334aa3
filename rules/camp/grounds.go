package camp

import (
	"slices"

	"huntbot/rules/dice"
	"huntbot/rules/percentile"
)

// A Survey is what is known of the hunting grounds: the ids that have had their try, and what the tries have told.
type Survey struct{ Tried, Told []string }

func (s Survey) clone() Survey {
	return Survey{Tried: slices.Clone(s.Tried), Told: slices.Clone(s.Told)}
}

// HasTried reports whether the hunter or their player has had their one try.
func (s Survey) HasTried(h *Hunter) bool {
	return slices.ContainsFunc(h.CountsAgainst(), func(who string) bool { return slices.Contains(s.Tried, who) })
}

// ScoutingSkill is the skill to identify hunting grounds.
func (r *Rules) ScoutingSkill(h *Hunter) int {
	return r.Percentile.PairSkill(h.Percentile.Per, h.Percentile.Know, h.Percentile.Rank)
}

// Scout is a hunter's one try at identifying the grounds.
func (c *Camp) Scout(d dice.Dice, h *Hunter, modifier int) percentile.Roll {
	roll := c.Rules.Percentile.Roll(d, "identify grounds", percentile.Bonus{Skill: c.Rules.ScoutingSkill(h), Modifier: modifier})
	c.Survey.Tried = append(c.Survey.Tried, h.CountsAgainst()...)
	c.Survey.Told = append(c.Survey.Told, roll.Band.Tells)
	return roll
}
