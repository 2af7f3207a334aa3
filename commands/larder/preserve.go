package larder

import (
	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

var (
	amount = call.NewInt(call.Option{Name: "amount", Help: "Person-days to preserve; by default all that is fresh", Min: 1, Max: mostFood})
	method = call.NewText(call.Option{
		Name:    "method",
		Help:    "How it is preserved; by default smoke",
		Choices: []string{"smoke", "cold", "spell"},
		Evident: true,
	})

	preserveCommand = &call.Command{
		Name:    "larder preserve",
		Summary: "Smoke, chill or purify fresh meat so that it keeps",
		Options: []call.Declared{amount, method},
		Changes: call.Steps(askPreserving, preserving.play, preserving.tell),
	}

	preservedBy = map[string]string{"smoke": "smoked", "cold": "put on ice", "spell": "preserved by spell"}
)

type preserving struct {
	amount  int
	method  string
	backlog saved.Backlog
}

func askPreserving(in call.Input, state *saved.Camp) (p preserving, err error) {
	state.LoadLarder()
	fresh := state.Larder.Fresh()
	p.amount = amount.Or(in.Typed, fresh)
	switch {
	case fresh == 0:
		return p, reply.Refuse("There is no fresh meat to preserve. `/butcher` a kill first.")
	case p.amount > fresh:
		return p, reply.Refuse("The larder has only %s fresh. Lower `amount`, or leave it out for all of it.", prose.Food(fresh))
	}
	p.method = in.Notes.Use(call.Setting{Option: method.Option, Typed: method.Value(in.Typed), Assumed: "smoke"})
	in.Notes.Departs("the time and the means to preserve it")
	p.backlog = saved.BacklogOf(in.Campaign, state.Day)
	return p, nil
}

func (p preserving) play(c *camp.Camp, _ dice.Dice) (*camp.Camp, error) {
	c.Preserve(p.amount)
	return c, nil
}

func (p preserving) tell(after *camp.Camp, v *call.Voice) reply.Reply {
	return reply.Reply{
		Outcome: prose.Food(p.amount) + " of meat " + preservedBy[p.method],
		Tone:    reply.Good,
		Result:  reply.ResultOf(figuresOf(v.Day, after.Larder, p.backlog, after.Hunger)),
	}
}
