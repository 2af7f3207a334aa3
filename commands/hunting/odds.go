package hunting

import (
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
)

const oddsCommand = "odds"

// chart is off unless asked for, as a picture costs Discord's reader a screen and the bot forty hunts.
var chart = call.NewFlag(call.Option{Name: "chart", Help: "Add a picture of the odds", Evident: true})

// Odds declares /odds.
func (s Systems) Odds() *call.Command {
	return &call.Command{
		Name:     oddsCommand,
		Summary:  "See the exact odds of a hunt, and the best way to split the party",
		Options:  slices.Concat(partyOptions, []call.Declared{call.Modifier, chart, call.Private}),
		Rolls:    true,
		Discreet: true,
		Lane:     call.LongJobs,
		Reads:    call.Steps(s.askOdds, question.play, question.tell),
	}
}

// A question is the ways to send a party out whose odds are wanted.
type question struct {
	*Outing
	ways []way
	// asked is the place among them of the way that was typed.
	asked   int
	asParty bool
	forGM   bool
	charted bool
	private bool
	land    camp.Land
}

// A way is one way to send the party out. options are what /forage-hunt needs to be told for it.
type way struct {
	*Outing
	label   string
	options map[string]string
}

func (s Systems) askOdds(in call.Input, state *saved.Camp) (q question, err error) {
	q.forGM = in.Asker.GM
	q.charted = in.Asker.Host // a terminal's chart is only text
	if chart.In(in.Typed) {
		q.charted = chart.On(in.Typed)
	}
	q.asParty = party.List.In(in.Typed) || party.Size.In(in.Typed) || Split.In(in.Typed)
	who := oneHunter
	if q.asParty {
		who = party.Muster.Many
	}
	q.Outing, err = s.askOuting(in, state, who)
	if err != nil {
		return q, err
	}
	q.private = call.Private.On(in.Typed)
	q.Typed = in.Typed.Again() // a button repeats the question, and not how it was shown
	delete(q.Typed, chart.Name)
	delete(q.Typed, call.Private.Name)
	in.Notes.Ignore(game)
	if q.System.ByGrounds {
		q.UseGrounds(scene.KnownGrounds(in))
	}
	q.land = q.landOf(in, state)
	asked, err := q.Divide(q.askedSplit(in.Notes))
	if err != nil {
		return q, err
	}
	if asked.Size() == 0 {
		return q, reply.Refuse("Nobody on the roster hunts here: they would all gather. " +
			"Name some in `hunters`, or see what they find with `/plan`.")
	}
	if !q.System.Solo {
		q.ways = q.splits()
	}
	q.asked = slices.IndexFunc(q.ways, asked.isGroupedAs)
	if q.asked < 0 {
		q.asked = len(q.ways)
		q.ways = append(q.ways, way{Outing: asked, label: "As grouped"})
	}
	return q, nil
}

// splits lists the distinct ways to split the whole party.
func (o *Outing) splits() (ways []way) {
	merged := *o
	merged.asGrouped = []party.Group{slices.Concat(o.asGrouped...)}
	for _, split := range []string{together, Pairs, Alone} {
		divided, err := merged.Divide(split)
		if err != nil || divided.Size() == 0 {
			continue
		}
		if slices.ContainsFunc(ways, divided.isGroupedAs) {
			continue
		}
		options := map[string]string{Split.Name: split}
		if len(o.asGrouped) > 1 {
			options[party.List.Name] = strings.ReplaceAll(party.List.Value(o.Typed), ";", ",")
		}
		ways = append(ways, way{Outing: divided, label: SplitLabel(split), options: options})
	}
	return ways
}

func (o *Outing) isGroupedAs(w way) bool {
	return slices.EqualFunc(o.Hunt.Groups, w.Hunt.Groups, slices.Equal)
}

// An answer is the odds of each way, and what each job is worth to each member.
type answer struct {
	ways    []odds.Odds
	workers []camp.Worker
}

func (q question) play(c *camp.Camp, _ dice.Dice) (answer, error) {
	all := make([]odds.Odds, len(q.ways))
	exact := make([]bool, len(q.ways))
	call.SideBySide(len(q.ways), func(i int) { all[i], exact[i] = c.Rules.Odds(&q.ways[i].Hunt) })
	if slices.Contains(exact, false) {
		return answer{}, reply.Refuse("That has too many possibilities to work out exactly. " +
			"Ask about fewer `attempts` or hunters, or leave out `missiles` or `enough`.")
	}
	if q.System.LeavesTheShot { // there is no food to compare
		return answer{ways: all}, nil
	}
	hunters := slices.Concat(q.asGrouped...).Hunters()
	return answer{ways: all, workers: c.Appraise(q.land, hunters, q.meanFoodAlone(&c.Rules, hunters, all))}, nil
}

// meanFoodAlone has been worked out already if one of the ways sends everyone out alone.
func (q question) meanFoodAlone(tables *camp.Rules, hunters camp.Group, all []odds.Odds) []float64 {
	for i, w := range q.ways {
		if slices.EqualFunc(w.Hunt.Groups, hunters.Apart(), slices.Equal) {
			return all[i].AttemptFood
		}
	}
	return tables.MeanFoodAlone(q.land.Hunt, hunters)
}
