package camp

import (
	"cmp"
	"slices"

	"huntbot/rules/dice"
	"huntbot/rules/percentile"
)

// Grounds are how good the hunting is. They are Hidden from when a GM sets them, even to decent, until someone identifies them.
type Grounds struct {
	Quality  string
	Modifier int
	Hidden   bool
}

// SetGrounds gives the party new hunting grounds, which nobody has tried.
func (c *Camp) SetGrounds(quality string) {
	c.Grounds = quality
	c.GroundsSet = c.Entry
	c.Tried.Clear()
	c.Told.Clear()
}

// TrueGrounds gives the grounds as they are, whatever the party knows.
func (c *Camp) TrueGrounds() Grounds {
	g := Grounds{Quality: cmp.Or(c.Grounds, percentile.Decent)}
	g.Modifier = c.Rules.Percentile.Grounds.Of(g.Quality)
	g.Hidden = c.Grounds != "" && *c.Told.Of(percentile.TellsQuality) == 0
	return g
}

// HasTried reports whether the hunter or their player has had their one try at the grounds.
func (c *Camp) HasTried(h *Hunter) bool {
	return slices.ContainsFunc(h.CountsAgainst(), func(who string) bool { return *c.Tried.Of(who) > 0 })
}

// ScoutingSkill is the skill to identify hunting grounds.
func (r *Rules) ScoutingSkill(h *Hunter) int {
	return r.Percentile.PairSkill(h.Percentile.Per, h.Percentile.Know, h.Percentile.Rank)
}

// Scout is a hunter's one try at identifying the grounds.
func (c *Camp) Scout(d dice.Dice, h *Hunter, modifier int) percentile.Roll {
	roll := c.Rules.Percentile.Roll(d, "identify grounds", percentile.Bonus{Skill: c.Rules.ScoutingSkill(h), Modifier: modifier})
	for _, who := range h.CountsAgainst() {
		*c.Tried.Of(who) += 1
	}
	*c.Told.Of(roll.Band.Tells) += 1
	return roll
}
