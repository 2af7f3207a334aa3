package tell

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/odds"
)

// roundingError is the difference below which two chances or averages are the same.
const roundingError = 1e-9

// A goal is what makes one way better than another.
type goal struct {
	title string
	of    func(odds.Odds) float64
	// isAmount is false for a chance. An amount's bars are drawn against the largest.
	isAmount bool
	enough   int
}

func goalOf(plan rules.Plan, all []odds.Odds) goal {
	g := goal{title: "Chance of game", of: func(o odds.Odds) float64 { return o.Game }, enough: plan.Enough}
	mayGetEnough := slices.ContainsFunc(all, func(o odds.Odds) bool { return o.Enough > roundingError })
	switch {
	case plan.Enough != rules.Unlimited && mayGetEnough:
		g.title = "Chance of " + prose.Food(plan.Enough)
		g.of = func(o odds.Odds) float64 { return o.Enough }
	case slices.ContainsFunc(all, func(o odds.Odds) bool { return o.MeanFood > 0 }):
		g.title = "Food on average"
		g.of = func(o odds.Odds) float64 { return o.MeanFood }
		g.isAmount = true
	}
	return g
}

// best is the place of the best way, and the first among equals.
func (g goal) best(all []odds.Odds) (best int) {
	for i, o := range all {
		if g.of(o) > g.of(all[best])+roundingError {
			best = i
		}
	}
	return best
}

func (g goal) say(o odds.Odds) string {
	if g.isAmount {
		return meanFood(g.of(o))
	}
	return prose.Percent(g.of(o))
}

func meanFood(food float64) string { return fmt.Sprintf("%.1f person-days", food) }

// chances lists odds as bars.
func (g goal) chances(o odds.Odds) []reply.Bar {
	bar := func(label string, p float64) reply.Bar {
		return reply.Bar{Label: label, Value: prose.Percent(p), Length: p}
	}
	bars := []reply.Bar{bar("Game", o.Game), bar("Kill", o.Kill)}
	if o.Injury > 0 {
		bars = append(bars, bar("Injury", o.Injury))
	}
	if g.enough != rules.Unlimited {
		bars = append(bars, bar(prose.Food(g.enough), o.Enough))
	}
	return bars
}

// figures says all that is known of one way.
func (g goal) figures(o odds.Odds) string {
	if o.Game == 0 && o.Injury == 0 {
		return "no chance of game"
	}
	parts := []string{prose.Percent(o.Game) + " to find game"}
	if o.Kill > 0 {
		parts = append(parts, prose.Percent(o.Kill)+" to kill")
	}
	if o.Injury > 0 {
		parts = append(parts, prose.Percent(o.Injury)+" to be hurt")
	}
	if g.enough != rules.Unlimited {
		parts = append(parts, prose.Percent(o.Enough)+" to get enough")
	}
	return strings.Join(parts, ", ") + prose.If(o.MeanFood > 0, "; "+meanFood(o.MeanFood)+" on average", "")
}
