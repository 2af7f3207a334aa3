// Package tracking is /track trail, which serves every rule system.
package tracking

import (
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/trail"
)

var (
	indoors = call.NewFlag(call.Option{Name: "indoors", Help: "The trail runs indoors"})
	chance  = call.NewInt(call.Option{Name: "chance", Help: "GM: the percent chance, from 20 to 50 unless house rules differ", Max: 100, ForGM: true})
)

// Trail is the command.
var Trail = &call.Command{
	Name: "track trail", Summary: "Follow the trail of an animal or a person", Rolls: true, Changes: follow,
	Options: slices.Concat([]call.Declared{party.Skill, party.Race, indoors, party.Name, chance}, call.EveryRoll),
}

func follow(c *call.Call) (r reply.Reply, err error) {
	c.Consult("trail")
	tables := &c.Book.Trail
	tracker, err := party.One(c)
	if err != nil {
		return r, err
	}
	race := tracker.Word(party.Race.Option, tables.Assumed.Race)
	if _, allowed := words.Match(race, tables.Races); !allowed && !c.IsGM() {
		return r, reply.Refuse("Only %s can follow a trail, and %s is %s. Ask a GM to roll it for you.", prose.A(prose.Or(tables.Races...)), tracker.Name, prose.A(race))
	}
	base, why := chance.Or(c, 0), "set by the GM"
	switch {
	case chance.Typed(c) && !tables.GMChance.Has(base):
		return r, reply.Refuse("`chance` must be from %d to %d, not %d.", tables.GMChance.Low, tables.GMChance.High, base)
	case chance.Typed(c):
	case indoors.On(c):
		base, why = tables.Indoors, "indoors"
	default:
		skill := tracker.Word(party.Skill.Option, tables.Assumed.Skill)
		base, why = tables.Chance(skill), "for "+prose.A(skill)
	}
	modifier := call.Modifier.Or(c, 0)
	test := trail.Follow(c.Cup, base+modifier)
	r.Outcome, r.Tone = tracker.Name+" loses the trail", reply.Quiet
	colour := c.Phrase("the signs peter out", "one mark too faint to read", "the way is lost", "the trail goes cold", "no next print to be found")
	if test.Passed {
		r.Outcome, r.Tone = tracker.Name+" follows the trail", reply.Good
		colour = c.Phrase("the signs are there to read", "one mark leads to the next", "faint, but never lost", "a scuff here, a print there", "the trail holds")
	}
	r.Scene = []string{fmt.Sprintf("Chance: %d%% %s%s", base, why, prose.Term(modifier, "modifier"))}
	r.Sections = []reply.Section{{Lines: []reply.Line{c.Tell(prose.Needed(test.Target) + ": " + colour)}}}
	r.Result = reply.ResultOf(struct {
		Chance int  `json:"chance"`
		Found  bool `json:"found"`
	}{max(0, test.Target), test.Passed})
	return r, nil
}
