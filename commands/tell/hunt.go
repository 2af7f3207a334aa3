package tell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// An Outing is what the telling of a hunt needs to know of how it was asked for.
type Outing struct {
	Hunt    *camp.Hunt
	Grounds camp.Grounds
	// Numbered says that the hunters have no names.
	Numbered bool
	// InCamp says who stayed behind, and SplitItself how a party that had no chance together has split, if it has.
	InCamp      []string
	SplitItself string
	// Splits are other ways to send out a party that has no chance.
	Splits []Split
	// Again is the button that repeats the hunt.
	Again reply.Button
	// OptionsFor gives a hunter's name, and any numbers typed for them, as options.
	OptionsFor func(name string) map[string]string
}

// A Split is a button that sends a party out in smaller groups, with the first of those.
type Split struct {
	reply.Button
	First camp.Group
}

// A Homecoming is what the hunters and then the gatherers came back with.
type Homecoming struct {
	camp.Expedition
	Gathered []camp.Gathered
}

func (o *Outing) system() *System { return Systems[o.Hunt.System] }

// subjectOf is who to name in a hunt's outcome.
func subjectOf(hunt *camp.Hunt) string {
	return prose.If(hunt.Size() == 1, hunt.Groups[0][0].Name, "The party")
}

// Hunt tells an outing.
func Hunt(v *prose.Voice, o *Outing, back Homecoming) (r reply.Reply) {
	e := back.Expedition
	system := o.system()
	for _, group := range o.Hunt.Groups {
		system.RestsOn(v, o.Hunt, group)
	}
	for _, attempt := range e.Attempts {
		r.Sections = append(r.Sections, reply.Section{Title: o.title(attempt), Lines: system.Lines(v, o, attempt)})
	}
	if e.Food >= o.Hunt.Plan.Enough {
		r.Next = append(r.Next, fmt.Sprintf("That is enough, after %s.", prose.Count(e.Rounds, "attempt")))
	}
	r.Caption = []string{prose.Scene(o.Hunt.Scene)}
	if len(o.Hunt.Groups) > 0 {
		r.Subject = subjectOf(o.Hunt)
		system.SumUp(v, o, e, &r)
	}
	if len(back.Gathered) > 0 {
		addGatherers(v, &r, back.Gathered)
	}
	if o.SplitItself != "" {
		r.Scene = slices.Insert(r.Scene, 0, "Too many to hunt together, so they go "+o.SplitItself)
	}
	r.Scene = append(r.Scene, o.InCamp...)
	r.ForGM = HiddenGrounds(o.Grounds)
	tries := len(e.Attempts) + len(back.Gathered)
	if tries == 0 {
		return r
	}
	if e.Rounds > 0 {
		r.Caption = append(r.Caption, timeTaken(e.Rounds*o.Hunt.System.Minutes(v.Rules), e.MinutesToday))
	}
	abridged := tries > 1 && !reply.FitsAPhone(r.Sections)
	if kills := e.Kills(); len(kills) > 0 {
		worth := prose.If(abridged, "", sumOfKills(kills)) + prose.Food(e.Food)
		if len(back.Gathered) > 0 {
			worth += " from the hunt"
		} else if len(r.Offer)+len(r.Next) == 0 { // it has a line to itself
			worth += " of food"
		}
		offerKills(v, &r, worth, o.OptionsFor(kills[0].By), kills...)
	}
	r.Buttons = append(r.Buttons, o.Again)
	if abridged {
		r.Abridge(v.Entry, slices.Concat(o.summary(e), sumUpGatherers(back.Gathered))...)
	}
	if abridged && len(o.Hunt.Groups) > 1 && e.Rounds > 1 {
		r.Caption = slices.Insert(r.Caption, 1, prose.Count(e.Rounds, "attempt"))
	}
	return r
}

// sumOfKills writes "6 + 2 = ", or nothing for one kill.
func sumOfKills(kills []camp.Kill) string {
	if len(kills) == 1 {
		return ""
	}
	var terms []string
	for _, kill := range kills {
		terms = append(terms, strconv.Itoa(kill.Food))
	}
	return strings.Join(terms, " + ") + " = "
}

func (o *Outing) title(attempt camp.Attempt) string {
	oneGroup := len(o.Hunt.Groups) == 1
	oneRound := o.Hunt.Plan.Attempts == 1
	switch {
	case oneGroup && oneRound:
		return ""
	case oneGroup:
		return fmt.Sprintf("Attempt %d", attempt.Round)
	case oneRound:
		return prose.And(prose.Names(attempt.Group)...)
	}
	return fmt.Sprintf("Attempt %d: %s", attempt.Round, prose.And(prose.Names(attempt.Group)...))
}

// addGatherers adds what the gatherers found to the reply of the hunt.
func addGatherers(v *prose.Voice, r *reply.Reply, gathered []camp.Gathered) {
	food := 0
	for _, g := range gathered {
		food += g.Food
		lines := errandLines(v, g)
		if len(lines) == 0 {
			lines = []reply.Line{{Icon: reply.Fail, Text: "The spot is fished out"}}
		}
		r.Sections = append(r.Sections, reply.Section{Title: g.Hunter.Name + " " + errandOutcome(g), Lines: lines})
	}
	r.Logging = reply.Undoable
	r.Result = reply.ResultWith(r.Result, "gathered", food)
	found := prose.If(food == 0, "nothing", prose.Food(food))
	alone := len(gathered) == 1
	if r.Outcome == "" {
		r.Subject = prose.If(alone, gathered[0].Hunter.Name, "The party")
		r.Outcome = "gathers " + found
	} else {
		r.Outcome += "; " + prose.If(alone, gathered[0].Hunter.Name+" gathers ", "the gatherers bring ") + found
	}
	if food > 0 && r.Tone != reply.Danger {
		r.Tone = reply.Good
	}
}
