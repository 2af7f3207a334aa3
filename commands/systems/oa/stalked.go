package oa

import (
	"errors"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/store"
)

// A stalked animal is within bowshot, and waits for the table to play out the shot.
type stalked struct {
	Name    string     `json:"name"`
	Size    rules.Size `json:"size"`
	Bird    bool       `json:"bird,omitempty"`
	Climate string     `json:"climate"`
	Food    int        `json:"food"`
	By      string     `json:"by"`
	People  []int      `json:"people"`
}

const (
	bagged  = "bagged"
	gotAway = "got-away"
)

var (
	pursuit = &hunting.Pursuit[stalked]{
		Kind: store.Define[stalked]("stalked"), Command: "track stalked", Action: "outcome",
		None: "No animal is within your bowshot. `/hunt system:oa` finds one.",
		Choices: func(s stalked) ([]string, []hunting.Move) {
			return []string{"Play out the shot at the " + s.Name + ", then say how it went."},
				[]hunting.Move{{Action: bagged, Label: "Bagged", Style: reply.Primary}, {Action: gotAway, Label: "Got away"}}
		},
	}
	outcome = call.NewText(call.Option{Name: pursuit.Action, Help: "How the shot went; by default show the choices", Choices: []string{bagged, gotAway, hunting.Look}})
	which   = pursuit.Option("Which animal; by default your latest")

	trackStalked = &call.Command{Name: pursuit.Command, Summary: "oa: say whether the animal in bowshot was bagged", Options: []call.Declared{outcome, which}, Changes: settle}
)

func stalk(c *call.Call, scene rules.Scene, group party.Group, animal rules.Animal) store.Record[stalked] {
	c.Consult("sizes", string(animal.Size))
	s := stalked{
		Name: animal.Name, Size: animal.Size, Bird: animal.Bird, Climate: scene.Climate, Food: c.Book.Sizes.Of(animal.Size).Food,
		By: group[0].Name + prose.If(len(group) > 1, "'s group", ""),
	}
	for _, member := range group {
		s.People = append(s.People, member.Owner)
	}
	key := c.NewKey("stalked")
	pursuit.Kind.Add(c.Campaign, key, s)
	return store.Record[stalked]{Key: key, Value: s}
}

// Describe implements [hunting.Quarry].
func (s stalked) Describe() string { return s.Name + " stalked by " + s.By }

// Owners implements [hunting.Quarry].
func (s stalked) Owners() []int { return s.People }

// Check vets an imported animal.
func (s stalked) Check() error {
	if s.Food < 1 || s.Food > 1000 {
		return errors.New("a stalked animal has food that no hunt gives")
	}
	return nil
}

func settle(c *call.Call) (r reply.Reply, err error) {
	quarry, err := pursuit.Find(c, which.Value(c))
	if err != nil {
		return r, err
	}
	s := quarry.Value
	var result struct {
		Killed int `json:"killed"`
		Food   int `json:"food"`
	}
	switch outcome.Value(c) {
	case bagged:
		r.Outcome, r.Tone, result.Killed, result.Food = s.By+" bags the "+s.Name, reply.Good, 1, s.Food
		hunting.BagOne(c, &r, name, s.Climate, hunting.Kill{Animal: rules.Animal{Name: s.Name, Size: s.Size, Bird: s.Bird}, Count: 1, Food: s.Food})
	case gotAway:
		r.Outcome, r.Tone = "The "+s.Name+" gets away", reply.Quiet
	default:
		return pursuit.Show(c, quarry), nil
	}
	r.Result = reply.ResultOf(result)
	pursuit.Kind.Delete(c.Campaign, quarry.Key)
	pursuit.OfferNext(c, &r, quarry.Key)
	return r, nil
}
