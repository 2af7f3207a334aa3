package larder

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/larder"
)

func signed(name, what string) call.Int {
	return call.NewInt(call.Option{Name: name, Help: what + " to add, or with a minus to take away", Min: -mostFood, Max: mostFood})
}

var (
	moreFresh     = signed("fresh", "Person-days of fresh food")
	morePreserved = signed("preserved", "Person-days of preserved food")

	adjustCommand = &call.Command{
		Name:    "larder adjust",
		Summary: "Add or take away food",
		Access:  call.GM,
		Options: []call.Declared{moreFresh, morePreserved},
		Changes: call.Steps(askAdjustment, adjustment.play, adjustment.tell),
	}
)

type adjustment struct {
	fresh, preserved int
	scene            rules.Scene
	backlog          saved.Backlog
}

func askAdjustment(in call.Input, state *saved.Camp) (adjustment, error) {
	state.LoadLarder()
	a := adjustment{fresh: moreFresh.Or(in.Typed, 0), preserved: morePreserved.Or(in.Typed, 0), scene: scene.Saved(in)}
	switch food := state.Larder; {
	case a.fresh == 0 && a.preserved == 0:
		return a, reply.Refuse("Say what to change, such as `fresh:6` or `preserved:-2`.")
	case -a.fresh > food.Fresh() || -a.preserved > food.Preserved:
		return a, reply.Refuse("The larder has only %d fresh and %d preserved. Take away no more than that.", food.Fresh(), food.Preserved)
	}
	a.backlog = saved.BacklogOf(in.Campaign, state.Day)
	return a, nil
}

func (a adjustment) play(c *camp.Camp, _ dice.Dice) (larder.Larder, error) {
	c.AddFresh(max(0, a.fresh), a.scene)
	c.Larder.TakeFresh(max(0, -a.fresh))
	c.Larder.Preserved += a.preserved
	return c.Larder, nil
}

func (a adjustment) tell(food larder.Larder, v *call.Voice) reply.Reply {
	var changes []string
	if a.fresh != 0 {
		changes = append(changes, fmt.Sprintf("%+d fresh", a.fresh))
	}
	if a.preserved != 0 {
		changes = append(changes, fmt.Sprintf("%+d preserved", a.preserved))
	}
	if a.fresh > 0 {
		v.Notes.RestsOn("larder")
	}
	return reply.Reply{Outcome: "Larder adjusted: " + prose.And(changes...), Result: reply.ResultOf(figuresOf(v.Day, food, a.backlog))}
}
