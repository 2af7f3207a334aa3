// Package gathering is /forage and /fish, which serve every rule system.
package gathering

import (
	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

// Commands are /forage and /fish.
var Commands = []*engine.Command{forageCommand, fishCommand}

var attempts = engine.NewInt(engine.Option{
	Name:    "attempts",
	Help:    "How many times to try, an hour each; by default once",
	Min:     1,
	Max:     24,
	Says:    engine.Counting("", "attempt"),
	Evident: true,
	Confirm: engine.Never,
})

// An errand is one hunter's foraging or fishing, as it was asked for.
type errand struct {
	camp.Errand
	command string
	again   map[string]string
}

// askErrand settles who goes and for how long, with attempts of so many minutes.
func askErrand(in engine.Input, command string, minutes int) (e errand, err error) {
	member, err := ask.MusterFor(in, ask.SavedSystem(in)).One()
	if err != nil {
		return e, err
	}
	e.Hunter = &member.Hunter
	e.Attempts = attempts.Or(in.Typed, 1)
	e.Modifier = engine.Modifier.Or(in.Typed, 0)
	e.command = command
	e.again = in.Typed.Again()
	if member.Kind == ask.Saved {
		e.again[ask.Hunter.Name] = member.Name // the asker may have used another by the time they press
	}
	ask.OfferSheet(in, member)
	ask.CheckHours(in, member, e.Attempts, minutes)
	return e, ask.CheckAttempts(in, ask.Group{member}, e.Attempts)
}

func (e errand) play(c *camp.Camp, d dice.Dice) (camp.Gathered, error) {
	return c.Gather(d, e.Errand), nil
}

func (e errand) tell(g camp.Gathered, v *prose.Voice) reply.Reply {
	again := reply.Button{
		Label:   prose.Capital(e.command) + " again",
		Command: e.command,
		Options: e.again,
		Group:   "again",
		For:     reply.MakerOrGM,
	}
	return tell.Errand(v, g, again)
}
