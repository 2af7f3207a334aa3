package percentile

import (
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/commands/skill"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/percentile"
)

var identifyGrounds = &call.Command{
	Name:    "grounds",
	Summary: "Percentile rules: find out how good the hunting is here",
	Options: slices.Concat([]call.Declared{party.Per, party.Know, party.Rank, party.Name}, call.EveryRoll),
	Rolls:   true,
	Changes: call.Steps(askScouting, scouting.play, scouting.tell),
}

// A scouting is one hunter's try at identifying the grounds.
type scouting struct {
	scout    *party.Member
	grounds  scene.Grounds
	modifier int
}

func askScouting(in call.Input, state *saved.Camp) (s scouting, err error) {
	s.scout, err = party.For(in, camp.Percentile).One()
	if err != nil {
		return s, err
	}
	state.LoadTries(&s.scout.Hunter)
	if state.Survey.HasTried(&s.scout.Hunter) {
		tried := prose.If(in.Asker.GM, s.scout.Name, reply.Person(in.Asker.Number))
		return s, reply.Refuse("%s has already sized up these grounds. "+
			"Each player gets one try, until a GM sets new ones with `/campaign set grounds:good`.", tried)
	}
	if in.Settings.MayHaveTried(in.Asker.Number) {
		in.Notes.Claims("a newcomer, at grounds where someone has tried and then erased themselves")
	}
	party.OfferSheet(in, state, s.scout)
	s.scout.Uses(in.Notes, camp.Percentile, party.Per, party.Know, party.Rank)
	s.grounds = scene.ReadGrounds(in)
	s.modifier = call.Modifier.Or(in.Typed, 0)
	if s.grounds.Hidden {
		return s, in.Notes.RefuseIfHeld("the hidden grounds")
	}
	return s, nil
}

func (s scouting) play(c *camp.Camp, d dice.Dice) (percentile.Roll, error) {
	return c.Scout(d, &s.scout.Hunter, s.modifier), nil
}

type scoutingResult struct {
	Skill   int    `json:"skill"`
	Band    string `json:"band"`
	Grounds string `json:"grounds,omitempty"`
}

func (s scouting) tell(roll percentile.Roll, v *call.Voice) (r reply.Reply) {
	figures := scoutingResult{Skill: roll.Skill, Band: roll.Name}
	switch roll.Band.Tells {
	case percentile.TellsQuality:
		figures.Grounds = s.grounds.Quality
		r.Outcome = s.scout.Name + " reads the land: the grounds are " + figures.Grounds
		r.Tone = reply.Good
		bonus := prose.If(s.grounds.Modifier == 0, "No bonus or penalty", fmt.Sprintf("%+d", s.grounds.Modifier))
		r.Totals = []string{bonus + " to hunts here"}
	case percentile.TellsIfPoor:
		figures.Grounds = s.grounds.Hint()
		r.Outcome = s.scout.Name + " can tell only that the grounds are " + figures.Grounds
		r.Tone = reply.Mixed
	default:
		r.Outcome = s.scout.Name + " can make nothing of these grounds"
		r.Tone = reply.Quiet
	}
	r.Sections = []reply.Section{{Lines: []reply.Line{skill.Line(v.Notes, roll, false)}}}
	r.Result = reply.ResultOf(figures)
	return r
}
