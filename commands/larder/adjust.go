package larder

import (
	"fmt"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/dressing"
)

func signed(name, what string) engine.Int {
	return engine.NewInt(engine.Option{Name: name, Help: what + " to add, or with a minus to take away", Min: -mostFood, Max: mostFood})
}

var (
	moreFresh     = signed("fresh", "Person-days of fresh food")
	morePreserved = signed("preserved", "Person-days of preserved food")
	moreGallons   = signed("gallons", "Gallons of water")
	moreFodder    = signed("fodder", "Pounds of fodder")
	moreHides     = signed("hides", "Hides")
	animal        = engine.NewText(engine.Option{
		Name:    "animal",
		Label:   "animal",
		Help:    "Whose hides they are, such as deer",
		Suggest: suggestHides,
	})

	adjustCommand = &engine.Command{
		Name:    "larder adjust",
		Summary: "Add or take away food, water, fodder or hides",
		Access:  engine.GM,
		Options: []engine.Declared{moreFresh, morePreserved, moreGallons, moreFodder, moreHides, animal},
		Changes: engine.Steps(askAdjustment, adjustment.play, adjustment.tell),
	}
)

// An adjustment is signed amounts. Its hides are from animals, taken in that order.
type adjustment struct {
	fresh, preserved, hides int
	gallons, fodder         int
	animals                 []string
	scene                   rules.Scene
	backlog                 camp.Backlog
}

func askAdjustment(in engine.Input) (a adjustment, err error) {
	a.fresh = moreFresh.Or(in.Typed, 0)
	a.preserved = morePreserved.Or(in.Typed, 0)
	a.gallons = moreGallons.Or(in.Typed, 0)
	a.fodder = moreFodder.Or(in.Typed, 0)
	a.hides = moreHides.Or(in.Typed, 0)
	a.scene = ask.SavedScene(in)
	a.backlog = in.Saved.Backlog(in.Camp.Day())
	food := in.Camp.Larder.Get()
	skins := in.Camp.Skins()
	switch fodder := *in.Camp.Fodder.Get(); {
	case a.fresh == 0 && a.preserved == 0 && a.gallons == 0 && a.fodder == 0 && a.hides == 0:
		return a, reply.Refuse("Say what to change, such as `fresh:6`, `preserved:-2`, `fodder:100` or `hides:-1 animal:deer`.")
	case -a.fresh > food.Fresh() || -a.preserved > food.Preserved:
		return a, reply.Refuse("The larder has only %d fresh and %d preserved. Take away no more than that.", food.Fresh(), food.Preserved)
	case a.gallons != 0 && !skins.Counted():
		return a, reply.Refuse("The party has nothing to carry water in. Give it full skins with `/party waterskins:%d`.",
			max(a.gallons, -a.gallons))
	case -a.gallons > skins.Gallons:
		return a, reply.Refuse("The skins have only %s. Take away no more than that.", prose.Gallons(skins.Gallons))
	case -a.fodder > fodder:
		return a, reply.Refuse("There is only %s of fodder. Take away no more than that.", prose.Pounds(fodder))
	case a.hides == 0:
		in.Notes.Ignore(animal)
		return a, nil
	}
	a.animals, err = whoseHides(in, in.Camp.SortedHides(), a.hides)
	return a, err
}

// adjusted is the stock afterwards, with the hides if they changed.
type adjusted struct {
	camp.Stock
	hides []camp.Hides
	// poured is the gallons that there was room for.
	poured int
}

func (a adjustment) play(c *camp.Camp, _ dice.Dice) (after adjusted, err error) {
	c.AddFresh(max(0, a.fresh), a.scene)
	c.Larder.Get().TakeFresh(max(0, -a.fresh))
	c.Larder.Get().Preserved += a.preserved
	*c.Fodder.Get() += a.fodder
	if had := c.Skins(); a.gallons != 0 {
		c.SetSkins(had.Add(a.gallons))
		after.poured = c.Gallons - had.Gallons
	}
	if a.hides > 0 {
		c.AddHides(camp.Hide{Quality: dressing.Intact, Animal: a.animals[0]}, a.hides)
	} else if a.hides < 0 {
		c.TakeHides(a.animals, -a.hides)
	}
	if a.hides != 0 {
		after.hides = c.SortedHides()
	}
	after.Stock = c.TakeStock()
	return after, nil
}

func (a adjustment) tell(after adjusted, v *prose.Voice) (r reply.Reply) {
	var changes []string
	if a.fresh != 0 {
		changes = append(changes, fmt.Sprintf("%+d fresh", a.fresh))
	}
	if a.preserved != 0 {
		changes = append(changes, fmt.Sprintf("%+d preserved", a.preserved))
	}
	var supplies []string
	if a.gallons != 0 {
		changes = append(changes, prose.If(after.poured < 0, "", "+")+prose.Gallons(after.poured))
		spilt := prose.If(after.poured == a.gallons, "", ", which is all that the skins hold")
		supplies = append(supplies, "Water now: "+prose.Gallons(after.Skins.Gallons)+spilt)
	}
	if a.fodder != 0 {
		changes = append(changes, fmt.Sprintf("%+d fodder", a.fodder))
		supplies = append(supplies, "Fodder now: "+prose.Pounds(after.Fodder))
	}
	r.Totals = reply.Totals(supplies...)
	if a.hides != 0 {
		whose := prose.If(len(a.animals) == 1, a.animals[0], "")
		changes = append(changes, prose.If(a.hides > 0, "+", "-")+describeHides(max(a.hides, -a.hides), whose))
		left := tell.Hides(after.hides)
		r.Sections = []reply.Section{reply.List(prose.If(len(left) == 0, "No hides are left", "Hides now"), left...)}
	}
	if a.fresh > 0 {
		tell.RestsOnKeeping(v, a.scene)
	}
	r.Outcome = "Larder adjusted: " + prose.And(changes...)
	r.Result = reply.ResultOf(tell.FiguresOf(after.Stock, a.backlog))
	return r
}
