package hunting

import (
	"slices"
	"strings"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/configs/words"
	"huntbot/rules/camp"
)

const oddsName = "odds"

var (
	// chart is off unless asked for, as a picture costs Discord's reader a screen and the bot forty hunts.
	chart = engine.NewFlag(engine.Option{Name: "chart", Help: "Add a picture of the odds", Evident: true})

	oddsCommand = &engine.Command{
		Name:         oddsName,
		Summary:      "See the exact odds of a hunt, and the best way to split the party",
		Options:      slices.Concat(partyOptions, []engine.Declared{engine.Modifier, chart, engine.Private}),
		Rolls:        true,
		MayBePrivate: true,
		Lane:         engine.LongJobs,
		Reads:        engine.Calculation(askOdds, (*question).work, (*question).tell),
	}
)

// A question is the ways to send a party out whose odds are wanted.
type question struct {
	tell.Question
	outing *ask.Outing
	// rested is the camp as it is for those who have done nothing today.
	rested camp.Camp
	// typed is the question itself, without how it is to be shown.
	typed                            engine.Typed
	asParty, forGM, charted, private bool
}

func askOdds(in engine.Input) (q *question, err error) {
	q = &question{
		forGM:   in.Asker.GM,
		asParty: ask.Hunters.In(in.Typed) || ask.Size.In(in.Typed) || ask.Split.In(in.Typed),
		charted: in.Asker.Host, // a terminal's chart is only text
		private: engine.Private.On(in.Typed),
	}
	if chart.In(in.Typed) {
		q.charted = chart.On(in.Typed)
	}
	find := ask.Muster.Alone
	if q.asParty {
		find = ask.Muster.Many
	}
	q.outing, err = ask.NewOuting(in, find)
	if err != nil {
		return nil, err
	}
	q.typed = in.Typed.Again()
	delete(q.typed, chart.Name)
	delete(q.typed, engine.Private.Name)
	in.Notes.Ignore(ask.Game)
	if q.outing.Hunt.System.Traits().ByGrounds {
		q.outing.UseGrounds(ask.KnownGrounds(in))
	}
	q.Land = q.outing.Land()
	q.Grounds = q.outing.Grounds
	q.InCamp = q.outing.InCamp
	q.Errands = q.outing.Errands
	q.rested = *in.Camp
	q.rested.Spent.Clear()
	err = q.listWays()
	in.Notes.SayAllAssumed()
	if len(q.Ways) > 1 {
		in.Notes.Shown(ask.Size)
	}
	return q, err
}

// listWays lists each distinct way to split the whole party, and the way that was typed.
func (q *question) listWays() error {
	asked, err := q.outing.Divide(q.outing.AskedSplit())
	if err != nil {
		return err
	}
	if asked.Hunt.Size() == 0 {
		return reply.Refuse("Nobody on the roster hunts here: they would all gather. " +
			"Name some in `hunters`, or see what they find with `/plan`.")
	}
	merged := *q.outing
	merged.Fit = []ask.Group{slices.Concat(merged.Fit...)}
	q.Party = merged.Fit[0].Describe()
	if !merged.Hunt.System.Traits().Solo {
		for _, split := range []string{ask.Together, ask.Pairs, ask.Alone} {
			if divided, err := merged.Divide(split); err == nil && divided.Hunt.Size() > 0 {
				q.addWay(divided, ask.SplitLabel(split), split)
			}
		}
	}
	q.Asked = q.addWay(asked, "As grouped", "")
	return nil
}

// addWay gives the place of a way, which it adds unless another has the same groups.
func (q *question) addWay(o *ask.Outing, label, split string) int {
	if at := q.wayWith(o.Hunt.Groups); at >= 0 {
		return at
	}
	q.Ways = append(q.Ways, tell.Way{Hunt: &o.Hunt, Label: label, Split: split, InCamp: o.InCamp})
	return len(q.Ways) - 1
}

func (q *question) wayWith(groups []camp.Group) int {
	return slices.IndexFunc(q.Ways, func(w tell.Way) bool { return slices.EqualFunc(w.Hunt.Groups, groups, slices.Equal) })
}

func (q *question) work() (tell.Question, error) {
	answer := q.Question
	rules := &q.rested.Rules
	exact := make([]bool, len(answer.Ways))
	engine.SideBySide(len(exact), func(i int) { answer.Ways[i].Odds, exact[i] = rules.Odds(answer.Ways[i].Hunt) })
	if slices.Contains(exact, false) {
		return answer, reply.Refuse("That has too many possibilities to work out exactly. " +
			"Ask about fewer `attempts` or hunters, or leave out `missiles` or `enough`.")
	}
	if q.outing.Hunt.System.Traits().LeavesTheShot { // there is no food to compare
		return answer, nil
	}
	hunters := slices.Concat(q.outing.Fit...).Hunters()
	var meanFood []float64
	if alone := q.wayWith(hunters.Apart()); alone >= 0 {
		meanFood = answer.Ways[alone].Odds.AttemptFood
	} else {
		meanFood = rules.MeanFoodAlone(q.Land.Hunt, hunters)
	}
	answer.Workers = q.rested.Appraise(q.Land, hunters, meanFood)
	return answer, nil
}

func (q *question) tell(answer tell.Question, v *prose.Voice) reply.Reply {
	r, best := tell.Odds(v, answer)
	r.Private = q.Grounds.Hidden || q.private
	if !q.charted {
		r.Chart = nil
	}
	if answer.Ways[best].Odds.Game == 0 || q.private {
		return r
	}
	if q.forGM {
		r.Buttons = append(r.Buttons, q.huntButton(answer.Ways[best]))
	}
	if !q.charted {
		r.Buttons = append(r.Buttons, q.chartButton())
	}
	return r
}

// chartButton asks the same question again, for the same hunter, whoever presses it.
func (q *question) chartButton() reply.Button {
	options := q.typed.Again()
	options[chart.Name] = engine.Yes
	options[engine.Private.Name] = engine.Yes
	return reply.Button{Label: "Chart", Command: oddsName, Options: options, Group: reply.LookGroup, For: reply.AnyoneForMaker}
}

func (q *question) huntButton(best tell.Way) reply.Button {
	button := reply.Button{
		Label:   "Hunt",
		Command: forageHuntName,
		Options: q.typed.Again(),
		Group:   "run",
		For:     reply.MakerOrGM,
		Style:   reply.Primary,
	}
	if len(q.Ways) > 1 {
		button.Label += " " + strings.ToLower(best.Label)
	}
	if len(q.Ways) > 1 && best.Split != "" {
		button.Options[ask.Split.Name] = best.Split
		if len(q.outing.Fit) > 1 {
			button.Options[ask.Hunters.Name] = words.AsOneGroup(ask.Hunters.Value(q.typed))
		}
	}
	switch hunter := q.outing.Members[0]; {
	case q.asParty:
	case !ask.Enough.In(q.typed):
		button.Command = huntName
		button.Options = outing{Outing: q.outing, command: huntName, typed: q.typed}.again()
	case hunter.Kind == ask.Saved:
		button.Options[ask.Hunters.Name] = hunter.Name
	default:
		button.Options[ask.Size.Name] = "1"
	}
	return button
}
