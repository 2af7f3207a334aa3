// Package percentile narrates the Blue Mountain rules.
package percentile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
	"huntbot/rules/percentile"
)

// System plugs the rules into the shared commands.
var System = &hunting.System{
	Name: "percentile", Solo: true, Implied: []call.Declared{party.Rank, party.Know, party.Per, party.Luck},
	Unfit: unfit, Hunt: hunt, Forecast: forecast, Describe: describe,
	Plan: func(c *call.Call) rules.Plan {
		return rules.Plan{Attempts: hunting.Attempts.Or(c, 1), Missiles: rules.Unlimited, Enough: hunting.Enough.Or(c, rules.Unlimited)}
	},
	Dress: dress, DressesWith: []call.Declared{party.Dex, party.Know, party.Rank}, Worth: worth,
	Commands: []*call.Command{identifyGrounds},
}

// A sheet reads a member's numbers as they are needed, so that only those are noted as assumed.
type sheet struct {
	*party.Member
	tables *percentile.Tables
}

func sheetOf(c *call.Call, member *party.Member) sheet {
	for _, part := range []string{"assumed", "skill", "open_ended", "adds_from", "subtracts_up_to", "bands"} {
		c.Consult("percentile", part)
	}
	return sheet{member, &c.Book.Percentile}
}

func (s sheet) dex() int  { return s.Int(party.Dex, s.tables.Assumed.Dex) }
func (s sheet) know() int { return s.Int(party.Know, s.tables.Assumed.Know) }
func (s sheet) rank() int { return s.Int(party.Rank, s.tables.Assumed.Rank) }
func (s sheet) luck() int { return s.Int(party.Luck, s.tables.Assumed.Luck) }

func (s sheet) hunting() int    { return s.tables.HuntSkill(s.dex(), s.rank()) }
func (s sheet) butchering() int { return s.tables.PairSkill(s.dex(), s.know(), s.rank()) }
func (s sheet) scouting() int {
	return s.tables.PairSkill(s.Int(party.Per, s.tables.Assumed.Per), s.know(), s.rank())
}

func unfit(_ *call.Call, group party.Group) (why, cure string) {
	if weapon, _ := group[0].Armed(); percentile.CanHunt(weapon) {
		return "", ""
	}
	return "no weapon", reply.Text("Set `weapon` to a bow, or to spell or melee with the GM's leave.")
}

func describe(c *call.Call, member *party.Member) string {
	s := sheetOf(c, member)
	skills := fmt.Sprintf("hunt and skin %+d, butcher %+d, grounds %+d", s.hunting(), s.butchering(), s.scouting())
	switch weapon, _ := member.Armed(); {
	case !percentile.CanHunt(weapon):
		return skills + "; cannot hunt unarmed"
	case percentile.NeedsLeave(weapon):
		return skills + "; that weapon needs the GM's leave"
	}
	return skills
}

// roll makes a skill roll and narrates its dice. With hidden grounds it shows no total.
func roll(c *call.Call, why string, skill int, g grounds) (percentile.Roll, []reply.Line) {
	modifier := call.Modifier.Or(c, 0)
	r := c.Book.Percentile.Roll(c.Cup, why, skill+modifier+g.modifier)
	var lines []reply.Line
	sum := prose.If(len(r.Terms) > 1, "in all, "+strconv.Itoa(r.Terms[0]), "") // a lone die is there beside the line
	for _, term := range r.Terms[1:] {
		lines = append(lines, c.Tell("open-ended: roll again and "+prose.If(term > 0, "add", "subtract")))
		sum += prose.Term(term, "")
	}
	sum += cmp.Or(prose.Term(skill, "skill"), " + 0 skill") + prose.Term(modifier, "modifier")
	if g.hidden {
		sum += " and the unknown grounds: " + words.Spaced(r.Name)
	} else {
		sum += fmt.Sprintf("%s = %d: %s (%v)", prose.Term(g.modifier, "grounds"), r.Total, words.Spaced(r.Name), r.Band.Total)
	}
	return r, append(lines, c.Tell(strings.TrimSpace(sum)))
}

func dress(c *call.Call, member *party.Member, task hunting.Task) hunting.Dressed {
	s := sheetOf(c, member)
	skill := s.hunting()
	if task == hunting.Butcher {
		skill = s.butchering()
	}
	r, lines := roll(c, task.Name, skill, grounds{})
	return hunting.Dressed{Result: r.Dressed(), Lines: lines, Skill: &skill, Band: r.Name}
}

// worth values an animal by its row of the Game Table, or by the first that it stands in for.
func worth(c *call.Call, animal rules.Animal) int {
	c.Consult("percentile.game_table")
	for _, name := range slices.Concat([]string{words.Fold(animal.Name)}, animal.Like) {
		for _, game := range c.Book.Percentile.GameTable {
			if words.Fold(game.Animal) == name {
				return max(1, game.Food/game.Count)
			}
		}
	}
	return 0
}

func forecast(c *call.Call, _ rules.Scene, every *dice.Enumerator) hunting.Forecast {
	c.Consult("percentile.game_die")
	c.Consult("percentile.game_table")
	g, day := groundsOf(c), c.Book.Percentile.Forecaster(every)
	f := hunting.Forecast{Remark: "Each hunter rolls alone, and an attempt is a day. Food is before butchering."}
	if g.hidden && c.IsGM() {
		f.ForGM = g.secret()
	} else if g.hidden {
		g.modifier = c.Book.Percentile.Grounds.Decent
		c.Assume("decent grounds, until they are identified")
	}
	f.Attempt = func(group party.Group) odds.Attempt {
		s := sheetOf(c, group[0])
		yields := day(s.hunting()+call.Modifier.Or(c, 0)+g.modifier, s.rank(), s.luck())
		return func(int) dice.Spread[rules.Yield] { return yields }
	}
	return f
}
