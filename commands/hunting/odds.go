package hunting

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
)

// oddsBudget is the most work for one way to split the party, in rolls: about twice what the
// printed rules can need.
const oddsBudget = 20_000_000

// Odds declares /odds.
func (s Systems) Odds() *call.Command {
	return &call.Command{
		Name: "odds", Summary: "See the exact odds of a hunt, and the best way to split the party",
		Options: append(s.partyOptions(), call.Modifier), Rolls: true, Discreet: true, Lane: call.Calculations, Reads: s.odds,
	}
}

// A way is one way to send the party out. options are what /forage-hunt needs to be told for it.
type way struct {
	label   string
	options map[string]string
	outing  *Outing
	odds.Odds
}

func (s Systems) odds(c *call.Call) (r reply.Reply, err error) {
	asParty := party.Names.Typed(c) || party.Size.Typed(c) || Split.Typed(c)
	var groups []party.Group
	var away []string
	if asParty {
		groups, away, err = party.Many(c)
	} else {
		groups = []party.Group{{nil}}
		groups[0][0], err = party.One(c)
	}
	if err != nil {
		return r, err
	}
	o, err := s.muster(c, groups, away, false)
	if err != nil {
		return r, err
	}
	ways, asked, err := o.ways(c)
	if err != nil {
		return r, err
	}
	forecast, exact := o.reckon(c, ways)
	if !exact {
		return r, reply.Refuse("That has too many possibilities to work out exactly. Ask about fewer `attempts` or hunters, or leave out `missiles` or `enough`.")
	}

	goal := goalOf(o.Plan, ways)
	best := slices.MaxFunc(ways, func(a, b *way) int { return int(1e9*goal.of(a) - 1e9*goal.of(b)) })
	if len(ways) > 1 {
		r = o.compare(ways, best, goal)
	} else {
		r = tellOne(asked, goal)
	}
	r.Scene = slices.Concat([]string{DescribeScene(o.Scene) + ". " + prose.Count(o.Plan.Attempts, "attempt") + "."}, r.Scene)
	r.Result = resultOf(asked, best, o.Plan)
	if forecast.Remark != "" {
		r.Next = append(r.Next, forecast.Remark)
	}
	if forecast.ForGM != "" {
		r.Private, r.ForGM = true, []string{forecast.ForGM}
	}
	if c.IsGM() && best.Game > 0 {
		r.Buttons = []reply.Button{runButton(c, best, asParty, len(ways) > 1)}
	}
	return r, nil
}

// reckon works out each way's odds, side by side. It reports whether all kept within the budget.
func (o *Outing) reckon(c *call.Call, ways []*way) (forecast Forecast, exact bool) {
	var working sync.WaitGroup
	enumerators, panics := make([]*dice.Enumerator, len(ways)), make([]any, len(ways))
	for i, w := range ways {
		enumerators[i] = dice.NewEnumerator(oddsBudget)
		forecast = o.System.Forecast(c, o.Scene, enumerators[i])
		var attempts []odds.Attempt
		for _, group := range w.outing.Groups {
			attempts = append(attempts, forecast.Attempt(group))
		}
		working.Go(func() {
			defer func() { panics[i] = recover() }()
			w.Odds = odds.Of(enumerators[i], o.Plan, attempts)
		})
	}
	working.Wait()
	if panicked := cmp.Or(panics...); panicked != nil {
		panic(panicked) // here it fails one command; in its own goroutine it would end the process
	}
	return forecast, !slices.ContainsFunc(enumerators, (*dice.Enumerator).Exhausted)
}

// ways lists the distinct ways to split the party, and which of them was asked for.
func (o *Outing) ways(c *call.Call) (ways []*way, asked *way, err error) {
	split := o.askedSplit(c)
	asked = &way{label: "As grouped"}
	if asked.outing, err = o.Divide(c, split); err != nil || o.System.Solo {
		return []*way{asked}, asked, err
	}
	merged := *o
	merged.going = []party.Group{slices.Concat(o.going...)}
	for _, split := range []string{Together, Pairs, Alone} {
		w := &way{label: SplitLabel(split), options: map[string]string{Split.Name: split}}
		if list := party.Names.Value(c); len(o.going) > 1 {
			w.options[party.Names.Name] = strings.ReplaceAll(list, ";", ",")
		}
		if w.outing, err = merged.Divide(c, split); err == nil && !slices.ContainsFunc(ways, w.sameAs) {
			ways = append(ways, w)
		}
	}
	if i := slices.IndexFunc(ways, asked.sameAs); i >= 0 {
		return ways, ways[i], nil
	}
	return append(ways, asked), asked, nil
}

// SplitLabel names a split for a heading or a button.
func SplitLabel(split string) string {
	return prose.If(split == Pairs, "In pairs", prose.Capital(split))
}

func (w *way) sameAs(other *way) bool {
	return slices.EqualFunc(w.outing.Groups, other.outing.Groups, slices.Equal)
}

func runButton(c *call.Call, best *way, asParty, compared bool) reply.Button {
	button := reply.Button{Label: "Hunt", Command: "forage-hunt", Options: c.Again(), Group: "run", For: reply.MakerOrGM, Style: reply.Primary}
	if compared {
		button.Label += " " + strings.ToLower(best.label)
		maps.Copy(button.Options, best.options)
	}
	if hunter := best.outing.Groups[0][0]; !asParty && !Enough.Typed(c) {
		button.Command, button.Options = "hunt", best.outing.again(c, "hunt")
	} else if !asParty && hunter.Saved {
		button.Options[party.Names.Name] = hunter.Name
	} else if !asParty {
		button.Options[party.Size.Name] = "1"
	}
	return button
}

func resultOf(asked, best *way, plan rules.Plan) []byte {
	result := struct {
		Game     float64  `json:"p_game"`
		Kill     float64  `json:"p_kill"`
		Injury   float64  `json:"p_injury"`
		MeanFood float64  `json:"mean_food"`
		Enough   *float64 `json:"p_enough,omitempty"`
		Best     string   `json:"best,omitempty"`
	}{Game: asked.Game, Kill: asked.Kill, Injury: asked.Injury, MeanFood: asked.MeanFood, Best: best.options[Split.Name]}
	if plan.Enough != rules.Unlimited {
		result.Enough = &asked.Enough
	}
	return reply.ResultOf(result)
}

// A goal is what makes one way better than another.
type goal struct {
	title string
	of    func(*way) float64
	say   func(float64) string
	// isChance is false for an amount, whose bars are drawn against the largest.
	isChance bool
	enough   int
}

func meanFood(food float64) string { return fmt.Sprintf("%.1f person-days", food) }

func goalOf(plan rules.Plan, ways []*way) goal {
	switch {
	case plan.Enough != rules.Unlimited && slices.ContainsFunc(ways, func(w *way) bool { return w.Enough > 1e-9 }):
		return goal{"Chance of " + prose.Food(plan.Enough), func(w *way) float64 { return w.Enough }, prose.Percent, true, plan.Enough}
	case slices.ContainsFunc(ways, func(w *way) bool { return w.MeanFood > 0 }):
		return goal{"Food on average", func(w *way) float64 { return w.MeanFood }, meanFood, false, plan.Enough}
	}
	return goal{"Chance of game", func(w *way) float64 { return w.Game }, prose.Percent, true, plan.Enough}
}
