package larder

import (
	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
)

var showCommand = &engine.Command{
	Name:    "larder show",
	Summary: "See the party's food, water, fodder, carcasses and hides",
	Options: []engine.Declared{ask.Mouths},
	Reads:   func(in engine.Input) (reply.Reply, error) { return askStores(in).Reply(), nil },
}

func askStores(in engine.Input) tell.Stores {
	in.Notes.RestsOn("larder.eaten_per_day")
	today := in.Camp.Day()
	s := tell.Stores{
		Stock:   in.Camp.TakeStock(),
		Backlog: in.Saved.Backlog(today),
		Hides:   in.Camp.SortedHides(),
		Wounded: saved.Wounded.Latest(in.Saved, today, tell.Listed),
		Stalked: saved.Stalked.Latest(in.Saved, today, tell.Listed),
	}
	s.Rules = &in.Camp.Rules
	s.Animals = *in.Camp.Train.Get()
	if s.Load() != (camp.Load{}) || len(s.People) > 0 || s.Skins.Counted() {
		s.Diners = ask.Diners(in)
		_, s.Needs = ask.DailyNeeds(in, s.Diners)
	}
	if len(s.Backlog) > 0 {
		s.Carcasses = saved.Carcasses.Latest(in.Saved, today, tell.Listed)
	}
	return s
}
