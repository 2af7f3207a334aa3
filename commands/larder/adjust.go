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
	"huntbot/rules/dressing"
)

func signed(name, what string) call.Int {
	return call.NewInt(call.Option{Name: name, Help: what + " to add, or with a minus to take away", Min: -mostFood, Max: mostFood})
}

var (
	moreFresh     = signed("fresh", "Person-days of fresh food")
	morePreserved = signed("preserved", "Person-days of preserved food")
	moreHides     = signed("hides", "Hides")
	animal        = call.NewText(call.Option{
		Name:    "animal",
		Label:   "animal",
		Help:    "Whose hides they are, such as deer",
		Suggest: suggestHides,
	})

	adjustCommand = &call.Command{
		Name:    "larder adjust",
		Summary: "Add or take away food or hides",
		Access:  call.GM,
		Options: []call.Declared{moreFresh, morePreserved, moreHides, animal},
		Changes: call.Steps(askAdjustment, adjustment.play, adjustment.tell),
	}
)

// An adjustment is signed amounts. Its hides are from animals, taken in that order.
type adjustment struct {
	fresh, preserved, hides int
	animals                 []string
	scene                   rules.Scene
	backlog                 saved.Backlog
}

func askAdjustment(in call.Input, state *saved.Camp) (a adjustment, err error) {
	state.LoadLarder()
	a.fresh = moreFresh.Or(in.Typed, 0)
	a.preserved = morePreserved.Or(in.Typed, 0)
	a.hides = moreHides.Or(in.Typed, 0)
	a.scene = scene.Saved(in)
	a.backlog = saved.BacklogOf(in.Campaign, state.Day)
	switch food := state.Larder; {
	case a.fresh == 0 && a.preserved == 0 && a.hides == 0:
		return a, reply.Refuse("Say what to change, such as `fresh:6`, `preserved:-2` or `hides:-1 animal:deer`.")
	case -a.fresh > food.Fresh() || -a.preserved > food.Preserved:
		return a, reply.Refuse("The larder has only %d fresh and %d preserved. Take away no more than that.", food.Fresh(), food.Preserved)
	case a.hides == 0:
		in.Notes.Ignore(animal)
		return a, nil
	}
	state.Hides = saved.HidesOf(in.Campaign)
	a.animals, err = whoseHides(in, state.Hides, a.hides)
	return a, err
}

func (a adjustment) play(c *camp.Camp, _ dice.Dice) (*camp.Camp, error) {
	c.AddFresh(max(0, a.fresh), a.scene)
	c.Larder.TakeFresh(max(0, -a.fresh))
	c.Larder.Preserved += a.preserved
	if a.hides > 0 {
		c.AddHides(camp.Hide{Quality: dressing.Intact, Animal: a.animals[0]}, a.hides)
	} else {
		c.TakeHides(a.animals, -a.hides)
	}
	return c, nil
}

func (a adjustment) tell(after *camp.Camp, v *call.Voice) (r reply.Reply) {
	var changes []string
	if a.fresh != 0 {
		changes = append(changes, fmt.Sprintf("%+d fresh", a.fresh))
	}
	if a.preserved != 0 {
		changes = append(changes, fmt.Sprintf("%+d preserved", a.preserved))
	}
	if a.hides != 0 {
		whose := prose.If(len(a.animals) == 1, a.animals[0], "")
		changes = append(changes, prose.If(a.hides > 0, "+", "-")+describeHides(max(a.hides, -a.hides), whose))
		left := listHides(after.Hides)
		r.Sections = []reply.Section{reply.List(prose.If(len(left) == 0, "No hides are left", "Hides now"), left...)}
	}
	if a.fresh > 0 {
		scene.RestsOnKeeping(v.Notes, a.scene)
	}
	r.Outcome = "Larder adjusted: " + prose.And(changes...)
	r.Result = reply.ResultOf(figuresOf(v.Day, after.Larder, a.backlog, after.Hunger))
	return r
}
