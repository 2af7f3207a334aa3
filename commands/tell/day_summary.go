package tell

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// summary has a line for each character of one day, or for each day of several.
func (j Journey) summary(p camp.Travelled) []reply.Line {
	const (
		linesForWorkers = 4
		linesForDays    = 10
	)
	switch {
	case len(p.Days) == 1 && len(p.Waiting) > 0:
		return sumUpWorkers(p.Days[0], j.Water, linesForWorkers-1) // the animal's chances need room too
	case len(p.Days) == 1:
		return sumUpWorkers(p.Days[0], j.Water, linesForWorkers)
	}
	var lines []reply.Line
	daysInALine := (len(p.Days) + linesForDays - 1) / linesForDays
	for days := range slices.Chunk(p.Days, daysInALine) {
		lines = append(lines, sumUpDays(days))
	}
	return append(lines, injuriesIn(p.Days)...)
}

func sumUpDays(days []camp.Day) reply.Line {
	var gained, short int
	for _, day := range days {
		gained += day.Gained
		short += day.Short
	}
	if short > 0 {
		return reply.Line{Icon: reply.Fail, Text: fmt.Sprintf("%s: %d found, %s short", daysOf(days), gained, prose.Count(short, "meal"))}
	}
	return reply.Line{Icon: reply.Pass, Text: fmt.Sprintf("%s: %d found, fed, %d left", daysOf(days), gained, days[len(days)-1].Left)}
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

// sumUpWorkers has the hunters share a line if there would be more lines than room.
func sumUpWorkers(day camp.Day, water string, room int) (lines []reply.Line) {
	switch {
	case len(day.Turns) == 0 && day.HadEnough:
		return []reply.Line{{Icon: reply.Camp, Text: "There is food enough, so nobody goes out"}}
	case len(day.Turns) == 0:
		return []reply.Line{{Icon: reply.Camp, Text: "Nobody goes out"}}
	}
	hunters, gathered, idle := sortWorkers(day, water)
	others := slices.Concat(sumUpGatherers(gathered), injuriesIn([]camp.Day{day}))
	if len(idle) > 0 {
		others = append(others, reply.Line{Icon: reply.Camp, Text: "In camp: " + strings.Join(idle, ", ")})
	}
	if len(hunters)+len(others) > room && len(hunters) > 1 {
		hunters = []string{strings.Join(hunters, " · ")}
	}
	for _, text := range hunters {
		lines = append(lines, reply.Line{Icon: reply.Shot, Text: text})
	}
	return append(lines, others...)
}

// sortWorkers says how the hunters fared, what the others gathered, and who never went out.
func sortWorkers(day camp.Day, water string) (hunters []string, gathered []camp.Gathered, idle []string) {
	var unlucky []string
	for i, worker := range day.Workers {
		errand := camp.Errand{Hunter: worker.Hunter}
		h := haulOf(day, worker.Hunter)
		switch {
		case !h.wentOut:
			idle = append(idle, worker.Name)
		case day.Jobs[i] == camp.Foraging:
			gathered = append(gathered, camp.Gathered{Errand: errand, Food: h.plants})
		case day.Jobs[i] == camp.Fishing:
			errand.Quality = water
			gathered = append(gathered, camp.Gathered{Errand: errand, Fish: h.fish})
		case len(h.killed)+len(h.wounded) == 0:
			unlucky = append(unlucky, worker.Name)
		default:
			hunters = append(hunters, worker.Name+": "+h.describeGame())
		}
	}
	if len(unlucky) > 0 {
		hunters = append(hunters, strings.Join(unlucky, ", ")+": nothing")
	}
	return hunters, gathered, idle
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
func injuriesIn(days []camp.Day) (lines []reply.Line) {
	for _, worker := range days[0].Workers {
		if harm := injuryOver(days, worker.Hunter); harm.hurts() {
			lines = append(lines, reply.Line{Icon: reply.Hurt, Text: worker.Name + " " + harm.taken()})
		}
	}
	return lines
}

func injuryOver(days []camp.Day, worker *camp.Hunter) (total injury) {
	for _, day := range days {
		for _, turn := range day.Turns {
			if turn.Worker == worker && turn.Hunted != nil {
				total.add(turn.Hunted)
			}
		}
	}
	return total
}
