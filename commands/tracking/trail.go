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

func askTrail(in engine.Input) (f following, err error) {
	tables := &in.Book.Trail
	system := ask.SavedSystem(in)
	f.tracker, err = ask.MusterFor(in, system).One()
	if err != nil {
		return f, err
	}
	ask.OfferSheet(in, f.tracker)
	f.tracker.Uses(system, sheet.Race)
	in.Notes.RestsOn("trail")
	race := f.tracker.Value(ask.Race)
	_, allowed := words.Match(race, tables.Races)
	if !allowed && !in.Asker.GM {
		return f, reply.Refuse("Only %s can follow a trail, and %s is %s. Ask a GM to roll it for you.",
			prose.A(prose.Or(tables.Races...)), f.tracker.Name, prose.A(race))
	}
	in.Notes.Shown(ask.Skill, indoors, chance, engine.Modifier)
	f.modifier = engine.Modifier.Or(in.Typed, 0)
	switch {
	case chance.In(in.Typed):
		in.Notes.Ignore(indoors, ask.Skill)
		f.chance = chance.Or(in.Typed, 0)
		f.why = "set by the GM"
		if !tables.GMChance.Has(f.chance) {
			return f, reply.Refuse("`chance` must be from %d to %d, not %d.", tables.GMChance.Low, tables.GMChance.High, f.chance)
		}
	case indoors.On(in.Typed):
		in.Notes.Ignore(ask.Skill)
		f.chance = tables.Indoors
		f.why = "indoors"
	default:
		f.tracker.Uses(system, sheet.Skill)
		f.chance = tables.Chance(f.tracker.Value(ask.Skill))
		f.why = "for " + prose.A(f.tracker.Value(ask.Skill))
	}
	return f, nil
}

func (f following) play(_ *camp.Camp, d dice.Dice) (dice.Test, error) {
	return trail.Follow(d, f.chance+f.modifier), nil
}

func (f following) tell(test dice.Test, v *prose.Voice) reply.Reply {
	chance := fmt.Sprintf("%d%% %s%s", f.chance, f.why, prose.Term(f.modifier, "modifier"))
	return tell.Trail(v, f.tracker.Name, chance, test)
}
