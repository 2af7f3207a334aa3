// Package wsg narrates the Wilderness Survival Guide's hunts and pursuits.
package wsg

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
	"huntbot/rules/odds"
	"huntbot/rules/wsg"
)

const name = "wsg"

// System plugs the rules into the shared commands.
var System = &hunting.System{
	Name: name, ByLand: true, ByDaylight: true,
	Unfit: unfit, Hunt: hunt, Forecast: forecast, Describe: describe,
	Plan: func(c *call.Call) rules.Plan {
		return rules.Plan{Attempts: hunting.Attempts.Or(c, 1), Missiles: hunting.Missiles.Or(c, rules.Unlimited), Enough: hunting.Enough.Or(c, rules.Unlimited)}
	},
	Dress: hunting.DressByDex, DressesWith: []call.Declared{party.Dex},
	Commands: []*call.Command{trackWounded},
}

func hunters(c *call.Call, group party.Group) []wsg.Hunter {
	c.Consult("wsg.assumed")
	all := make([]wsg.Hunter, len(group))
	for i, member := range group {
		if all[i].Weapon, _ = member.Armed(); !c.Book.WSG.CanShoot(all[i].Weapon) {
			continue
		}
		if all[i].Slots = member.Int(party.Proficiency, c.Book.WSG.Assumed.Slots); all[i].Slots > 0 {
			all[i].Wis = member.Int(party.Wis, c.Book.WSG.Assumed.Wis)
			c.Consult("wsg.proficiency")
		}
	}
	return all
}

// tooLight says why a member's weapon cannot hunt, or returns "".
func tooLight(c *call.Call, member *party.Member) string {
	c.Consult("wsg.least_damage")
	switch weapon, called := member.Armed(); {
	case c.Book.WSG.CanShoot(weapon):
		return ""
	case !weapon.Missile():
		return "no missile weapon"
	default:
		return fmt.Sprintf("%s does %v to large game, which averages %g, and hunting needs %d", prose.A(called), weapon.Damage, weapon.Damage.Mean(), c.Book.WSG.LeastDamage)
	}
}

func unfit(c *call.Call, group party.Group) (why, cure string) {
	for _, member := range slices.Backward(group) {
		if why = tooLight(c, member); why == "" {
			return "", ""
		}
	}
	fit := slices.DeleteFunc(slices.Clone(c.Book.WeaponNames), func(name string) bool { return !c.Book.WSG.CanShoot(c.Book.Weapons[name]) })
	if len(fit) == 0 {
		return why, "Under these house rules no weapon will do."
	}
	slices.SortStableFunc(fit, func(a, b string) int { return len(a) - len(b) }) // the plainest names first
	return why, reply.Text("Set `weapon` to one that will do, such as %s.", prose.Or(fit[:min(len(fit), 5)]...))
}

func chanceOf(c *call.Call, scene rules.Scene, group party.Group) wsg.Chance {
	c.Consult("wsg.encounter_chance", scene.Climate, scene.Terrain, scene.Season)
	c.Consult("wsg.time", scene.Time)
	if len(group) > 1 {
		c.Consult("wsg.party_penalty")
		c.Consult("wsg.companion_penalty")
	}
	return c.Book.WSG.ChanceOfGame(scene, len(group), call.Modifier.Or(c, 0))
}

func consultVolley(c *call.Call) {
	c.Consult("wsg.game_die")
	c.Consult("wsg.game")
	c.Consult("wsg.volley")
}

func forecast(c *call.Call, scene rules.Scene, every *dice.Enumerator) hunting.Forecast {
	consultVolley(c)
	c.Consult("sizes")
	forecaster := c.Book.WSG.Forecaster(every, c.Book.Sizes, hunting.Kills.Or(c, rules.Unlimited))
	return hunting.Forecast{
		Remark: "Before any pursuit or butchering.",
		Attempt: func(group party.Group) odds.Attempt {
			return forecaster.Attempt(hunters(c, group), chanceOf(c, scene, group).Total())
		},
	}
}

func describe(c *call.Call, member *party.Member) string {
	if why := tooLight(c, member); why != "" {
		return "can only come along: " + why
	}
	hunter := hunters(c, party.Group{member})[0]
	if hunter.Slots == 0 {
		return "can hunt, but is never skilled without the proficiency"
	}
	return fmt.Sprintf("can hunt; alone, is skilled on a d20 of %d or less", c.Book.WSG.Proficiency.Needs(hunter, 0).Target)
}
