package tell

import (
	"fmt"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/larder"
)

// Listed is how many batches of food, how many carcasses, and how many animals of each kind, are shown.
const Listed = 4

// Stores is all that the party has on a day.
type Stores struct {
	camp.Stock
	Company
	// Needs is what a day here takes, or in a town, a day on the road.
	Needs   camp.Needs
	Backlog camp.Backlog
	Hides   []camp.Hides
	// These are the latest few.
	Carcasses []camp.Lot
	Wounded   []camp.Wounded
	Stalked   []camp.Stalked
}

// Reply lists the stores.
func (s Stores) Reply() reply.Reply {
	result := FiguresOf(s.Stock, s.Backlog)
	r := reply.Reply{Outcome: fmt.Sprintf("Day %d: the larder is empty", s.Day), Result: reply.ResultOf(result)}
	if s.Larder.Total() > 0 {
		r.Outcome = fmt.Sprintf("Day %d: %s in the larder", s.Day, prose.Food(s.Larder.Total()))
		r.Sections = append(r.Sections, s.listFood())
	}
	if lines := s.listSupplies(); len(lines) > 0 {
		r.Sections = append(r.Sections, reply.Section{Title: "Other stores", Lines: lines})
	}
	if s.Larder.Total() > 0 && s.Needs.Food > 0 {
		r.Totals = reply.Totals(s.feeds())
	}
	if result.Carcasses > 0 {
		r.Sections = append(r.Sections, s.listCarcasses(result.Carcasses))
		r.Next = append(r.Next, reply.Text("`/butcher kill:all` makes food of the kills."))
	}
	if result.Fresh > 0 && s.Larder.Batches[0].LastDay != larder.Never {
		r.Next = append(r.Next, reply.Text("`/larder preserve` keeps fresh meat good."))
	}
	if len(s.Wounded)+len(s.Stalked) > 0 {
		r.Sections = append(r.Sections, s.listAnimals())
	}
	if len(s.Wounded) > 0 {
		r.Next = append(r.Next, reply.Text("`/track wounded` follows wounded game."))
	}
	r.Totals = append(r.Totals, reply.Totals(s.describe(s.Condition)...)...)
	if len(s.Hides) > 0 {
		r.Sections = append(r.Sections, reply.List("Hides", strings.Join(Hides(s.Hides), " · ")))
	}
	if s.Larder.Total()+result.Carcasses+len(s.Wounded)+len(s.Stalked)+len(s.Hides) == 0 {
		r.Next = []string{reply.Text("`/hunt`, then `/butcher`, fills it.")}
	}
	return LeadWithNextStep(r)
}

func (s Stores) feeds() string {
	if s.Needs.Food <= s.Needs.CanConjure {
		return "Magic feeds everyone"
	}
	days, spoiled := s.Larder.Feeds(s.Day, s.Needs.Food, s.Needs.CanConjure)
	return fmt.Sprintf("Feeds %d for %s", s.Mouths, prose.If(days == 0, "less than a day", prose.Count(days, "day"))) +
		prose.If(s.Needs.CanConjure > 0, fmt.Sprintf(", with %d conjured a day", s.Needs.CanConjure), "") +
		spoiling(s.Stock, s.Needs, days, spoiled)
}

// listSupplies has the water and the fodder, if the party counts them.
func (s Stores) listSupplies() (lines []reply.Line) {
	if s.Skins.Counted() {
		text := fmt.Sprintf("Water: %s of %s", prose.Grouped(s.Skins.Gallons), prose.Gallons(s.Skins.Hold))
		lines = append(lines, reply.Line{Icon: reply.Water, Text: text + waterLasts(s.Skins, s.Needs)})
	}
	if s.Fodder > 0 || s.Rules.Pack.Fodder(s.Animals) > 0 {
		text := "Fodder: " + prose.If(s.Fodder == 0, "none", prose.Pounds(s.Fodder))
		lines = append(lines, reply.Line{Icon: reply.Animals, Text: text + fodderLasts(s.Fodder, s.Needs)})
	}
	return lines
}

func (s Stores) listFood() reply.Section {
	var lines []string
	later := s.Larder.Fresh()
	for _, batch := range s.Larder.Batches[:min(Listed, len(s.Larder.Batches))] {
		lines = append(lines, fmt.Sprintf("%d fresh, %s", batch.Food, prose.Keeps(s.Day, batch.LastDay)))
		later -= batch.Food
	}
	if later > 0 {
		lines = append(lines, fmt.Sprintf("%d more fresh, which keeps longer", later))
	}
	if s.Larder.Preserved > 0 {
		lines = append(lines, fmt.Sprintf("%d preserved", s.Larder.Preserved))
	}
	return reply.List("Food", lines...)
}

func (s Stores) listCarcasses(count int) reply.Section {
	var lines []string
	for _, lot := range s.Carcasses {
		lines = append(lines, nameLot(lot)+", "+prose.Keeps(s.Day, lot.LastDay))
	}
	return reply.List("Waiting to be butchered", prose.AndMore(lines, Listed, count)...)
}

func (s Stores) listAnimals() reply.Section {
	var lines []string
	for _, animal := range s.Wounded {
		lines = append(lines, s.describeAnimal("wounded", animal.Species, animal.Tag, animal.LastDay))
	}
	for _, animal := range s.Stalked {
		lines = append(lines, s.describeAnimal("stalked", animal.Species, animal.Tag, animal.LastDay))
	}
	return reply.List("Still out there", lines...)
}

func (s Stores) describeAnimal(state string, animal rules.Species, tag camp.Tag, lastDay int) string {
	return fmt.Sprintf("%s (#%d), gone after %s", prose.Capital(prose.A(state+" "+animal.Name)), tag.Entry, prose.Day(s.Day, lastDay))
}
