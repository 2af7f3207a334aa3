package hunting

import (
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/scene"
	"huntbot/configs"
	"huntbot/rules"
	"huntbot/rules/camp"
)

// An Outing is a hunt as it was asked for: the order for the rules, and what its telling needs besides.
type Outing struct {
	Hunt    camp.Hunt
	System  *System
	Grounds scene.Grounds
	// Members is everyone who may go.
	Members party.Group
	// Command and Typed are what sent it out.
	Command string
	Typed   call.Typed

	book *configs.Book
	// inCamp says who stays behind, and why.
	inCamp []string
	// asGrouped is who is fit to leave camp, as the caller grouped them.
	asGrouped []party.Group
	// errands are for those who gather in place of hunting.
	errands []camp.Errand
	// splitItself is how a party that had no chance together has split, if it has.
	splitItself string
}

// NewOuting settles where a hunt takes place and how long it lasts. It has nobody on it yet.
func NewOuting(in call.Input, system *System, where rules.Scene) *Outing {
	limit := func(option call.Int) int {
		if slices.Contains(system.Limits, option) {
			return option.Or(in.Typed, rules.Unlimited)
		}
		in.Notes.Ignore(option)
		return rules.Unlimited
	}
	o := &Outing{System: system, Typed: in.Typed, book: in.Book}
	o.Hunt = camp.Hunt{
		System:   system.System,
		Scene:    where,
		Plan:     rules.Plan{Attempts: attempts.Or(in.Typed, 1), Missiles: limit(Missiles), Enough: limit(Enough)},
		Kills:    limit(Kills),
		Modifier: call.Modifier.Or(in.Typed, 0),
	}
	if game.In(in.Typed) {
		animal := scene.AnimalCalled(in, game.Value(in.Typed))
		in.Notes.Departs(prose.A(animal.Name) + " as the game")
		o.Hunt.Game = animal.Species()
	}
	return o
}

// UseGrounds has the hunt take place on these grounds.
func (o *Outing) UseGrounds(grounds scene.Grounds) {
	o.Grounds = grounds
	o.Hunt.Grounds = grounds.Modifier
}

// Size is how many hunters are out.
func (o *Outing) Size() (size int) {
	for _, group := range o.Hunt.Groups {
		size += len(group)
	}
	return size
}

// Subject is who to name in an outcome.
func (o *Outing) Subject() string {
	return prose.If(o.Size() == 1, o.Hunt.Groups[0][0].Name, "The party")
}

// Describe names one of its groups.
func (o *Outing) Describe(hunters camp.Group) string {
	var group party.Group
	for _, hunter := range hunters {
		group = append(group, o.Members.Member(hunter))
	}
	return group.Describe()
}
