package tell

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// dressingLines tells one task on one lot.
func dressingLines(v *prose.Voice, done camp.Dressed) []reply.Line {
	system := camp.SystemNamed(done.Lot.System)
	for _, field := range system.SkillReads(done.Task) {
		v.Uses(done.By, system, field)
	}
	var line reply.Line
	if done.Roll != nil {
		line = skillLine(v, *done.Roll, false)
	} else {
		line = tellHandiwork(v, done)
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

func tellHandiwork(v *prose.Voice, done camp.Dressed) reply.Line {
	row := prose.If(done.Check.Passed, "pass", "miss")
	yield := prose.If(done.Task == camp.Butchering, "meat", "hide")
	v.RestsOn("butchering", row, yield)
	var work string
	if done.Check.Passed {
		work = v.Phrase("clean work", "a steady knife", "neatly done", "good cuts", "a fine job")
	} else {
		work = v.Phrase("clumsy work", "the knife slips", "a rough job", "poor cuts", "ragged cuts")
	}
	return Tested(done.Check, work)
}
