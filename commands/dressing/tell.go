package dressing

import (
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/skill"
	"huntbot/rules/camp"
	"huntbot/rules/dressing"
)

// The skill and band are those of the first roll, in a system that has them.
type result struct {
	Food  *int   `json:"food,omitempty"`
	Hide  string `json:"hide,omitempty"`
	Skill *int   `json:"skill,omitempty"`
	Band  string `json:"band,omitempty"`
}

func (j job) tell(work []camp.Dressed, v *call.Voice) (r reply.Reply) {
	for _, done := range work {
		section := reply.Section{Lines: Lines(v, j.hands.Member(done.By), done)}
		if len(work) > 1 {
			section.Title = fmt.Sprintf("%s (#%d)", prose.Capital(describe(done.Lot)), done.Lot.Entry)
		}
		r.Sections = append(r.Sections, section)
	}
	first := work[0]
	oneHand := !slices.ContainsFunc(work, func(done camp.Dressed) bool { return done.By != first.By })
	what := prose.If(len(work) == 1, describe(first.Lot), prose.Count(len(work), "kill"))
	r.Outcome = fmt.Sprintf("%s %ss %s", prose.If(oneHand, first.By.Name, "The party"), j.Task, what)
	j.ignoreUnread(v.Notes, work)

	var figures result
	if first.Roll != nil {
		figures.Skill = &first.Roll.Skill
		figures.Band = first.Roll.Name
	}
	if j.Task == camp.Butchering {
		figures.Food = new(sumUpMeat(v, &r, work))
	} else {
		figures.Hide = first.Hide
		sumUpHides(&r, work)
	}
	r.Result = reply.ResultOf(figures)

	if !reply.FitsAPhone(r.Sections) {
		r.Abridge(v.Entry, Summary(work)...)
	}
	if j.more != nil {
		r.Next = append(r.Next, fmt.Sprintf("More are waiting: %d are %s at a time.", mostAtOnce, j.done))
		more := button(j.Task, j.more)
		more.Label += " more"
		more.For = reply.MakerOrGM
		if j.forButton {
			more.For = reply.AnyoneForMaker
		}
		r.Buttons = append(r.Buttons, more)
	}
	return r
}

// ignoreUnread notes the typed numbers that none of the work had a use for.
func (j job) ignoreUnread(notes *call.Notes, work []camp.Dressed) {
	for _, field := range Fields(camp.Percentile, camp.Butchering) {
		reads := func(done camp.Dressed) bool { return field.Among(Fields(camp.SystemNamed(done.Lot.System), j.Task)) }
		if !slices.ContainsFunc(work, reads) && !j.forButton {
			notes.Ignore(field)
		}
	}
}

// Fields lists what a task reads of a sheet in a system.
func Fields(system camp.System, task camp.Task) []party.Field {
	switch {
	case system != camp.Percentile:
		return []party.Field{party.Dex}
	case task == camp.Butchering:
		return []party.Field{party.Dex, party.Know, party.Rank}
	}
	return []party.Field{party.Dex, party.Rank}
}

// Lines tells one task on one lot.
func Lines(v *call.Voice, by *party.Member, done camp.Dressed) []reply.Line {
	system := camp.SystemNamed(done.Lot.System)
	by.Uses(v.Notes, system, Fields(system, done.Task)...)
	var line reply.Line
	if done.Roll != nil {
		line = skill.Line(v.Notes, *done.Roll, false)
	} else {
		line = tellCheck(v, done)
	}
	line.Text += ", " + tellYield(done)
	return []reply.Line{line}
}

func tellYield(done camp.Dressed) string {
	switch {
	case done.Task == camp.Skinning:
		return prose.If(done.Lot.Count == 1, "hide ", "hides ") + done.Hide
	case done.Food == done.Lot.Food:
		return "the usual " + prose.Food(done.Food)
	}
	return fmt.Sprintf("%s in place of %d", prose.Food(done.Food), done.Lot.Food)
}

// Summary has a line for each hand's share of the work.
func Summary(work []camp.Dressed) (lines []reply.Line) {
	var hands camp.Group
	for _, done := range work {
		if !slices.Contains(hands, done.By) {
			hands = append(hands, done.By)
		}
	}
	for _, hand := range hands {
		var animals prose.Bag
		for _, done := range work {
			if done.By == hand {
				animals.Add(done.Lot.Count, done.Lot.Species)
			}
		}
		lines = append(lines, reply.Line{Icon: reply.Knife, Text: hand.Name + ": " + animals.List()})
	}
	return lines
}

func tellCheck(v *call.Voice, done camp.Dressed) reply.Line {
	v.Notes.RestsOn("butchering", prose.If(done.Check.Passed, "pass", "miss"), prose.If(done.Task == camp.Butchering, "meat", "hide"))
	var work string
	if done.Check.Passed {
		work = v.Phrase("clean work", "a steady knife", "neatly done", "good cuts", "a fine job")
	} else {
		work = v.Phrase("clumsy work", "the knife slips", "a rough job", "poor cuts", "ragged cuts")
	}
	return reply.Tested(done.Check, work)
}

func sumUpMeat(v *call.Voice, r *reply.Reply, work []camp.Dressed) (food int) {
	listed := 0
	for _, done := range work {
		food += done.Food
		listed += done.Lot.Food
	}
	if food == 0 {
		r.Outcome += ", and wastes all the meat"
		r.Tone = reply.Danger
		return 0
	}
	r.Outcome += " for " + prose.Food(food)
	r.Tone = reply.Good
	if food < listed {
		r.Tone = reply.Mixed
	}
	if v.Book.Larder.Spoils {
		soonest := slices.MinFunc(work, func(a, b camp.Dressed) int { return a.Lot.LastDay - b.Lot.LastDay })
		which := prose.If(len(work) == 1, "This meat", "The oldest meat")
		r.Next = append(r.Next, reply.Text("%s %s; `/larder preserve` keeps it.", which, prose.Keeps(v.Day, soonest.Lot.LastDay)))
	}
	return food
}

func sumUpHides(r *reply.Reply, work []camp.Dressed) {
	hides := map[string]int{}
	for _, done := range work {
		hides[done.Hide] += done.Lot.Count
	}
	var kinds []string
	for _, quality := range []string{dressing.Intact, dressing.Flawed, dressing.Ruined} {
		if count := hides[quality]; count > 0 {
			kinds = append(kinds, prose.If(count == 1, prose.A(quality+" hide"), prose.Count(count, quality+" hide")))
		}
	}
	r.Outcome += ": " + prose.And(kinds...)
	r.Tone = reply.Mixed
	if hides[dressing.Intact] > 0 {
		r.Tone = reply.Good
		r.Next = append(r.Next, "An intact hide can be sold.")
	}
}
