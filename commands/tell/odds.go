package tell

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/odds"
)

// A Question is the ways to send a party out, with the odds of each.
type Question struct {
	Ways []Way
	// Asked is the place among them of the way that was typed.
	Asked int
	// Party describes everyone who could go, and InCamp those who stay behind however it splits.
	Party   string
	InCamp  []string
	Errands []camp.Errand
	Land    camp.Land
	Grounds camp.Grounds
	// Workers have what each job is worth to each of the party.
	Workers []camp.Worker
}

// A Way is one way to send the party out. Split is what a command would be told for it, if anything.
type Way struct {
	Hunt         *camp.Hunt
	Label, Split string
	InCamp       []string
	Odds         odds.Odds
}

// Odds answers a question, and gives the place of the best way.
func Odds(v *prose.Voice, q Question) (r reply.Reply, best int) {
	var all []odds.Odds
	for _, w := range q.Ways {
		all = append(all, w.Odds)
		for _, group := range w.Hunt.Groups {
			restsOnAnyOutcome(v, w.Hunt, group)
		}
	}
	hunt := q.Ways[q.Asked].Hunt
	g := goalOf(hunt.Plan, all)
	best = g.best(all)
	if len(q.Ways) > 1 {
		r = q.compare(all, best, g)
	} else {
		r = q.Ways[0].alone(g)
	}
	r.Caption = []string{prose.Scene(hunt.Scene)}
	if slices.ContainsFunc(all, func(o odds.Odds) bool { return o.Game > 0 }) {
		r.Next = append(r.Next, Systems[hunt.System].OddsRemark)
	}
	for _, errand := range q.Errands {
		r.Scene = append(r.Scene, errand.Hunter.Name+prose.If(errand.Fishes(), " fishes instead", " forages instead"))
	}
	if advice := adviseJobs(q.Workers); len(advice) > 0 {
		restsOnJobs(v, hunt, q.Land.Fishing, q.Workers)
		r.Next = append(r.Next, advice...)
	}
	r.Result = q.Ways[q.Asked].result(q.Ways[best])
	r.ForGM = HiddenGrounds(q.Grounds)
	return r, best
}

type oddsResult struct {
	Game     float64  `json:"p_game"`
	Kill     float64  `json:"p_kill"`
	Injury   float64  `json:"p_injury"`
	MeanFood float64  `json:"mean_food"`
	Enough   *float64 `json:"p_enough,omitempty"`
	Best     string   `json:"best,omitempty"`
}

func (w Way) result(best Way) []byte {
	asked := w.Odds
	result := oddsResult{
		Game:     asked.Game,
		Kill:     asked.Kill,
		Injury:   asked.Injury,
		MeanFood: asked.MeanFood,
		Best:     best.Split,
	}
	if w.Hunt.Plan.Enough != rules.Unlimited {
		result.Enough = &asked.Enough
	}
	return reply.ResultOf(result)
}

func (w Way) alone(g goal) reply.Reply {
	o := w.Odds
	headline := prose.Percent(o.Kill) + " chance of a kill"
	switch {
	case o.Game == 0:
		headline = "no chance of game"
	case o.Kill == 0:
		headline = prose.Percent(o.Game) + " chance of game"
	case g.enough != rules.Unlimited:
		headline = prose.Percent(o.Enough) + " chance of " + prose.Food(g.enough)
	}
	return reply.Reply{
		Outcome:  subjectOf(w.Hunt) + ": " + headline,
		Scene:    w.InCamp,
		Sections: []reply.Section{reply.List("", prose.Capital(g.figures(o)))},
		Chart:    &reply.Chart{Title: "Chances", Bars: g.chances(o)},
	}
}

func (q Question) compare(all []odds.Odds, best int, g goal) reply.Reply {
	r := reply.Reply{
		Scene: append([]string{q.Party}, q.InCamp...),
		Chart: &reply.Chart{Title: g.title},
	}
	measure := prose.If(g.isAmount, "on average", strings.ToLower(g.title))
	r.Outcome = fmt.Sprintf("Best to hunt %s: %s %s", strings.ToLower(q.Ways[best].Label), g.say(all[best]), measure)
	if all[best].Game == 0 {
		r.Outcome = "No chance of game, however the party splits"
	}
	for i, w := range q.Ways {
		bar := reply.Bar{Label: w.Label, Value: g.say(all[i]), Length: g.of(all[i])}
		bar.Best = i == best && all[i].Game > 0
		if g.isAmount {
			bar.Length /= g.of(all[best])
		}
		r.Chart.Bars = append(r.Chart.Bars, bar)
		line := reply.Line{Icon: reply.Shot, Text: w.Label + ": " + g.figures(all[i])}
		if bar.Best {
			line.Icon = reply.Pass
		}
		leftByThisSplit := w.InCamp[len(q.InCamp):]
		r.Sections = append(r.Sections, reply.Section{Lines: []reply.Line{line}}, reply.List("", leftByThisSplit...))
	}
	return r
}
