package tracking

import (
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/trail"
)

var (
	indoors = call.NewFlag(call.Option{Name: "indoors", Help: "The trail runs indoors"})
	chance  = call.NewInt(call.Option{
		Name:  "chance",
		Help:  "GM: the percent chance, from 20 to 50 unless house rules differ",
		Max:   100,
		ForGM: true,
	})
)

// Trail is /track trail, which serves every rule system.
var Trail = &call.Command{
	Name:    "track trail",
	Summary: "Follow the trail of an animal or a person",
	Options: slices.Concat([]call.Declared{party.Skill, party.Race, indoors, party.Name, chance}, call.EveryRoll),
	Rolls:   true,
	Changes: call.Steps(askTrail, following.play, following.tell),
}

// A following is one try at a trail. why says where the chance came from.
type following struct {
	tracker          *party.Member
	chance, modifier int
	why              string
}

func askTrail(in call.Input, state *saved.Camp) (t following, err error) {
	tables := &in.Book.Trail
	system := scene.SavedSystem(in)
	t.tracker, err = party.For(in, system).One()
	if err != nil {
		return t, err
	}
	party.OfferSheet(in, state, t.tracker)
	t.tracker.Uses(in.Notes, system, party.Race)
	in.Notes.RestsOn("trail")
	race := t.tracker.Value(party.Race)
	_, allowed := words.Match(race, tables.Races)
	if !allowed && !in.Asker.GM {
		return t, reply.Refuse("Only %s can follow a trail, and %s is %s. Ask a GM to roll it for you.",
			prose.A(prose.Or(tables.Races...)), t.tracker.Name, prose.A(race))
	}
	t.modifier = call.Modifier.Or(in.Typed, 0)
	switch {
	case chance.In(in.Typed):
		in.Notes.Ignore(indoors, party.Skill)
		t.chance = chance.Or(in.Typed, 0)
		t.why = "set by the GM"
		if !tables.GMChance.Has(t.chance) {
			return t, reply.Refuse("`chance` must be from %d to %d, not %d.", tables.GMChance.Low, tables.GMChance.High, t.chance)
		}
	case indoors.On(in.Typed):
		in.Notes.Ignore(party.Skill)
		t.chance = tables.Indoors
		t.why = "indoors"
	default:
		t.tracker.Uses(in.Notes, system, party.Skill)
		t.chance = tables.Chance(t.tracker.Value(party.Skill))
		t.why = "for " + prose.A(t.tracker.Value(party.Skill))
	}
	return t, nil
}

func (t following) play(_ *camp.Camp, d dice.Dice) (dice.Test, error) {
	return trail.Follow(d, t.chance+t.modifier), nil
}

type trailResult struct {
	Chance int  `json:"chance"`
	Found  bool `json:"found"`
}

func (t following) tell(test dice.Test, v *call.Voice) reply.Reply {
	r := reply.Reply{Outcome: t.tracker.Name + " loses the trail", Tone: reply.Quiet}
	colour := v.Phrase("the signs give out", "too faint to read", "the way is lost", "it goes cold")
	if test.Passed {
		r = reply.Reply{Outcome: t.tracker.Name + " follows the trail", Tone: reply.Good}
		colour = v.Phrase("the signs are clear", "easy to read", "never lost", "the trail holds")
	}
	r.Scene = []string{fmt.Sprintf("Chance: %d%% %s%s", t.chance, t.why, prose.Term(t.modifier, "modifier"))}
	r.Sections = []reply.Section{{Lines: []reply.Line{reply.Tested(test, colour)}}}
	r.Result = reply.ResultOf(trailResult{Chance: max(0, test.Target), Found: test.Passed})
	return r
}
