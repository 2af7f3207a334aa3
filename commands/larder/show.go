package larder

import (
	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/tell"
)

var showCommand = &engine.Command{
	Name:    "larder show",
	Summary: "See the party's food, carcasses and hides",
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
	if s.Larder.Total() > 0 {
		diners := ask.Diners(in)
		s.Mouths = diners.Mouths
		s.Need = in.Camp.Rules.Need(diners)
	}
	if len(s.Backlog) > 0 {
		s.Carcasses = saved.Carcasses.Latest(in.Saved, today, tell.Listed)
	}
	return s
}
