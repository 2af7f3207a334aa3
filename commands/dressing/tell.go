package dressing

import (
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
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
			section.Title = "Kill " + saved.Label(done.Lot.Tag) + ": " + describe(done.Lot)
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

// Lines tells one task on one lot, die by die.
func Lines(v *call.Voice, by *party.Member, done camp.Dressed) (lines []reply.Line) {
	system := camp.SystemNamed(done.Lot.System)
	by.Uses(v.Notes, system, Fields(system, done.Task)...)
	if done.Roll != nil {
		lines = skill.Lines(v.Notes, *done.Roll, false)
	} else {
		lines = []reply.Line{tellCheck(v, done)}
	}
	yield := prose.If(done.Lot.Count == 1, "The hide is ", "The hides are ") + done.Hide
	if done.Task == camp.Butchering {
		yield = fmt.Sprintf("%s (%d%% of %d)", prose.Food(done.Food), done.Meat, done.Lot.Food)
	}
	return append(lines, reply.Line{Text: yield})
}

func tellCheck(v *call.Voice, done camp.Dressed) reply.Line {
	v.Notes.RestsOn("butchering", prose.If(done.Check.Passed, "pass", "miss"), prose.If(done.Task == camp.Butchering, "meat", "hide"))
	var work string
	if done.Check.Passed {
		work = v.Phrase("clean work", "a steady knife", "neatly done", "sure, even cuts", "a practised job")
	} else {
		work = v.Phrase("clumsy work", "the knife slips", "a rough job", "hurried cuts", "ragged cuts")
	}
	modifier := prose.Term(done.Check.Target-done.By.Dex, "")
	return reply.Rolled(done.Check.Die, fmt.Sprintf("%s (DEX %d%s): %s", prose.Needed(done.Check.Target), done.By.Dex, modifier, work))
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
		which := prose.If(len(work) == 1, "The meat", "The oldest meat")
		r.Next = append(r.Next, reply.Text("%s %s, unless you `/larder preserve` it.", which, prose.Keeps(v.Day, soonest.Lot.LastDay)))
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
