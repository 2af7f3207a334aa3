package ask

import (
	"cmp"
	"slices"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// The ways to split a party.
const (
	Together = "together"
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
	return LargestParty
}

// Divide returns the outing with its party split one way. Groups that cannot hunt stay in camp.
func (o *Outing) Divide(split string) (*Outing, error) {
	divided := *o
	divided.Hunt.Groups = nil
	divided.InCamp = slices.Clone(o.InCamp)
	tables := &o.in.Camp.Rules
	var refusal error
	for _, whole := range o.Fit {
		for group := range slices.Chunk(whole, groupSize(split)) {
			hunters := group.Hunters()
			hindrance := o.Hunt.System.Hindrance(tables, hunters)
			if hindrance == camp.Unhindered {
				divided.Hunt.Groups = append(divided.Hunt.Groups, hunters)
				continue
			}
			names := prose.Names(hunters)
			why, cure := Hindered(o.in.Book, group[0], hindrance)
			divided.stay(why, names...)
			if refusal == nil {
				refusal = reply.Refuse("%s cannot hunt: %s. %s", prose.And(names...), why, cure)
			}
		}
	}
	if len(divided.Hunt.Groups)+len(o.Errands) == 0 {
		return nil, refusal
	}
	return &divided, nil
}

// AskedSplit is how the caller wants the party split.
func (o *Outing) AskedSplit() string {
	if o.Hunt.System.Traits().Solo {
		o.in.Notes.Ignore(Split)
		return Alone
	}
	return cmp.Or(Split.Value(o.in.Typed), Together)
}

// DivideAsAsked splits the party as was typed. With nothing typed, one that has no chance together splits the best way.
func (o *Outing) DivideAsAsked() (*Outing, error) {
	asked, err := o.Divide(o.AskedSplit())
	if err != nil {
		return nil, err
	}
	if Split.In(o.in.Typed) || asked.Hunt.Size() < 2 {
		return asked, nil
	}
	tables := &o.in.Camp.Rules
	if tables.HasAChance(&asked.Hunt) {
		return asked, nil
	}
	return cmp.Or(o.bestSplit(tables), asked), nil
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
			divided.SplitItself = split
			best = divided
			mostFood = food
		}
	}
	return best
}
