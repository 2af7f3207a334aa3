package hunting

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/scene"
	"huntbot/rules"
	"huntbot/rules/odds"
)

func (q question) tell(a answer, v *call.Voice) (r reply.Reply) {
	all := a.ways
	for _, w := range q.ways {
		for _, group := range w.Hunt.Groups {
			q.restsOnAnyOutcome(v.Notes, &w.Hunt, group)
		}
	}
	g := goalOf(q.Hunt.Plan, all)
	best := g.best(all)
	if len(q.ways) > 1 {
		r = q.compare(all, best, g)
	} else {
		r = q.ways[0].tellAlone(all[0], g)
	}
	r.Caption = []string{scene.Describe(q.Hunt.Scene)}
	r.Next = append(r.Next, q.System.OddsRemark)
	for _, errand := range q.errands {
		r.Scene = append(r.Scene, errand.Hunter.Name+prose.If(errand.Fishes(), " fishes instead", " forages instead"))
	}
	if advice := adviseJobs(a.workers); len(advice) > 0 {
		q.RestsOnJobs(v.Notes, q.land.Water, a.workers)
		r.Next = append(r.Next, advice...)
	}
	r.Result = q.result(all[q.asked], q.ways[best])
	r.ForGM = q.Grounds.ForGM()
	r.Private = q.Grounds.Hidden || q.private
	if !q.charted {
		r.Chart = nil
	}
	if all[best].Game == 0 || q.private {
		return r
	}
	if q.forGM {
		r.Buttons = append(r.Buttons, q.huntButton(q.ways[best]))
	}
	if !q.charted {
		r.Buttons = append(r.Buttons, q.chartButton())
	}
	return r
}

// chartButton asks the same question again, for the same hunter, whoever presses it.
func (q question) chartButton() reply.Button {
	options := q.Typed.Again()
	options[chart.Name] = call.Yes
	options[call.Private.Name] = call.Yes
	return reply.Button{
		Label:   "Chart",
		Command: oddsCommand,
		Options: options,
		Group:   reply.LookGroup,
		For:     reply.AnyoneForMaker,
	}
}

func (q question) huntButton(best way) reply.Button {
	button := reply.Button{
		Label:   "Hunt",
		Command: partyCommand,
		Options: q.Typed.Again(),
		Group:   "run",
		For:     reply.MakerOrGM,
		Style:   reply.Primary,
	}
	if len(q.ways) > 1 {
		button.Label += " " + strings.ToLower(best.label)
		maps.Copy(button.Options, best.options)
	}
	switch hunter := q.Members[0]; {
	case q.asParty:
	case !Enough.In(q.Typed):
		button.Command = huntCommand
		button.Options = q.again(huntCommand)
	case hunter.Kind == party.Saved:
		button.Options[party.List.Name] = hunter.Name
	default:
		button.Options[party.Size.Name] = "1"
	}
	return button
}

type oddsResult struct {
	Game     float64  `json:"p_game"`
	Kill     float64  `json:"p_kill"`
	Injury   float64  `json:"p_injury"`
	MeanFood float64  `json:"mean_food"`
	Enough   *float64 `json:"p_enough,omitempty"`
	Best     string   `json:"best,omitempty"`
}

func (q question) result(asked odds.Odds, best way) []byte {
	result := oddsResult{
		Game:     asked.Game,
		Kill:     asked.Kill,
		Injury:   asked.Injury,
		MeanFood: asked.MeanFood,
		Best:     best.options[Split.Name],
	}
	if q.Hunt.Plan.Enough != rules.Unlimited {
		result.Enough = &asked.Enough
	}
	return reply.ResultOf(result)
}

func (w way) tellAlone(o odds.Odds, g goal) reply.Reply {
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
		Outcome:  w.Subject() + ": " + headline,
		Scene:    w.inCamp,
		Sections: []reply.Section{reply.List("", prose.Capital(g.figures(o)))},
		Chart:    &reply.Chart{Title: "Chances", Bars: g.chances(o)},
	}
}

func (q question) compare(all []odds.Odds, best int, g goal) reply.Reply {
	r := reply.Reply{
		Scene: append([]string{slices.Concat(q.asGrouped...).Describe()}, q.inCamp...),
		Chart: &reply.Chart{Title: g.title},
	}
	measure := prose.If(g.isAmount, "on average", strings.ToLower(g.title))
	r.Outcome = fmt.Sprintf("Best to hunt %s: %s %s", strings.ToLower(q.ways[best].label), g.say(all[best]), measure)
	if all[best].Game == 0 {
		r.Outcome = "No chance of game, however the party splits"
	}
	for i, w := range q.ways {
		bar := reply.Bar{Label: w.label, Value: g.say(all[i]), Length: g.of(all[i])}
		bar.Best = i == best && all[i].Game > 0
		if g.isAmount {
			bar.Length /= g.of(all[best])
		}
		r.Chart.Bars = append(r.Chart.Bars, bar)
		line := reply.Line{Icon: reply.Shot, Text: w.label + ": " + g.figures(all[i])}
		if bar.Best {
			line.Icon = reply.Pass
		}
		leftByThisSplit := w.inCamp[len(q.inCamp):]
		r.Sections = append(r.Sections, reply.Section{Lines: []reply.Line{line}}, reply.List("", leftByThisSplit...))
	}
	return r
}
