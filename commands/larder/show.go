package larder

import (
	"fmt"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/hunger"
	"huntbot/rules/larder"
)

var showCommand = &call.Command{
	Name:    "larder show",
	Summary: "See the party's food, carcasses and hides",
	Options: []call.Declared{mouths},
	Reads:   func(in call.Input) (reply.Reply, error) { return takeStock(in).tell(), nil },
}

// listed is how many batches of food, how many carcasses, and how many animals of each kind, are shown.
const listed = 4

// A stock is all that the party has on a day.
type stock struct {
	day          int
	food         larder.Larder
	mouths, need int
	backlog      saved.Backlog
	carcasses    []camp.Lot
	hides        map[camp.Hide]int
	wounded      []camp.Wounded
	stalked      []camp.Stalked
	hunger       hunger.Count
}

func takeStock(in call.Input) stock {
	in.Notes.RestsOn("larder.eaten_per_day")
	s := stock{day: in.Settings.Day(), hunger: in.Settings.Hunger}
	s.hides = saved.HidesOf(in.Campaign)
	s.wounded = saved.Wounded.Latest(in.Campaign, s.day, listed)
	s.stalked = saved.Stalked.Latest(in.Campaign, s.day, listed)
	s.food = saved.LarderOf(in.Campaign, s.day)
	s.backlog = saved.BacklogOf(in.Campaign, s.day)
	if s.food.Total() > 0 {
		tables := in.Book.Rules()
		diners := EatersOf(in).Diners
		s.mouths = diners.Mouths
		s.need = tables.Need(diners)
	}
	if len(s.backlog) > 0 {
		s.carcasses = saved.Carcasses.Latest(in.Campaign, s.day, listed)
	}
	return s
}

func (s stock) tell() reply.Reply {
	result := figuresOf(s.day, s.food, s.backlog, s.hunger)
	r := reply.Reply{Outcome: fmt.Sprintf("Day %d: the larder is empty", s.day), Result: reply.ResultOf(result)}
	if s.food.Total() > 0 {
		r.Outcome = fmt.Sprintf("Day %d: %s in the larder", s.day, prose.Food(s.food.Total()))
		r.Sections = append(r.Sections, s.listFood())
	}
	if s.need > 0 {
		days := s.food.Feeds(s.day, s.need)
		lasts := prose.If(days == 0, "less than a day", prose.Count(days, "day"))
		r.Totals = append(r.Totals, fmt.Sprintf("Feeds %d for %s", s.mouths, lasts))
	}
	if result.Carcasses > 0 {
		r.Sections = append(r.Sections, s.listCarcasses(result.Carcasses))
		r.Next = append(r.Next, reply.Text("`/butcher kill:all` makes food of the kills."))
	}
	if result.Fresh > 0 && s.food.Batches[0].LastDay != larder.Never {
		r.Next = append(r.Next, reply.Text("`/larder preserve` keeps fresh meat good."))
	}
	if len(s.wounded)+len(s.stalked) > 0 {
		r.Sections = append(r.Sections, s.listAnimals())
	}
	if len(s.wounded) > 0 {
		r.Next = append(r.Next, reply.Text("`/track wounded` follows wounded game."))
	}
	if s.hunger > 0 {
		r.Totals = append(r.Totals, describeHunger(s.hunger))
	}
	if len(s.hides) > 0 {
		r.Sections = append(r.Sections, reply.List("Hides", strings.Join(listHides(s.hides), " · ")))
	}
	if len(r.Sections) == 0 {
		r.Next = []string{reply.Text("`/hunt`, then `/butcher`, fills it.")}
	}
	return r
}

func (s stock) listFood() reply.Section {
	var lines []string
	later := s.food.Fresh()
	for _, batch := range s.food.Batches[:min(listed, len(s.food.Batches))] {
		lines = append(lines, fmt.Sprintf("%d fresh, %s", batch.Food, prose.Keeps(s.day, batch.LastDay)))
		later -= batch.Food
	}
	if later > 0 {
		lines = append(lines, fmt.Sprintf("%d more fresh, which keeps longer", later))
	}
	if s.food.Preserved > 0 {
		lines = append(lines, fmt.Sprintf("%d preserved", s.food.Preserved))
	}
	return reply.List("Food", lines...)
}

func (s stock) listCarcasses(count int) reply.Section {
	var lines []string
	for _, lot := range s.carcasses {
		animals := prose.Capital(prose.Animals(lot.Count, lot.Species))
		lines = append(lines, fmt.Sprintf("%s (#%d), %s", animals, lot.Entry, prose.Keeps(s.day, lot.LastDay)))
	}
	return reply.List("Waiting to be butchered", prose.AndMore(lines, listed, count)...)
}

func (s stock) listAnimals() reply.Section {
	var lines []string
	for _, animal := range s.wounded {
		lines = append(lines, s.describeAnimal("wounded", animal.Species, animal.Tag, animal.LastDay))
	}
	for _, animal := range s.stalked {
		lines = append(lines, s.describeAnimal("stalked", animal.Species, animal.Tag, animal.LastDay))
	}
	return reply.List("Still out there", lines...)
}

func (s stock) describeAnimal(state string, animal rules.Species, tag camp.Tag, lastDay int) string {
	return fmt.Sprintf("%s (#%d), gone after %s", prose.Capital(prose.A(state+" "+animal.Name)), tag.Entry, prose.Day(s.day, lastDay))
}
