package hunting

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
)

// Odds declares /odds.
func (s Systems) Odds() *call.Command {
	return &call.Command{
		Name:     "odds",
		Summary:  "See the exact odds of a hunt, and the best way to split the party",
		Options:  slices.Concat(partyOptions, []call.Declared{call.Modifier}),
		Rolls:    true,
		Discreet: true,
		Lane:     call.Calculations,
		Reads:    call.Steps(s.askOdds, question.play, question.tell),
	}
}

// A question is the ways to send a party out whose odds are wanted.
type question struct {
	*Outing
	ways []way
	// asked is the place among them of the way that was typed.
	asked          int
	asParty, forGM bool
}

// A way is one way to send the party out. options are what /forage-hunt needs to be told for it.
type way struct {
	*Outing
	label   string
	options map[string]string
}

func (s Systems) askOdds(in call.Input, _ *saved.Camp) (q question, err error) {
	q.forGM = in.Asker.GM
	q.asParty = party.List.In(in.Typed) || party.Size.In(in.Typed) || Split.In(in.Typed)
	who := oneHunter
	if q.asParty {
		who = party.Muster.Many
	}
	if q.Outing, err = s.muster(in, who); err != nil {
		return q, err
	}
	in.Notes.Ignore(Game)
	if q.System.ByGrounds {
		q.UseGrounds(scene.KnownGrounds(in))
	}
	asked, err := q.Divide(q.askedSplit(in.Notes))
	if err != nil {
		return q, err
	}
	if !q.System.Solo {
		q.ways = q.splits()
	}
	q.asked = slices.IndexFunc(q.ways, func(w way) bool { return sameGroups(w.Outing, asked) })
	if q.asked < 0 {
		q.asked = len(q.ways)
		q.ways = append(q.ways, way{Outing: asked, label: "As grouped"})
	}
	return q, nil
}

// splits lists the distinct ways to split the whole party.
func (o *Outing) splits() (ways []way) {
	merged := *o
	merged.asGrouped = []party.Group{slices.Concat(o.asGrouped...)}
	for _, split := range []string{Together, Pairs, Alone} {
		divided, err := merged.Divide(split)
		if err != nil || slices.ContainsFunc(ways, func(w way) bool { return sameGroups(w.Outing, divided) }) {
			continue
		}
		options := map[string]string{Split.Name: split}
		if len(o.asGrouped) > 1 {
			options[party.List.Name] = strings.ReplaceAll(party.List.Value(o.Typed), ";", ",")
		}
		ways = append(ways, way{Outing: divided, label: SplitLabel(split), options: options})
	}
	return ways
}

func sameGroups(a, b *Outing) bool {
	return slices.EqualFunc(a.Hunt.Groups, b.Hunt.Groups, slices.Equal)
}

// play works out each way's odds, side by side.
func (q question) play(c *camp.Camp, _ dice.Dice) ([]odds.Odds, error) {
	all := make([]odds.Odds, len(q.ways))
	exact := make([]bool, len(q.ways))
	panics := make([]any, len(q.ways))
	var working sync.WaitGroup
	for i, w := range q.ways {
		working.Go(func() {
			defer func() { panics[i] = recover() }()
			all[i], exact[i] = c.Rules.Odds(&w.Hunt)
		})
	}
	working.Wait()
	if panicked := cmp.Or(panics...); panicked != nil {
		panic(panicked) // here it fails one command; in its own goroutine it would end the process
	}
	if slices.Contains(exact, false) {
		return nil, reply.Refuse("That has too many possibilities to work out exactly. " +
			"Ask about fewer `attempts` or hunters, or leave out `missiles` or `enough`.")
	}
	return all, nil
}
