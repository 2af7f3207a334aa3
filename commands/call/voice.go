package call

import (
	"huntbot/commands/prose"
	"huntbot/configs"
	"huntbot/rules/camp"
)

// A Voice is what telling has besides the events: the rules, the game day as it now is, and the entry's number.
type Voice struct {
	Book       *configs.Book
	Rules      *camp.Rules
	Notes      *Notes
	Day, Entry int

	camp *camp.Camp
	said map[string]int
}

// Phrase picks a wording. It goes round them in turn, from entry to entry and within one, so that neighbours differ.
func (v *Voice) Phrase(wordings ...string) string {
	if v.said == nil {
		v.said = map[string]int{}
	}
	v.said[wordings[0]]++
	return wordings[(v.Entry+v.said[wordings[0]])%len(wordings)]
}

// TimeTaken writes how long a command took, or after an earlier attempt, what the busiest of its hunters has spent today.
func (v *Voice) TimeTaken(minutes int, hunters ...*camp.Hunter) string {
	today := 0
	for _, hunter := range hunters {
		today = max(today, v.camp.SpentBy(hunter.ID).Minutes)
	}
	if today <= minutes {
		return timeOf(minutes)
	}
	return timeOf(today) + prose.If(today < camp.WholeDay, " today", " so far")
}

func timeOf(minutes int) string {
	switch {
	case minutes < camp.WholeDay:
		return prose.Duration(minutes)
	case minutes%camp.WholeDay == 0:
		return prose.Count(minutes/camp.WholeDay, "day")
	}
	return prose.Count(minutes/camp.WholeDay, "day") + " " + prose.Duration(minutes%camp.WholeDay)
}
