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
	attemptBy := hunt.System.Forecaster(r, every, hunt)
	groups := forEachGroup(hunt, func(g Group) *odds.Group { return odds.NewGroup(every, attemptBy(g)) })
	o = odds.Of(every, hunt.Plan, groups)
	return o, !every.Exhausted()
}

// MeanFood is the listed food that one attempt by each of a hunt's groups gives on average.
func (r *Rules) MeanFood(hunt *Hunt) []float64 {
	attemptBy := hunt.System.Forecaster(r, dice.NewEnumerator(oddsBudget), hunt)
	return forEachGroup(hunt, func(g Group) float64 { return attemptBy(g).MeanFood() })
}

// MeanFoodAlone is [Rules.MeanFood] for hunters who each go out alone.
func (r *Rules) MeanFoodAlone(hunt Hunt, hunters Group) []float64 {
	hunt.Groups = hunters.Apart()
	return r.MeanFood(&hunt)
}

// Apart puts each hunter in a group of their own.
func (g Group) Apart() []Group { return slices.Collect(slices.Chunk(g, 1)) }

// forEachGroup works something out for each of a hunt's groups, and only once for those that hunt alike.
func forEachGroup[T any](hunt *Hunt, workOut func(Group) T) []T {
	all := make([]T, len(hunt.Groups))
	for i, group := range hunt.Groups {
		alike := slices.IndexFunc(hunt.Groups[:i], group.huntsLike)
		if alike >= 0 {
			all[i] = all[alike]
		} else {
			all[i] = workOut(group)
		}
	}
	return all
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
