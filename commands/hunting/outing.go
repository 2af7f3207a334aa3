package hunting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/scene"
	"huntbot/configs"
	"huntbot/rules"
	"huntbot/rules/camp"
)

// The ways to split a party.
const (
	Together = "together"
	Pairs    = "pairs"
	Alone    = "alone"
)

// The options that shape an outing.
var (
	Attempts = call.NewInt(call.Option{
		Name: "attempts", Help: "How many times to try; by default once", Min: 1, Max: 24, Says: call.Counting("", "attempt"),
	})
	Missiles = call.NewInt(call.Option{
		Name: "missiles", Help: "How many arrows or other missiles each group has; by default plenty", Min: 1, Max: 1000,
		Says: call.Counting("", "missile"),
	})
	Kills = call.NewInt(call.Option{
		Name: "kills", Help: "Stop shooting at a herd after this many kills", Min: 1, Max: 1000, Says: call.Counting("stop at ", "kill"),
	})
	Enough = call.NewInt(call.Option{
		Name: "enough", Help: "Stop at this much food, in person-days (one person's meals for a day)", Min: 1, Max: 10_000,
		Says: call.Counting("stop at ", "person-day"),
	})
	Split = call.NewText(call.Option{
		Name: "split", Help: "Hunt together, in pairs or alone", Choices: []string{Together, Pairs, Alone},
		Says: func(split string) string { return strings.ToLower(SplitLabel(split)) },
	})
	Game = call.NewText(call.Option{
		Name:    "game",
		Says:    func(animal string) string { return animal + " as the game" },
		Help:    "The animal that is found; by default one that suits the place",
		Suggest: scene.SuggestAnimal,
		Evident: true,
	})
)

// An Outing is a hunt as it was asked for: the order for the rules, and what its telling needs besides.
type Outing struct {
	Hunt    camp.Hunt
	System  *System
	Grounds scene.Grounds
	// Members is everyone who may go, and InCamp says who stays behind, and why.
	Members party.Group
	InCamp  []string
	// Command and Typed are what sent it out.
	Command string
	Typed   call.Typed

	book *configs.Book
	// asGrouped is who is fit to leave camp, as the caller grouped them.
	asGrouped []party.Group
	// errands are for those who gather in place of hunting.
	errands []camp.Errand
	// splitItself is how a party that had no chance together has split, if it has.
	splitItself string
}

