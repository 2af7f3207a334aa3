package larder

import (
	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

var (
	days = engine.NewInt(engine.Option{Name: "days", Help: "Game days that pass; by default 1", Min: 1, Max: 365})

	eatCommand = &engine.Command{
		Name:       "larder eat",
		Summary:    "Pass game days with nobody going out: the party eats and drinks, and old meat spoils",
		Access:     engine.GM,
		Options:    []engine.Declared{days, ask.Mouths, ask.Rations},
		PassesDays: true,
		Changes:    engine.Steps(askEating, eating.play, eating.tell),
	}
)

// An eating is days to pass on the larder alone. Its hands are who can butcher.
type eating struct {
	days    int
	stay    tell.Stay
	hands   camp.Group
	backlog camp.Backlog
}

func askEating(in engine.Input) (eating, error) {
	e := eating{days: days.Or(in.Typed, 1), backlog: in.Saved.Backlog(in.Camp.Day())}
	e.stay.Company = tell.Company{Rules: &in.Camp.Rules, Diners: ask.Diners(in)}
	e.stay.Scene = ask.SavedScene(in)
	e.stay.Needs, e.stay.OnTheRoad = ask.DailyNeeds(in, e.stay.Diners)
	e.hands = ask.Hands(in, e.stay.Diners)
	if ask.Place(in) == camp.Town && e.stay.Mouths > 0 {
		in.Notes.Ignore(ask.Mouths, ask.Rations)
	}
	return e, ask.CheckTrain(in)
}

func (e eating) play(c *camp.Camp, d dice.Dice) (camp.Rest, error) {
	return c.LiveOffLarder(d, e.days, e.stay.Needs, e.hands), nil
}

func (e eating) tell(rest camp.Rest, v *prose.Voice) reply.Reply {
	return tell.Rest(v, e.stay, e.backlog, rest)
}
