// Package oa narrates Oriental Adventures hunts, and records what the table made of the shot.
package oa

import (
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/oa"
	"huntbot/rules/odds"
	"huntbot/store"
)

const name = "oa"

// System plugs the rules into the shared commands.
var System = &hunting.System{
	Name: name, ByDaylight: true,
	Unfit: unfit, Hunt: hunt, Forecast: forecast, Describe: describe,
	Plan: func(c *call.Call) rules.Plan {
		return rules.Plan{Attempts: hunting.Attempts.Or(c, 1), Missiles: rules.Unlimited, Enough: rules.Unlimited}
	},
	Dress: hunting.DressByDex, DressesWith: []call.Declared{party.Dex},
	Commands: []*call.Command{trackStalked},
}

func hunters(c *call.Call, group party.Group) []oa.Hunter {
	c.Consult(name)
	all := make([]oa.Hunter, len(group))
	for i, member := range group {
		all[i].Weapon, _ = member.Armed()
		all[i].Slots = member.Int(party.Proficiency, c.Book.OA.Assumed.Slots)
	}
	return all
}

func unfit(c *call.Call, group party.Group) (why, cure string) {
	switch all := hunters(c, group); {
	case slices.ContainsFunc(all, oa.Hunter.CanLead):
		return "", ""
	case slices.ContainsFunc(all, func(h oa.Hunter) bool { return h.Slots > 0 }):
		return "no missile weapon", reply.Text("Set `weapon` to a bow, sling or the like.")
	}
	return "no hunting proficiency", reply.Text("Set `proficiency:1`, or use `system:wsg`, where anyone can try.")
}

func describe(c *call.Call, member *party.Member) string {
	if why, _ := unfit(c, party.Group{member}); why != "" {
		return "can only come along: " + why
	}
	weapon, _ := member.Armed()
	return fmt.Sprintf("can hunt, from %d yards", weapon.Yards)
}

func forecast(c *call.Call, _ rules.Scene, every *dice.Enumerator) hunting.Forecast {
	return hunting.Forecast{
		Remark: "The table plays out the shot, so no kill or food is counted.",
		Attempt: func(group party.Group) odds.Attempt {
			sheets, modifier := hunters(c, group), call.Modifier.Or(c, 0)
			yields := dice.Outcomes(every, func(d dice.Dice) rules.Yield { return c.Book.OA.Stalk(d, sheets, modifier).Yield() })
			return func(int) dice.Spread[rules.Yield] { return yields }
		},
	}
}

func hunt(c *call.Call, o *hunting.Outing) (r reply.Reply, err error) {
	tables := &c.Book.OA
	var result struct {
		Found bool `json:"found"`
		Yards int  `json:"yards"`
	}
	var found []hunting.Kill
	var open []store.Record[stalked]
	_, err = o.Play(c, &r, func(g, _ int) ([]reply.Line, rules.Yield) {
		approach := tables.Stalk(c.Cup, hunters(c, o.Groups[g]), call.Modifier.Or(c, 0))
		needed := fmt.Sprintf("needed %d or %s: ", approach.Target, prose.If(tables.RollsUnder(), "less", "more"))
		if !approach.Passed {
			return []reply.Line{c.Tell(needed + c.Phrase(prose.Blanks(o.Scene.Terrain)...))}, approach.Yield()
		}
		animal := species(c, o.Scene)
		if !result.Found {
			result.Found, result.Yards = true, approach.Yards
		}
		found, open = append(found, hunting.Kill{Animal: animal, Count: 1}), append(open, stalk(c, o.Scene, o.Groups[g], animal))
		return []reply.Line{c.Tell(fmt.Sprintf("%s%s; %s at %d yards", needed, c.Phrase(prose.Signs(o.Scene.Terrain)...), prose.A(animal.Name), approach.Yards))}, approach.Yield()
	})
	r.Outcome, r.Tone, r.Result = o.Subject()+" finds no game", reply.Quiet, reply.ResultOf(result)
	if result.Found {
		r.Outcome, r.Tone = o.Subject()+" gets within bowshot of "+hunting.Tell(found), reply.Good
		r.Totals = []string{fmt.Sprintf("Long range, %+d to hit", tables.ToHit)}
		if tables.SurpriseRounds > 0 {
			r.Totals[0] += ", with surprise for " + prose.Count(tables.SurpriseRounds, "round")
		}
		pursuit.Offer(&r, open)
	}
	return r, err
}

func species(c *call.Call, scene rules.Scene) rules.Animal {
	unknown := c.Book.OA.UnknownSize
	if name := hunting.Game.Value(c); name != "" {
		animal, known := hunting.Named(c, name, unknown)
		if !known {
			c.Assume(hunting.SizeWord(unknown) + " size")
		}
		return animal
	}
	c.Assume("the animal (the GM may choose)")
	return hunting.Native(c, scene, rules.Animal{Name: "beast", Size: unknown}, func(*rules.Animal) bool { return true })
}
