package tell

import (
	"huntbot/commands/prose"
	"huntbot/rules"
	"huntbot/rules/camp"
)

// RestsOnKeeping notes the rules for how long food from a scene keeps.
func RestsOnKeeping(v *prose.Voice, s rules.Scene) {
	v.RestsOn("larder.spoils")
	v.RestsOn("larder.keeps_days")
	v.RestsOn("larder.keeps_days_in", s.Climate)
	v.RestsOn("larder.keeps_percent", s.Climate, s.Season)
}

// LeftBehind says what a move has cleared.
func LeftBehind(left camp.LeftBehind) (lines []string) {
	if left.Spot {
		lines = append(lines, "The old fishing spot is left behind.")
	}
	if left.Water {
		lines = append(lines, "Water is as usual for the new land.")
	}
	if left.Grounds {
		lines = append(lines, "The old hunting grounds are left behind.")
	}
	return lines
}

// timeTaken writes how long a command took, or after an earlier attempt, what has been spent today.
func timeTaken(minutes, today int) string {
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
