package percentile

import (
	"cmp"
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/percentile"
)

// grounds are the campaign's hunting grounds. They are hidden from when a GM sets them, even to
// decent, until someone identifies them.
type grounds struct {
	quality  string
	modifier int
	hidden   bool
}

// survey names a count that lasts until the GM next sets the grounds.
func survey(c *call.Call, what string) string {
	return fmt.Sprintf("grounds/%d/%s", c.Campaign.Settings.GroundsSet, what)
}

func learnt(c *call.Call, tells string) bool { return c.Campaign.Amount(survey(c, tells), 0) > 0 }

func groundsOf(c *call.Call) grounds {
	set := c.Campaign.Settings.Grounds
	g := grounds{quality: cmp.Or(set, percentile.Decent), hidden: set != "" && !learnt(c, percentile.TellsQuality)}
	if g.modifier = c.Book.Percentile.Grounds.Of(g.quality); g.hidden {
		c.Consult("percentile.grounds") // naming only the one row would give it away
	} else {
		c.Consult("percentile.grounds", g.quality)
	}
	return g
}

func (g grounds) String() string { return fmt.Sprintf("%s (%+d)", g.quality, g.modifier) }

func (g grounds) secret() string {
	return fmt.Sprintf("the grounds are %v, and not yet identified.", g)
}

func (g grounds) hint() string {
	return prose.If(percentile.BelowDecent(g.quality), "worse than decent", "decent or better")
}

// DescribeGrounds says what players know of the grounds, and what more the GM does.
func DescribeGrounds(c *call.Call) (known, secret string) {
	switch g := groundsOf(c); {
	case c.Campaign.Settings.Grounds == "":
		return "", ""
	case !g.hidden:
		return "Grounds: " + g.String(), ""
	case learnt(c, percentile.TellsIfPoor):
		return "Grounds: " + g.hint(), g.secret()
	default:
		return reply.Text("Grounds: unknown until identified with `/grounds`"), g.secret()
	}
}

var identifyGrounds = &call.Command{
	Name: "grounds", Summary: "Percentile: size up the hunting grounds", Rolls: true, Changes: identify,
	Options: slices.Concat([]call.Declared{party.Per, party.Know, party.Rank, party.Name}, call.EveryRoll),
}

func identify(c *call.Call) (r reply.Reply, err error) {
	member, err := party.One(c)
	if err != nil {
		return r, err
	}
	tries := survey(c, "tried/"+member.Identity())
	if c.Campaign.Amount(tries, 0) > 0 {
		return r, reply.Refuse("%s has already sized up these grounds. Each hunter gets one try, until a GM sets new ones with `/campaign set grounds:good`.", member.Name)
	}
	g, skill := groundsOf(c), sheetOf(c, member).scouting()
	rolled, lines := roll(c, "identify grounds", skill, grounds{})
	c.Campaign.Add(tries, 0, 1)
	c.Campaign.Add(survey(c, rolled.Tells), 0, 1)
	result := struct {
		Skill   int    `json:"skill"`
		Band    string `json:"band"`
		Grounds string `json:"grounds,omitempty"`
	}{Skill: skill, Band: rolled.Name}
	switch rolled.Tells {
	case percentile.TellsQuality:
		r.Outcome, r.Tone, result.Grounds = member.Name+" reads the land: the grounds are "+g.quality, reply.Good, g.quality
		r.Totals = []string{fmt.Sprintf("%+d to hunts here", g.modifier)}
	case percentile.TellsIfPoor:
		r.Outcome, r.Tone, result.Grounds = member.Name+" can tell only that the grounds are "+g.hint(), reply.Mixed, g.hint()
	default:
		r.Outcome, r.Tone = member.Name+" can make nothing of these grounds", reply.Quiet
	}
	r.Sections, r.Result = []reply.Section{{Lines: lines}}, reply.ResultOf(result)
	return r, nil
}
