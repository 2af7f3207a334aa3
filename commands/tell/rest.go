package tell

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

type restResult struct {
	Figures
	Eaten   int `json:"eaten"`
	Spoiled int `json:"spoiled"`
	Short   int `json:"short"`
	// Butchered is the food from kills that were waiting.
	Butchered int `json:"butchered"`
}

// Rest tells days on which nobody went out. backlog is the kills that waited before them.
func Rest(v *prose.Voice, diners camp.Diners, backlog camp.Backlog, meals camp.Rest) reply.Reply {
	days := len(meals.Hunger)
	backlog = backlog.Without(meals.Butchered)
	result := restResult{
		Figures:   FiguresOf(meals.After, backlog),
		Eaten:     meals.Eaten,
		Spoiled:   meals.Spoiled,
		Short:     meals.Short,
		Butchered: camp.FoodFrom(meals.Butchered),
	}
	r := reply.Reply{Tone: reply.Good, Result: reply.ResultOf(result)}
	r.Outcome = prose.Count(days, "day") + prose.If(days == 1, " passes", " pass")
	r.Scene = []string{fmt.Sprintf("%s to feed. It is now day %d.", prose.Count(diners.Mouths, "mouth"), v.Day)}
	addButchering(v, &r, meals.Butchered)

	lines := []string{prose.Food(meals.Eaten) + " eaten"}
	if meals.Spoiled > 0 {
		r.Tone = reply.Mixed
		lines = append(lines, prose.Food(meals.Spoiled)+" spoiled")
	}
	if rotten := backlog.GoodOn(v.Day-days) - result.Carcasses; rotten > 0 {
		r.Tone = reply.Mixed
		lines = append(lines, prose.Count(rotten, "kill")+" spoiled unbutchered")
	}
	lines = append(lines, append(hungerByDay{meals.Before.Hunger}, meals.Hunger...).lines(v, diners)...)
	r.Sections = append(r.Sections, reply.List("", lines...))
	if diners.Mouths > 0 {
		r.Outcome += ", and " + fed(diners, meals.Short)
	}
	if meals.Short > 0 {
		r.Tone = reply.Danger
	}
	return r
}

func addButchering(v *prose.Voice, r *reply.Reply, work []camp.Dressed) {
	for _, done := range work {
		title := fmt.Sprintf("%s first butchers %s", done.By.Name, prose.Animals(done.Lot.Count, done.Lot.Species))
		r.Sections = append(r.Sections, reply.Section{Title: title, Lines: dressingLines(v, done)})
	}
	if !reply.FitsAPhone(r.Sections) {
		summary := fmt.Sprintf("%s are butchered first, for %s", prose.Count(len(work), "kill"), prose.Food(camp.FoodFrom(work)))
		r.Abridge(v.Entry, reply.Line{Icon: reply.Knife, Text: summary})
	}
}
