package tell

import (
	"fmt"
	"slices"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/dressing"
)

// The skill and band are those of the first roll, in a system that has them.
type dressingResult struct {
	Food  *int   `json:"food,omitempty"`
	Hide  string `json:"hide,omitempty"`
	Skill *int   `json:"skill,omitempty"`
	Band  string `json:"band,omitempty"`
}

// Dressing tells one task on some lots.
func Dressing(v *prose.Voice, work []camp.Dressed) (r reply.Reply) {
	for _, done := range work {
		section := reply.Section{Lines: dressingLines(v, done)}
		if len(work) > 1 {
			section.Title = nameLot(done.Lot)
		}
		r.Sections = append(r.Sections, section)
	}
	first := work[0]
	oneHand := !slices.ContainsFunc(work, func(done camp.Dressed) bool { return done.By != first.By })
	what := prose.If(len(work) == 1, prose.Lot(first.Lot), prose.Count(len(work), "kill"))
	r.Subject = prose.If(oneHand, first.By.Name, "The party")
	r.Outcome = fmt.Sprintf("%ss %s", first.Task, what)

	var figures dressingResult
	if first.Roll != nil {
		figures.Skill = &first.Roll.Skill
		figures.Band = first.Roll.Name
	}
	if first.Task == camp.Butchering {
		figures.Food = new(sumUpMeat(v, &r, work))
	} else {
		figures.Hide = first.Hide
		sumUpHides(&r, work)
	}
	r.Result = reply.ResultOf(figures)

	if !reply.FitsAPhone(r.Sections) {
		r.Abridge(v.Entry, sumUpHands(work)...)
	}
	return r
}

// nameLot writes "3 geese (#12)".
func nameLot(lot camp.Lot) string {
	return fmt.Sprintf("%s (#%d)", prose.Capital(prose.Lot(lot)), lot.Entry)
}

// sumUpHands has a line for each hand's share of the work.
func sumUpHands(work []camp.Dressed) (lines []reply.Line) {
	var hands camp.Group
	for _, done := range work {
		if !slices.Contains(hands, done.By) {
			hands = append(hands, done.By)
		}
	}
	for _, hand := range hands {
		var animals prose.Bag
		var food, listed int
		for _, done := range work {
			if done.By == hand {
				animals.Add(done.Lot.Count, done.Lot.Species)
				food += done.Food
				listed += done.Lot.Food
			}
		}
		text := hand.Name + ": " + animals.List()
		if work[0].Task == camp.Butchering {
			text += fmt.Sprintf(", for %d", food) + prose.If(food == listed, "", fmt.Sprintf(" in place of %d", listed))
		}
		lines = append(lines, reply.Line{Icon: reply.Knife, Text: text})
	}
	return lines
}

func sumUpMeat(v *prose.Voice, r *reply.Reply, work []camp.Dressed) (food int) {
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
	if v.Rules.Larder.Spoils {
		soonest := slices.MinFunc(work, func(a, b camp.Dressed) int { return a.Lot.LastDay - b.Lot.LastDay })
		which := prose.If(len(work) == 1, "This meat", "The oldest meat")
		r.Next = append(r.Next, which+" "+prose.Keeps(v.Day, soonest.Lot.LastDay)+".")
		r.Buttons = append(r.Buttons, reply.Button{Label: "Preserve", Command: "larder preserve", Group: "preserve"})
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
