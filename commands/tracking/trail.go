// Package tracking is the /track commands.
package tracking

import (
	"fmt"
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/sheet"
	"huntbot/rules/trail"
)

var (
	indoors = engine.NewFlag(engine.Option{Name: "indoors", Help: "The trail runs indoors", Confirm: engine.Never})
	chance  = engine.NewInt(engine.Option{
		Name:  "chance",
		Help:  "GM: the percent chance, from 20 to 50 unless house rules differ",
		Max:   100,
		ForGM: true,
	})
)

// Commands are the /track commands.
var Commands = []*engine.Command{trackWounded, trackStalked, trackTrail}

var trackTrail = &engine.Command{
	Name:    "track trail",
	Summary: "Follow the trail of an animal or a person",
	Options: slices.Concat([]engine.Declared{ask.Skill, ask.Race, indoors, ask.Hunter, chance}, engine.EveryRoll),
	Rolls:   true,
	Changes: engine.Steps(askTrail, following.play, following.tell),
}

// A following is one try at a trail. why says where the chance came from.
type following struct {
	tracker          *ask.Member
	chance, modifier int
	why              string
}

func askTrail(in engine.Input) (t following, err error) {
	tables := &in.Book.Trail
	system := ask.SavedSystem(in)
	t.tracker, err = ask.MusterFor(in, system).One()
	if err != nil {
		return t, err
	}
	ask.OfferSheet(in, t.tracker)
	t.tracker.Uses(system, sheet.Race)
	in.Notes.RestsOn("trail")
	race := t.tracker.Value(ask.Race)
	_, allowed := words.Match(race, tables.Races)
	if !allowed && !in.Asker.GM {
		return t, reply.Refuse("Only %s can follow a trail, and %s is %s. Ask a GM to roll it for you.",
			prose.A(prose.Or(tables.Races...)), t.tracker.Name, prose.A(race))
	}
	in.Notes.Shown(ask.Skill, indoors, chance, engine.Modifier)
	t.modifier = engine.Modifier.Or(in.Typed, 0)
	switch {
	case chance.In(in.Typed):
		in.Notes.Ignore(indoors, ask.Skill)
		t.chance = chance.Or(in.Typed, 0)
		t.why = "set by the GM"
		if !tables.GMChance.Has(t.chance) {
			return t, reply.Refuse("`chance` must be from %d to %d, not %d.", tables.GMChance.Low, tables.GMChance.High, t.chance)
		}
	case indoors.On(in.Typed):
		in.Notes.Ignore(ask.Skill)
		t.chance = tables.Indoors
		t.why = "indoors"
	default:
		t.tracker.Uses(system, sheet.Skill)
		t.chance = tables.Chance(t.tracker.Value(ask.Skill))
		t.why = "for " + prose.A(t.tracker.Value(ask.Skill))
	}
	return t, nil
}

func (t following) play(_ *camp.Camp, d dice.Dice) (dice.Test, error) {
	return trail.Follow(d, t.chance+t.modifier), nil
}

func (t following) tell(test dice.Test, v *prose.Voice) reply.Reply {
	chance := fmt.Sprintf("%d%% %s%s", t.chance, t.why, prose.Term(t.modifier, "modifier"))
	return tell.Trail(v, t.tracker.Name, chance, test)
}
