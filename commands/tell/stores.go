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
	Mouths, Need int
	Backlog      camp.Backlog
	Hides        []camp.Hides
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
	if s.Need > 0 {
		days := s.Larder.Feeds(s.Day, s.Need)
		lasts := prose.If(days == 0, "less than a day", prose.Count(days, "day"))
		r.Totals = append(r.Totals, reply.Total{Text: fmt.Sprintf("Feeds %d for %s", s.Mouths, lasts)})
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
	if s.Hunger > 0 {
		r.Totals = append(r.Totals, reply.Total{Text: describeHunger(s.Hunger)})
	}
	if len(s.Hides) > 0 {
		r.Sections = append(r.Sections, reply.List("Hides", strings.Join(Hides(s.Hides), " · ")))
	}
	if len(r.Sections) == 0 {
		r.Next = []string{reply.Text("`/hunt`, then `/butcher`, fills it.")}
	}
	return r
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
		animals := prose.Capital(prose.Animals(lot.Count, lot.Species))
		lines = append(lines, fmt.Sprintf("%s (#%d), %s", animals, lot.Entry, prose.Keeps(s.Day, lot.LastDay)))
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
