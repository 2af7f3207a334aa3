package tell

import (
	"cmp"
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

type restResult struct {
	Figures
	mealFigures
	// Butchered is the food from kills that were waiting.
	Butchered int `json:"butchered"`
}

// Rest tells days on which nobody went out. backlog is the kills that waited before them.
func Rest(v *prose.Voice, stay Stay, backlog camp.Backlog, rest camp.Rest) reply.Reply {
	var days []*camp.Upkeep
	for i := range rest.Days {
		days = append(days, &rest.Days[i])
	}
	books := newLedger(stay, rest.Passage, days, camp.FoodFrom(rest.Butchered))
	backlog = backlog.Without(rest.Butchered)
	result := restResult{
		Figures:     FiguresOf(rest.After, backlog),
		mealFigures: books.mealFigures(),
		Butchered:   books.gained,
	}
	r := reply.Reply{
		Outcome: daysFrom(rest.Before.Day, len(days)) + ": " + cmp.Or(stay.hardship(days), stay.fed()),
		Tone:    reply.Good,
		Caption: []string{prose.Count(stay.Mouths, "mouth") + " to feed", fmt.Sprintf("it is now day %d", v.Day)},
		Result:  reply.ResultOf(result),
	}
	addButchering(v, &r, rest.Butchered)
	rotten := backlog.GoodOn(rest.Before.Day) - result.Carcasses
	if rotten > 0 {
		r.Sections = append(r.Sections, reply.List("", prose.Count(rotten, "kill")+" spoiled unbutchered"))
	}
	books.addTo(v, &r)
	switch {
	case books.anyDay((*camp.Upkeep).WentShort):
		r.Tone = reply.Danger
	case books.Spoiled+rotten > 0:
		r.Tone = reply.Mixed
	}
	return r
}

// fed says how everyone was fed, when nobody went short.
func (s Stay) fed() string {
	switch {
	case s.Mouths == 0:
		return "everyone is fed from outside"
	case s.Needs.Food == 0:
		return "the town feeds everyone"
	case s.Half:
		return "everyone has half rations"
	}
	return "everyone is fed from the larder"
}

func addButchering(v *prose.Voice, r *reply.Reply, work []camp.Dressed) {
	for _, done := range work {
		title := fmt.Sprintf("%s first butchers %s", done.By.Name, prose.Lot(done.Lot))
		r.Sections = append(r.Sections, reply.Section{Title: title, Lines: dressingLines(v, done)})
	}
	if !reply.FitsAPhone(r.Sections) {
		summary := fmt.Sprintf("%s are butchered first, for %s", prose.Count(len(work), "kill"), prose.Food(camp.FoodFrom(work)))
		r.Abridge(v.Entry, reply.Line{Icon: reply.Knife, Text: summary})
	}
}
