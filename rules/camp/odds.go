package camp

import (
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
