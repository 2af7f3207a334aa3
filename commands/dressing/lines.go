package dressing

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/skill"
	"huntbot/rules/camp"
)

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

func tellCheck(v *call.Voice, done camp.Dressed) reply.Line {
	row := prose.If(done.Check.Passed, "pass", "miss")
	yield := prose.If(done.Task == camp.Butchering, "meat", "hide")
	v.Notes.RestsOn("butchering", row, yield)
	var work string
	if done.Check.Passed {
		work = v.Phrase("clean work", "a steady knife", "neatly done", "good cuts", "a fine job")
	} else {
		work = v.Phrase("clumsy work", "the knife slips", "a rough job", "poor cuts", "ragged cuts")
	}
	return reply.Tested(done.Check, work)
}
