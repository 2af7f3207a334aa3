package hunting

import (
	"cmp"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// The ways to split a party.
const (
	together = "together"
	Pairs    = "pairs"
	Alone    = "alone"
)

// SplitLabel names a split for a heading or a button.
func SplitLabel(split string) string {
	return prose.If(split == Pairs, "In pairs", prose.Capital(split))
}

func groupSize(split string) int {
	switch split {
	case Pairs:
		return 2
	case Alone:
		return 1
	}
	return party.LargestParty
}

// Divide returns the outing with its party split one way. Groups that cannot hunt stay in camp.
func (o *Outing) Divide(split string) (*Outing, error) {
	divided := *o
	divided.Hunt.Groups = nil
	divided.inCamp = slices.Clone(o.inCamp)
	tables := o.book.Rules()
	var refusal error
	for _, whole := range o.asGrouped {
		for group := range slices.Chunk(whole, groupSize(split)) {
			hunters := group.Hunters()
			hindrance := o.System.Hindrance(&tables, hunters)
			if hindrance == camp.Unhindered {
				divided.Hunt.Groups = append(divided.Hunt.Groups, hunters)
				continue
			}
			names := party.Names(hunters)
			why, cure := o.System.Hindered(o.book, group[0], hindrance)
			divided.stay(why, names...)
			if refusal == nil {
				refusal = reply.Refuse("%s cannot hunt: %s. %s", prose.And(names...), why, cure)
			}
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
	return cmp.Or(Split.Value(o.Typed), together)
}

// divideAsAsked splits the party as was typed. With nothing typed, one that has no chance together splits the best way.
func (o *Outing) divideAsAsked(notes *call.Notes) (*Outing, error) {
	asked, err := o.Divide(o.askedSplit(notes))
	if err != nil {
		return nil, err
	}
	if Split.In(o.Typed) || asked.Size() < 2 {
		return asked, nil
	}
	tables := o.book.Rules()
	if tables.HasAChance(&asked.Hunt) {
		return asked, nil
	}
	return cmp.Or(o.bestSplit(&tables), asked), nil
}

// bestSplit is the split that brings most food, or nil if none has a chance.
func (o *Outing) bestSplit(tables *camp.Rules) (best *Outing) {
	mostFood := 0.0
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
			best = divided
			mostFood = food
		}
	}
	return best
}
