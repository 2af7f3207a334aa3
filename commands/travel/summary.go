package travel

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/rules/camp"
)

// summary has a line for each character of one day, or for each day of several.
func (r run) summary(p played) []string {
	if len(p.Days) == 1 {
		return sumUpWorkers(p.Days[0])
	}
	var lines []string
	const fitOnACard = 12
	together := (len(p.Days) + fitOnACard - 1) / fitOnACard
	for days := range slices.Chunk(p.Days, together) {
		lines = append(lines, sumUpDays(days))
	}
	return append(lines, injuriesIn(p.Days)...)
}

func sumUpDays(days []camp.Day) string {
	gained, short := 0, 0
	for _, day := range days {
		gained += day.Gained
		short += day.Short
	}
	line := fmt.Sprintf("%s: +%d, %d left", daysOf(days), gained, days[len(days)-1].Left)
	if short > 0 {
		line += ", " + prose.Count(short, "meal") + " short"
	}
	return line
}

// A haul is what one worker brought in on one day.
type haul struct {
	killed, wounded prose.Bag
	plants, fish    int
	wentOut         bool
}

func haulOf(day camp.Day, worker *camp.Hunter) (h haul) {
	for _, turn := range day.Turns {
		if turn.Worker != worker {
			continue
		}
		h.wentOut = true
		switch {
		case turn.Foraged != nil:
			h.plants += turn.Foraged.Food
		case turn.Fished != nil:
			h.fish += turn.Fished.Fish
		case turn.Hunted.Wounded != nil && turn.Pursued == nil:
			h.wounded.Add(1, turn.Hunted.Wounded.Species)
		}
		for _, kill := range turn.Kills() {
			h.killed.Add(kill.Count, kill.Species)
		}
	}
	return h
}

func sumUpWorkers(day camp.Day) (lines []string) {
	var unlucky, foragers, fishers, idle []string
	for i, worker := range day.Workers {
		switch h := haulOf(day, worker.Hunter); {
		case !h.wentOut:
			idle = append(idle, worker.Name)
		case day.Jobs[i] == camp.Foraging:
			foragers = append(foragers, fmt.Sprintf("%s %d", worker.Name, h.plants))
		case day.Jobs[i] == camp.Fishing:
			fishers = append(fishers, fmt.Sprintf("🎣 %s: %d fish", worker.Name, h.fish))
		case len(h.killed)+len(h.wounded) == 0:
			unlucky = append(unlucky, worker.Name)
		default:
			lines = append(lines, "🏹 "+worker.Name+": "+h.describeGame())
		}
	}
	if len(unlucky) > 0 {
		lines = append(lines, "🏹 "+strings.Join(unlucky, ", ")+": nothing")
	}
	if len(foragers) > 0 {
		lines = append(lines, "🌿 "+strings.Join(foragers, ", "))
	}
	lines = slices.Concat(lines, fishers, injuriesIn([]camp.Day{day}))
	switch {
	case len(day.Turns) == 0 && day.HadEnough:
		lines = append(lines, "Nobody needs to go out: there is food enough.")
	case len(day.Turns) == 0:
		lines = append(lines, "Nobody goes out.")
	case len(idle) > 0:
		lines = append(lines, "⛺ "+strings.Join(idle, ", ")+": in camp")
	}
	return lines
}

func (h haul) describeGame() string {
	var parts []string
	if len(h.killed) > 0 {
		parts = append(parts, h.killed.String())
	}
	if len(h.wounded) > 0 {
		parts = append(parts, "wounds "+h.wounded.String())
	}
	return strings.Join(parts, "; ")
}

// injuriesIn has a line for each worker who was hurt.
func injuriesIn(days []camp.Day) (lines []string) {
	for _, worker := range days[0].Workers {
		damage, grievous := 0, false
		for _, day := range days {
			for _, turn := range day.Turns {
				if turn.Worker == worker.Hunter && turn.Hunted != nil && turn.Hunted.Foray != nil {
					damage += turn.Hunted.Foray.Damage.Total
					grievous = grievous || turn.Hunted.Foray.Grievous()
				}
			}
		}
		if damage > 0 || grievous {
			lines = append(lines, fmt.Sprintf("🩸 %s takes %d damage%s", worker.Name, damage, prose.If(grievous, " and a grievous wound", "")))
		}
	}
	return lines
}
