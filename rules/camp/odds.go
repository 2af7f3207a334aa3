package camp

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
)

// oddsBudget is the most work for one hunt's odds, in rolls: about twice what the printed rules can need.
const oddsBudget = 20_000_000

// Odds works out what a hunt may come to, without playing it. It reports false if that is too much work.
func (r *Rules) Odds(hunt *Hunt) (o odds.Odds, exact bool) {
	every := dice.NewEnumerator(oddsBudget)
	forecast := hunt.System.Forecaster(r, every, hunt)
	var attempts []odds.Attempt
	for _, group := range hunt.Groups {
		attempts = append(attempts, forecast(group))
	}
	o = odds.Of(every, hunt.Plan, attempts)
	return o, !every.Exhausted()
}

// MeanFood is the listed food that one attempt by each of a hunt's groups gives on average.
func (r *Rules) MeanFood(hunt *Hunt) []float64 {
	forecast := hunt.System.Forecaster(r, dice.NewEnumerator(oddsBudget), hunt)
	means := make([]float64, len(hunt.Groups))
	for i, group := range hunt.Groups {
		if alike := slices.IndexFunc(hunt.Groups[:i], group.huntsLike); alike >= 0 {
			means[i] = means[alike]
			continue
		}
		for _, yield := range forecast(group)(rules.Unlimited).All {
			means[i] += yield.P * float64(yield.Value.Food)
		}
	}
	return means
}

func (r *Rules) meanFoodAlone(hunt Hunt, hunters Group) []float64 {
	hunt.Groups = slices.Collect(slices.Chunk(hunters, 1))
	return r.MeanFood(&hunt)
}

// huntsLike reports whether two groups' attempts have the same odds, in any system.
func (g Group) huntsLike(other Group) bool {
	return slices.EqualFunc(g, other, func(a, b *Hunter) bool { return a.WSG() == b.WSG() && a.Percentile == b.Percentile })
}

// HasAChance reports whether any of a hunt's groups would roll at all.
func (r *Rules) HasAChance(hunt *Hunt) bool {
	return hunt.System != WSG || slices.ContainsFunc(hunt.Groups, func(g Group) bool { return hunt.ChanceOfGame(r, g).Total() > 0 })
}
