package tell

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/percentile"
)

// Grounds writes "rich (+20)".
func Grounds(g camp.Grounds) string { return fmt.Sprintf("%s (%+d)", g.Quality, g.Modifier) }

// HiddenGrounds is what only the GM may be told of the grounds.
func HiddenGrounds(g camp.Grounds) []string {
	if !g.Hidden {
		return nil
	}
	return []string{"the grounds are " + Grounds(g) + ", and not yet identified."}
}

// GroundsHint is what a near or partial success learns.
func GroundsHint(g camp.Grounds) string {
	return prose.If(percentile.BelowDecent(g.Quality), "worse than decent", "decent or better")
}

type scoutingResult struct {
	Skill   int    `json:"skill"`
	Band    string `json:"band"`
	Grounds string `json:"grounds,omitempty"`
}

// Scouting tells a try at identifying the grounds.
func Scouting(v *prose.Voice, scout *camp.Hunter, grounds camp.Grounds, roll percentile.Roll) reply.Reply {
	r := reply.Reply{Subject: scout.Name}
	figures := scoutingResult{Skill: roll.Skill, Band: roll.Name}
	switch roll.Band.Tells {
	case percentile.TellsQuality:
		figures.Grounds = grounds.Quality
		r.Outcome = "reads the land: the grounds are " + figures.Grounds
		r.Tone = reply.Good
		bonus := prose.If(grounds.Modifier == 0, "No bonus or penalty", fmt.Sprintf("%+d", grounds.Modifier))
		r.Totals = reply.Totals(bonus + " to hunts here")
	case percentile.TellsIfPoor:
		figures.Grounds = GroundsHint(grounds)
		r.Outcome = "can tell only that the grounds are " + figures.Grounds
		r.Tone = reply.Mixed
	default:
		r.Outcome = "can make nothing of these grounds"
		r.Tone = reply.Quiet
	}
	r.Sections = []reply.Section{{Lines: []reply.Line{skillLine(v, roll, false)}}}
	r.Result = reply.ResultOf(figures)
	return r
}
