package hunting

import (
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/percentile"
	"huntbot/rules/sheet"
)

var groundsCommand = &engine.Command{
	Name:    "grounds",
	Summary: "Percentile rules: find out how good the hunting is here",
	Options: slices.Concat([]engine.Declared{ask.Per, ask.Know, ask.Rank, ask.Hunter}, engine.EveryRoll),
	Rolls:   true,
	Changes: engine.Steps(askScouting, scouting.play, scouting.tell),
}

// A scouting is one hunter's try at identifying the grounds.
type scouting struct {
	scout    *ask.Member
	grounds  camp.Grounds
	modifier int
}

func askScouting(in engine.Input) (s scouting, err error) {
	if err := ask.CheckCountry(in, ask.SavedScene(in)); err != nil {
		return s, err
	}
	s.scout, err = ask.MusterFor(in, camp.Percentile).One()
	if err != nil {
		return s, err
	}
	if in.Camp.HasTried(&s.scout.Hunter) {
		tried := prose.If(in.Asker.GM, s.scout.Name, reply.Person(in.Asker.Number))
		return s, reply.Refuse("%s has already sized up these grounds. "+
			"Each player gets one try, until a GM sets new ones with `/campaign set grounds:good`.", tried)
	}
	if in.Camp.MayHaveTried(in.Asker.Number) {
		in.Notes.AlwaysNeedsConfirm("a newcomer, at grounds where someone has tried and then erased themselves")
	}
	ask.OfferSheet(in, s.scout)
	s.scout.Uses(camp.Percentile, sheet.Per, sheet.Know, sheet.Rank)
	s.grounds = ask.TrueGrounds(in)
	s.modifier = engine.Modifier.Or(in.Typed, 0)
	in.Notes.Shown(engine.Modifier)
	if s.grounds.Hidden {
		in.Notes.WouldReveal("the hidden grounds")
	}
	return s, nil
}

func (s scouting) play(c *camp.Camp, d dice.Dice) (percentile.Roll, error) {
	return c.Scout(d, &s.scout.Hunter, s.modifier), nil
}

func (s scouting) tell(roll percentile.Roll, v *prose.Voice) reply.Reply {
	return tell.Scouting(v, &s.scout.Hunter, s.grounds, roll)
}
