package tell

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/camp"
)

// newsOf is the thing about some days that the table would talk about: someone past a limit, else
// a shortage, else an injury or a charge, else the best catch, else a quiet day.
func (j Journey) newsOf(days []camp.Day) (news string, icon reply.Icon) {
	if hardship := j.hardship(upkeepsOf(days)); hardship != "" {
		return hardship, reply.Fail
	}
	if harm := harmIn(days); harm != "" {
		return harm, reply.Hurt
	}
	best := bestHaul(days)
	foundWater := slices.ContainsFunc(days, func(day camp.Day) bool { return day.Search.Found && day.Search.Rolled() })
	switch {
	case foundWater && best.food < j.Needs.Food: // that is the better catch
		return "the party finds water", reply.Water
	case best.isNews():
		return best.news(), best.icon()
	}
	return j.quiet(days), reply.Camp
}

func upkeepsOf(days []camp.Day) (upkeeps []*camp.Upkeep) {
	for i := range days {
		upkeeps = append(upkeeps, &days[i].Upkeep)
	}
	return upkeeps
}

// hardship says who is past a limit, or else who went short. It is blank if nobody did.
func (c Company) hardship(days []*camp.Upkeep) string {
	const named = 2
	for _, day := range slices.Backward(days) {
		if parched := c.parched(day.People); len(parched) > 0 {
			return c.name(parched, named, "is", "are") + " parched with thirst"
		}
		if starving := c.starving(day.People); len(starving) > 0 {
			return c.name(starving, named, "is", "are") + prose.If(day.Short > 0 || c.Half, " starving", " still weak from hunger")
		}
	}
	var meals int
	var people, animals, fodder bool
	for _, day := range days {
		meals += day.Short
		people = people || day.Drinks.PeopleShort
		animals = animals || day.Drinks.AnimalsShort
		fodder = fodder || day.FodderLacked
	}
	switch {
	case people && meals > 0:
		return "the party goes without water, and is " + prose.Count(meals, "meal") + " short"
	case people:
		return "the party goes without water"
	case meals > 0:
		return "the party is " + prose.Count(meals, "meal") + " short"
	case animals:
		return c.animals("goes", "go") + " without water"
	case fodder:
		return c.animals("goes", "go") + " short of fodder"
	}
	return ""
}

// harmIn names whoever was worst hurt, or else the last large animal to turn on its hunter.
func harmIn(days []camp.Day) (news string) {
	var worst injury
	for _, worker := range days[0].Workers {
		harm := injuryOver(days, worker.Hunter)
		isWorse := harm.Grievous && !worst.Grievous || harm.Grievous == worst.Grievous && harm.Damage > worst.Damage
		if isWorse {
			worst = harm
			news = worker.Name + " " + harm.taken()
		}
	}
	for _, day := range slices.Backward(days) {
		if wounded := day.Waiting(); news == "" && len(wounded) > 0 {
			last := wounded[len(wounded)-1]
			news = prose.A("wounded "+last.Name) + " turns on " + last.Party[0].Name
		}
	}
	return news
}

// A haul is what one worker brought in on one day.
type haul struct {
	worker          *camp.Hunter
	job             camp.Job
	killed, wounded prose.Bag
	food, fish      int
	wentOut         bool
	// best is the kill that is listed at most food.
	best camp.Lot
}

func haulsOf(day camp.Day) []haul {
	butchered := map[camp.Tag]int{}
	for _, done := range day.Dressed {
		butchered[done.Lot.Tag] += done.Food
	}
	hauls := make([]haul, len(day.Workers))
	for i, worker := range day.Workers {
		hauls[i] = haul{worker: worker.Hunter, job: day.Jobs[i]}
		for _, turn := range day.Turns {
			if turn.Worker == worker.Hunter {
				hauls[i].add(turn, butchered)
			}
		}
	}
	return hauls
}

func (h *haul) add(turn camp.Turn, butchered map[camp.Tag]int) {
	h.wentOut = true
	switch {
	case turn.Foraged != nil:
		h.food += turn.Foraged.Food
	case turn.Fished != nil:
		h.food += turn.Fished.Food
		h.fish += turn.Fished.Fish
	case turn.Hunted.Wounded != nil && turn.Pursued == nil:
		h.wounded.Add(1, turn.Hunted.Wounded.Species)
	}
	for _, kill := range turn.Kills() {
		h.killed.Add(kill.Count, kill.Species)
		if kill.Food > h.best.Food {
			h.best = kill.Lot
		}
		h.food += butchered[kill.Tag]
		if !kill.ToButcher {
			h.food += kill.Food
		}
	}
}

// isNews leaves out a handful of berries.
func (h haul) isNews() bool {
	const fewest = 3
	return len(h.killed) > 0 || h.food >= fewest
}

// bestHaul is the one with most food of those that are news. A kill wins a tie.
func bestHaul(days []camp.Day) (best haul) {
	for _, day := range days {
		for _, h := range haulsOf(day) {
			if h.isNews() && cmp.Or(h.food-best.food, min(1, len(h.killed))-min(1, len(best.killed))) > 0 {
				best = h
			}
		}
	}
	return best
}

func (h haul) news() string {
	switch h.job {
	case camp.Hunting:
		return h.worker.Name + " brings down " + prose.If(len(h.killed) == 1, h.killed.String(), prose.Lot(h.best))
	case camp.Fishing:
		return fmt.Sprintf("%s lands %d fish", h.worker.Name, h.fish)
	}
	return fmt.Sprintf("%s gathers plants for %d", h.worker.Name, h.food)
}

func (h haul) icon() reply.Icon {
	for _, job := range jobsAfield {
		if job.Job == h.job {
			return job.icon
		}
	}
	return ""
}

// quiet says what sort of days they were, when nothing happened.
func (j Journey) quiet(days []camp.Day) string {
	day := prose.If(len(days) == 1, "a quiet day", "quiet days")
	switch place := j.Rules.PlaceOf(j.Scene); {
	case place == camp.Town:
		return "the party rests in town"
	case place == camp.Ship:
		return day + " aboard ship"
	case place == camp.Dungeon:
		return "the party is down in the dungeon"
	case j.Half:
		return day + " on half rations"
	case j.Halt:
		return day + " in camp"
	case !slices.ContainsFunc(days, func(d camp.Day) bool { return !d.HadEnough }):
		return day + ", with food to spare"
	}
	isOpen := j.Scene.Terrain == "plains" || j.Scene.Terrain == "seacoast"
	return day + prose.If(isOpen, " on the ", " in the ") + words.Spaced(j.Scene.Terrain)
}

// daysFrom writes "Day 4" or "Days 4 to 9".
func daysFrom(first, count int) string {
	if count == 1 {
		return "Day " + strconv.Itoa(first)
	}
	return fmt.Sprintf("Days %d to %d", first, first+count-1)
}
