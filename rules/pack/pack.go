// Package pack is the animals that travel with the party: what they need, and what they carry.
package pack

import "slices"

// Tables is every number of the rule.
type Tables struct {
	// GrazeFrom is the chance of finding plants at which animals need no fodder.
	GrazeFrom    int             `yaml:"graze_from" range:"0 101"`
	FodderPounds int             `yaml:"fodder_pounds" range:"0 100"`
	Kinds        map[string]Kind `yaml:"kinds"`
}

// A Kind of animal needs so many Times a person's water, and Carries so many pounds of supplies.
type Kind struct {
	Times   int `yaml:"times" range:"0 100"`
	Carries int `yaml:"carries" range:"0 100000"`
}

// A Train is the party's animals. Its JSON is part of the stored format.
type Train []Team

// A Team is so many animals of one kind.
type Team struct {
	Kind  string `json:"kind"`
	Count int    `json:"count"`
}

// The limits on a train.
const (
	MostKinds   = 12
	MostOfAKind = 1000
)

// Times is the multiple of one person that a whole train needs.
func (t *Tables) Times(train Train) (times int) {
	for _, team := range train {
		times += team.Count * t.Kinds[team.Kind].Times
	}
	return times
}

// Fodder is the pounds that a train eats on a day when it cannot graze.
func (t *Tables) Fodder(train Train) int { return t.Times(train) * t.FodderPounds }

// Carries is the pounds of supplies that a train can take.
func (t *Tables) Carries(train Train) (pounds int) {
	for _, team := range train {
		pounds += team.Count * t.Kinds[team.Kind].Carries
	}
	return pounds
}

// With gives the train with more animals.
func (t Train) With(kind string, count int) Train {
	at := slices.IndexFunc(t, func(team Team) bool { return team.Kind == kind })
	switch {
	case count == 0:
		return t
	case at < 0:
		return append(slices.Clip(t), Team{kind, count})
	}
	t = slices.Clone(t)
	t[at].Count += count
	return t
}
