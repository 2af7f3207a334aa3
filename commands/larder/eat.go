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
		Name:    "larder eat",
		Summary: "Pass game days with nobody going out: the party eats, and old meat spoils",
		Access:  engine.GM,
		Options: []engine.Declared{days, ask.Mouths, ask.Rations},
		Changes: engine.Steps(askEating, eating.play, eating.tell),
	}
)

// An eating is days to pass on the larder alone. Its hands are who can butcher.
type eating struct {
	days    int
	diners  camp.Diners
	hands   camp.Group
	backlog camp.Backlog
}

func askEating(in engine.Input) (eating, error) {
	in.Notes.RestsOn("larder.eaten_per_day")
	e := eating{days: days.Or(in.Typed, 1), diners: ask.Diners(in), backlog: in.Saved.Backlog(in.Camp.Day())}
	e.hands = ask.Hands(in, e.diners)
	return e, nil
}

func (e eating) play(c *camp.Camp, d dice.Dice) (camp.Rest, error) {
	return c.LiveOffLarder(d, e.days, e.diners, e.hands), nil
}

func (e eating) tell(rest camp.Rest, v *prose.Voice) reply.Reply {
	return tell.Rest(v, e.diners, e.backlog, rest)
}
