package larder

import (
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

var (
	amount = engine.NewInt(engine.Option{
		Name:    "amount",
		Help:    "Person-days to preserve; by default all that is fresh",
		Min:     1,
		Max:     mostFood,
		Confirm: engine.Never,
	})
	method = engine.NewText(engine.Option{
		Name:    "method",
		Help:    "How it is preserved; by default smoke",
		Choices: []string{"smoke", "cold", "spell"},
		Evident: true,
		Confirm: engine.Never,
	})

	preserveCommand = &engine.Command{
		Name:         "larder preserve",
		Summary:      "Smoke, chill or purify fresh meat so that it keeps",
		Options:      []engine.Declared{amount, method},
		NeedsConfirm: "the time and the means to preserve it",
		Changes:      engine.Steps(askPreserving, preserving.play, preserving.tell),
	}

	preservedBy = map[string]string{"smoke": "smoked", "cold": "put on ice", "spell": "preserved by spell"}
)

type preserving struct {
	amount  int
	method  string
	backlog camp.Backlog
}

func askPreserving(in engine.Input) (p preserving, err error) {
	fresh := in.Camp.Larder.Get().Fresh()
	p.amount = amount.Or(in.Typed, fresh)
	switch {
	case fresh == 0:
		return p, reply.Refuse("There is no fresh meat to preserve. `/butcher` a kill first.")
	case p.amount > fresh:
		return p, reply.Refuse("The larder has only %s fresh. Lower `amount`, or leave it out for all of it.", prose.Food(fresh))
	}
	p.method = in.Notes.Use(engine.Setting{Option: method.Option, Typed: method.Value(in.Typed), Assumed: "smoke"})
	p.backlog = in.Saved.Backlog(in.Camp.Day())
	return p, nil
}

func (p preserving) play(c *camp.Camp, _ dice.Dice) (camp.Stock, error) {
	c.Preserve(p.amount)
	return c.TakeStock(), nil
}

func (p preserving) tell(after camp.Stock, _ *prose.Voice) reply.Reply {
	return reply.Reply{
		Outcome: prose.Food(p.amount) + " of meat " + preservedBy[p.method],
		Tone:    reply.Good,
		Result:  reply.ResultOf(tell.FiguresOf(after, p.backlog)),
	}
}
