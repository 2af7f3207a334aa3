package hunting

import (
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
)

// chances lists a way's odds as bars.
func chances(w *way, g goal) []reply.Bar {
	bar := func(label string, p float64) reply.Bar {
		return reply.Bar{Label: label, Value: prose.Percent(p), Length: p}
	}
	bars := []reply.Bar{bar("Game", w.Game), bar("Kill", w.Kill), bar("Injury", w.Injury)}
	if g.enough != rules.Unlimited {
		bars = append(bars, bar(prose.Food(g.enough), w.Enough))
	}
	return bars
}

func figures(title string, w *way, g goal, camp ...string) reply.Section {
	if w.Game == 0 && w.Injury == 0 {
		return reply.List(title, "No chance of game")
	}
	var parts []string
	for _, bar := range chances(w, g) {
		parts = append(parts, strings.ToLower(bar.Label)+prose.If(len(parts) == 3, ": ", " ")+bar.Value)
	}
	return reply.List(title, append([]string{prose.Capital(strings.Join(parts, ", ")), meanFood(w.MeanFood) + " on average"}, camp...)...)
}

func tellOne(w *way, g goal) reply.Reply {
	headline := prose.Percent(w.Kill) + " chance of a kill"
	switch {
	case w.Game == 0:
		headline = "no chance of game"
	case w.Kill == 0:
		headline = prose.Percent(w.Game) + " chance of game"
	case g.enough != rules.Unlimited:
		headline = prose.Percent(w.Enough) + " chance of " + prose.Food(g.enough)
	}
	return reply.Reply{
		Outcome:  w.outing.Subject() + ": " + headline,
		Scene:    w.outing.Camp,
		Sections: []reply.Section{figures("", w, g)},
		Chart:    &reply.Chart{Title: "Chances", Bars: chances(w, g)},
	}
}

func (o *Outing) compare(ways []*way, best *way, g goal) reply.Reply {
	r := reply.Reply{
		Scene: append([]string{slices.Concat(o.going...).Describe()}, o.Camp...),
		Chart: &reply.Chart{Title: g.title},
	}
	r.Outcome = "Best to hunt " + strings.ToLower(best.label) + ": " + g.say(g.of(best)) + prose.If(g.isChance, " "+strings.ToLower(g.title), " on average")
	if best.Game == 0 {
		r.Outcome = "No chance of game, however the party splits"
	}
	for _, w := range ways {
		length := g.of(w)
		if !g.isChance {
			length /= g.of(best)
		}
		r.Sections = append(r.Sections, figures(w.label, w, g, w.outing.Camp[len(o.Camp):]...))
		r.Chart.Bars = append(r.Chart.Bars, reply.Bar{Label: w.label, Value: g.say(g.of(w)), Length: length, Best: w == best && best.Game > 0})
	}
	return r
}
