package camp

import (
	"slices"

	"huntbot/rules/dice"
	"huntbot/rules/odds"
)

// oddsBudget is the most work for one hunt's odds, in rolls: about twice what the printed rules can need.
const oddsBudget = 20_000_000

// Odds works out what a hunt may come to, without playing it. It reports false if that is too much work.
func (r *Rules) Odds(hunt *Hunt) (o odds.Odds, exact bool) {
	every := dice.NewEnumerator(oddsBudget)
	o = odds.Of(every, hunt.Plan, r.forecast(every, hunt))
	return o, !every.Exhausted()
}

// MeanFood is the listed food that one attempt by each of a hunt's groups gives on average.
func (r *Rules) MeanFood(hunt *Hunt) (means []float64) {
	for _, group := range r.forecast(dice.NewEnumerator(oddsBudget), hunt) {
		means = append(means, group.MeanFood())
	}
	return means
}

// MeanFoodAlone is [Rules.MeanFood] for hunters who each go out alone.
func (r *Rules) MeanFoodAlone(hunt Hunt, hunters Group) []float64 {
	hunt.Groups = hunters.Apart()
	return r.MeanFood(&hunt)
}

// Apart puts each hunter in a group of their own.
func (g Group) Apart() []Group { return slices.Collect(slices.Chunk(g, 1)) }

// forecast enumerates an attempt by each group, and only once for groups that hunt alike.
func (r *Rules) forecast(every *dice.Enumerator, hunt *Hunt) []*odds.Group {
	attemptBy := hunt.System.Forecaster(r, every, hunt)
	groups := make([]*odds.Group, len(hunt.Groups))
	for i, group := range hunt.Groups {
		alike := slices.IndexFunc(hunt.Groups[:i], group.huntsLike)
		if alike >= 0 {
			groups[i] = groups[alike]
		} else {
			groups[i] = odds.NewGroup(attemptBy(group))
		}
	}
	return groups
}

// huntsLike reports whether two groups' attempts have the same odds, in any system.
func (g Group) huntsLike(other Group) bool {
	return slices.EqualFunc(g, other, func(a, b *Hunter) bool {
		return a.WSG() == b.WSG() && a.Percentile == b.Percentile
	})
}

// HasAChance reports whether any of a hunt's groups would roll at all.
func (r *Rules) HasAChance(hunt *Hunt) bool {
	mayFindGame := func(g Group) bool { return hunt.ChanceOfGame(r, g).Total() > 0 }
	return hunt.System != WSG || slices.ContainsFunc(hunt.Groups, mayFindGame)
}
