package tell

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/pack"
)

// A Party is who travels, and what they have.
type Party struct {
	// Stay has what a day here takes, or in a town, a day on the road.
	Stay
	Stock     camp.Stock
	Followers int
	Away      []string
}

type partyResult struct {
	Hunters    []string   `json:"hunters"`
	Away       []string   `json:"away"`
	Followers  int        `json:"followers"`
	Animals    pack.Train `json:"animals"`
	Waterskins int        `json:"waterskins"`
	Mouths     int        `json:"mouths"`
	Load       int        `json:"load"`
	CanCarry   int        `json:"can_carry"`
}

// saved leaves out the hunters who only stand in for a party that has saved nobody.
func (p Party) saved() camp.Group {
	if len(p.Hunters) > 0 && p.Hunters[0].Since == 0 {
		return nil
	}
	return p.Hunters
}

// Tell gives the party's card.
func (p Party) Tell(v *prose.Voice) reply.Reply {
	p.restsOn(v, p.Stock.Skins.Counted())
	v.RestsOn("larder.pounds")
	v.RestsOn("water.pounds_per_gallon")
	r := reply.Reply{
		Outcome:  p.headline(),
		Sections: []reply.Section{{Lines: p.listPeople()}},
		Totals:   reply.Totals(p.dailyNeed()),
		Result: reply.ResultOf(partyResult{
			Hunters:    append([]string{}, prose.Names(p.saved())...),
			Away:       append([]string{}, p.Away...),
			Followers:  p.Followers,
			Animals:    append(pack.Train{}, p.Animals...),
			Waterskins: p.Stock.Skins.Hold,
			Mouths:     p.Mouths,
			Load:       p.Rules.Pounds(p.Stock.Load()),
			CanCarry:   p.Rules.Pack.Carries(p.Animals),
		}),
	}
	if stores := p.stores(); stores != "" {
		r.Totals = append(r.Totals, reply.Totals(stores, p.weigh(p.Stock.Load()))...)
	} else if len(p.Animals) > 0 {
		carry := nameAnimals(p.Animals, "can carry", "can carry") + " " + prose.Pounds(p.Rules.Pack.Carries(p.Animals))
		r.Totals = append(r.Totals, reply.Total{Text: prose.Capital(carry)})
	}
	r.Totals = append(r.Totals, reply.Totals(p.describe(p.Stock.Condition)...)...)
	return r
}

func (p Party) headline() string {
	var parts []string
	if saved := len(p.saved()); saved > 0 {
		parts = append(parts, prose.Count(saved, "hunter"))
	}
	if p.Followers > 0 {
		parts = append(parts, prose.Count(p.Followers, "follower"))
	}
	for _, team := range p.Animals {
		parts = append(parts, prose.Train(pack.Train{team}))
	}
	if len(parts) == 0 {
		return prose.If(len(p.Away) > 0, "The party: everyone is away", "The party: nobody has joined yet")
	}
	return "The party: " + prose.And(parts...)
}

func (p Party) listPeople() (lines []reply.Line) {
	const named = 12
	byJob := map[camp.Job][]string{}
	var conjurers []string
	for _, hunter := range p.saved() {
		byJob[hunter.Job] = append(byJob[hunter.Job], hunter.Name)
		if made := amounts(camp.Load{Food: hunter.ConjuresFood, Gallons: hunter.ConjuresWater}); made != "" {
			conjurers = append(conjurers, hunter.Name+" conjures "+made)
		}
	}
	for _, job := range everyJob {
		lines = append(lines, listNames(job.icon, job.label, byJob[job.Job], named)...)
	}
	return slices.Concat(lines, listNames(reply.Magic, "", conjurers, named), listNames("", "Away: ", p.Away, named))
}

// amounts writes "10 food, 15 gallons and 64 pounds of fodder", and leaves out any that is 0.
func amounts(load camp.Load) string {
	var parts []string
	if load.Food > 0 {
		parts = append(parts, strconv.Itoa(load.Food)+" food")
	}
	if load.Gallons > 0 {
		parts = append(parts, prose.Gallons(load.Gallons))
	}
	if load.Fodder > 0 {
		parts = append(parts, prose.Pounds(load.Fodder)+" of fodder")
	}
	return prose.And(parts...)
}

func (p Party) dailyNeed() string {
	need := camp.Load{Food: p.Needs.Food, Fodder: p.Needs.Fodder}
	if p.Stock.Skins.Counted() {
		need.Gallons = p.Needs.Water.People + p.Needs.Water.Animals
	}
	text := "A day needs " + cmp.Or(amounts(need), "nothing")
	if fodder := p.Rules.Pack.Fodder(p.Animals); fodder > 0 && need.Fodder == 0 {
		text += fmt.Sprintf(", and %s of fodder where nothing grows", prose.Pounds(fodder))
	}
	return text
}

func (p Party) stores() string {
	stores := amounts(p.Stock.Load())
	skins := p.Stock.Skins
	if skins.Gallons < skins.Hold {
		stores = cmp.Or(stores, "nothing") + "; the skins hold " + prose.Gallons(skins.Hold)
	}
	return prose.If(stores == "", "", "Stores: "+stores)
}
