package tell

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/pack"
)

// packingList has only what this trip needs.
func (p plan) packingList(v *prose.Voice) reply.Section {
	list := reply.Section{Title: "To pack, for " + prose.Count(p.Mouths, "mouth")}
	if len(p.Animals) > 0 {
		list.Title += prose.If(len(p.Animals) == 1, " and ", ", ") + prose.Train(p.Animals)
	}
	add := func(icon reply.Icon, text string) {
		list.Lines = append(list.Lines, reply.Line{Icon: icon, Text: text})
	}
	if p.Pack.Food == 0 {
		add(reply.Food, "No rations are needed")
	} else {
		add(reply.Food, prose.Food(p.Pack.Food)+" of preserved food"+againstStock(p.Pack.Food, p.Start.Larder.Preserved, "you have"))
	}
	if p.Pack.Gallons > 0 {
		add(reply.Water, prose.Gallons(p.Pack.Gallons)+" of water"+againstStock(p.Pack.Gallons, p.Start.Skins.Hold, "the skins hold"))
	}
	if p.Pack.Fodder > 0 {
		add(reply.Animals, prose.Pounds(p.Pack.Fodder)+" of fodder"+againstStock(p.Pack.Fodder, p.Start.Fodder, "you have"))
	}
	if p.load > 0 && (p.Pack.Gallons > 0 || len(p.Animals) > 0) {
		v.RestsOn("larder.pounds")
		v.RestsOn("water.pounds_per_gallon")
		add(reply.Load, p.weigh(p.Pack)+p.suggestAnimals())
	}
	add("", p.howSure())
	return list
}

// againstStock writes ", 9 more than you have", unless the party has none.
func againstStock(need, has int, youHave string) string {
	switch {
	case has == 0:
		return ""
	case need > has:
		return fmt.Sprintf(", %s more than %s", prose.Grouped(need-has), youHave)
	}
	return fmt.Sprintf("; %s %s", youHave, prose.Grouped(has))
}

// weigh writes "Load: 29 + 576 = 605 pounds", and what the animals can carry of it.
func (c Company) weigh(load camp.Load) string {
	food, gallons, fodder := c.Rules.Weigh(load)
	var parts []string
	for _, pounds := range []int{food, gallons, fodder} {
		if pounds > 0 {
			parts = append(parts, prose.Grouped(pounds))
		}
	}
	pounds := c.Rules.Pounds(load)
	text := "Load: " + prose.If(len(parts) > 1, strings.Join(parts, " + ")+" = ", "") + prose.Pounds(pounds)
	carried := c.Rules.Pack.Carries(c.Animals)
	switch {
	case len(c.Animals) == 0:
		return text
	case pounds > carried:
		return fmt.Sprintf("%s; %s only %s", text, nameAnimals(c.Animals, "carries", "carry"), prose.Grouped(carried))
	}
	return fmt.Sprintf("%s; %s %s", text, nameAnimals(c.Animals, "can carry", "can carry"), prose.Grouped(carried))
}

func (p plan) howSure() string {
	text := "That is enough 19 times in 20."
	var usual []string
	if p.Pack.Food > 0 {
		usual = append(usual, prose.If(p.Usual.Food == 0, "no", strconv.Itoa(p.Usual.Food))+" food")
	}
	if p.Usual.Gallons < p.Pack.Gallons {
		usual = append(usual, prose.Gallons(p.Usual.Gallons))
	}
	if len(usual) > 0 {
		text += " A usual trip uses " + prose.And(usual...) + "."
	}
	if p.Short > rarely && p.Start.Larder.Total() > 0 {
		when := prose.If(p.FirstShort == 1, "on the first day", fmt.Sprintf("by day %d of the trip", p.FirstShort))
		text += " As things are, the food may run out " + when + "."
	}
	return text
}

// suggestAnimals says how many more would carry what is over. Only a kind that needs nothing leaves the list as it is.
func (p plan) suggestAnimals() string {
	kinds := p.Rules.Pack.Kinds
	best := ""
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		if kinds[name].Times == 0 && kinds[name].Carries > kinds[best].Carries {
			best = name
		}
	}
	if best == "" || len(p.Animals) == 0 || p.load <= p.canCarry {
		return ""
	}
	more := (p.load - p.canCarry + kinds[best].Carries - 1) / kinds[best].Carries
	return ". Adding " + prose.Train(pack.Train{{Kind: best, Count: more}}) + " would do"
}