// NewOuting settles where a hunt takes place and how long it lasts. It has nobody on it yet.
func NewOuting(in call.Input, system *System, where rules.Scene) *Outing {
	limit := func(o call.Int) int {
		if slices.Contains(system.Limits, o) {
			return o.Or(in.Typed, rules.Unlimited)
		}
		in.Notes.Ignore(o)
		return rules.Unlimited
	}
	o := &Outing{System: system, Typed: in.Typed, book: in.Book}
	o.Hunt = camp.Hunt{
		System:   system.System,
		Scene:    where,
		Plan:     rules.Plan{Attempts: Attempts.Or(in.Typed, 1), Missiles: limit(Missiles), Enough: limit(Enough)},
		Kills:    limit(Kills),
		Modifier: call.Modifier.Or(in.Typed, 0),
	}
	if Game.In(in.Typed) {
		animal := scene.AnimalCalled(in, Game.Value(in.Typed))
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

// enlist takes along a party, but for those who cannot see. From the roster, some gather instead.
func (o *Outing) enlist(notes *call.Notes, p party.Party, where camp.Land) error {
	o.stay("away", p.Away...)
	o.asGrouped = p.Groups
	o.Members = slices.Concat(p.Groups...)
	o.noteSheets(notes)
	if p.IsRoster {
		o.sendGatherers(where)
	}
	blind := o.leaveBehind("no night vision", func(m *party.Member) bool { return !m.CanSee(o.Hunt.Scene) })
	switch {
	case len(o.asGrouped)+len(o.errands) > 0:
		return nil
	case len(blind) == 0:
		return reply.Refuse("Everyone's job is to stay in camp. Change one with `/hunter set job:auto`, or say who goes with `hunters`.")
	}
	return reply.Refuse("Hunting at night needs night vision (infravision or ultravision), which %s %s. "+
		"Add `night-vision:true`, or hunt at another `time`.", prose.And(blind...), prose.If(len(blind) == 1, "lacks", "lack"))
}

// noteSheets notes where the hunters' numbers came from, and which of those typed make no difference.
func (o *Outing) noteSheets(notes *call.Notes) {
	matters := slices.Clone(o.System.MayRead)
	for _, member := range o.Members {
		fields := o.System.Reads(o.book, &member.Hunter)
		if o.Hunt.Scene.Dark() {
			fields = slices.Insert(fields, 0, party.NightVision)
		}
		member.Uses(notes, o.System.System, fields...)
		matters = append(matters, fields...)
	}
	for _, field := range party.Sheet {
		if field.In(o.Typed) && !field.Among(matters) {
			notes.Ignore(field)
		}
	}
}

// leaveBehind keeps some members in camp, and returns their names.
func (o *Outing) leaveBehind(why string, stays func(*party.Member) bool) []string {
	names := o.takeOff(stays)
	o.stay(why, names...)
	return names
}

// takeOff takes some members off the hunt, and returns their names.
func (o *Outing) takeOff(stays func(*party.Member) bool) (names []string) {
	var groups []party.Group
	for _, group := range o.asGrouped {
		var going party.Group
		for _, member := range group {
			if stays(member) {
				names = append(names, member.Name)
			} else {
				going = append(going, member)
			}
		}
		if len(going) > 0 {
			groups = append(groups, going)
		}
	}
	o.asGrouped = groups
	return names
}

func (o *Outing) stay(why string, names ...string) {
	if len(names) > 0 {
		o.InCamp = append(o.InCamp, fmt.Sprintf("In camp: %s (%s)", prose.And(names...), why))
	}
}

// Divide returns the outing with its party split one way. Groups that cannot hunt stay in camp.
func (o *Outing) Divide(split string) (*Outing, error) {
	size := party.LargestParty
	switch split {
	case Pairs:
		size = 2
	case Alone:
		size = 1
	}
	divided := *o
	divided.Hunt.Groups = nil
	divided.InCamp = slices.Clone(o.InCamp)
	tables := o.book.Rules()
	var refusal error
	for _, whole := range o.asGrouped {
		for group := range slices.Chunk(whole, size) {
			hunters := group.Hunters()
			hindrance := o.System.Hindrance(&tables, hunters)
			if hindrance == camp.Unhindered {
				divided.Hunt.Groups = append(divided.Hunt.Groups, hunters)
				continue
			}
			why, cure := o.System.Hindered(o.book, group[0], hindrance)
			divided.stay(why, party.Names(hunters)...)
			refusal = cmp.Or[error](refusal, reply.Refuse("%s cannot hunt: %s. %s", prose.And(party.Names(hunters)...), why, cure))
		}
	}
	if len(divided.Hunt.Groups)+len(o.errands) == 0 {
		return nil, refusal
	}
	return &divided, nil
}

// askedSplit is how the caller wants the party split.
func (o *Outing) askedSplit(notes *call.Notes) string {
	if o.System.Solo {
		notes.Ignore(Split)
		return Alone
	}
	return cmp.Or(Split.Value(o.Typed), Together)
}

// divideAsAsked splits the party as was typed. With nothing typed, one that has no chance together splits the best way.
func (o *Outing) divideAsAsked(notes *call.Notes) (*Outing, error) {
	asked, err := o.Divide(o.askedSplit(notes))
	if err != nil || Split.In(o.Typed) || asked.Size() < 2 {
		return asked, err
	}
	tables := o.book.Rules()
	if tables.HasAChance(&asked.Hunt) {
		return asked, nil
	}
	best, mostFood := asked, -1.0
	for _, split := range []string{Pairs, Alone} {
		divided, err := o.Divide(split)
		if err != nil || !tables.HasAChance(&divided.Hunt) {
			continue
		}
		food := 0.0
		for _, mean := range tables.MeanFood(&divided.Hunt) {
			food += mean
		}
		if food >= mostFood {
			divided.splitItself = split
			best, mostFood = divided, food
		}
	}
	return best, nil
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

// SplitLabel names a split for a heading or a button.
func SplitLabel(split string) string {
	return prose.If(split == Pairs, "In pairs", prose.Capital(split))
}
