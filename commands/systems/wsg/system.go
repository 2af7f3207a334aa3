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
	"huntbot/commands/scene"
	"huntbot/configs"
	"huntbot/rules/camp"
)

// System plugs the narration into the shared commands.
var System = &hunting.System{
	System:       camp.WSG,
	Needs:        scene.Whole,
	Limits:       []call.Int{hunting.Missiles, hunting.Kills, hunting.Enough},
	Reads:        reads,
	MayRead:      []party.Field{party.AC5, party.Dex},
	RestsOn:      restsOn,
	MayRestOn:    mayRestOn,
	Hindered:     hindered,
	Lines:        lines,
	SumUp:        sumUp,
	OddsRemark:   "Chasing wounded game and good butchering add to this.",
	Describe:     describe,
	SheetRestsOn: []string{"wsg.least_damage", "wsg.proficiency"},
	Commands:     []*call.Command{trackWounded},
}

func reads(book *configs.Book, hunter *camp.Hunter) []party.Field {
	switch {
	case !book.WSG.CanShoot(hunter.Weapon):
		return []party.Field{party.Weapon}
	case hunter.Slots == 0:
		return []party.Field{party.Weapon, party.Proficiency}
	}
	return []party.Field{party.Weapon, party.Proficiency, party.Wis}
}

func restsOn(notes *call.Notes, hunt *camp.Hunt, group camp.Group) {
	notes.RestsOn("wsg.least_damage")
	notes.RestsOn("wsg.encounter_chance", hunt.Scene.Climate, hunt.Scene.Terrain, hunt.Scene.Season)
	notes.RestsOn("wsg.time", hunt.Scene.Time)
	if len(group) > 1 {
		notes.RestsOn("wsg.party_penalty")
		notes.RestsOn("wsg.companion_penalty")
	}
}

func mayRestOn(notes *call.Notes, group camp.Group) {
	restsOnVolley(notes, group)
	notes.RestsOn("sizes")
}

func restsOnVolley(notes *call.Notes, group camp.Group) {
	notes.RestsOn("wsg.game_die")
	notes.RestsOn("wsg.game")
	notes.RestsOn("wsg.volley")
	if slices.ContainsFunc(group, func(h *camp.Hunter) bool { return h.Slots > 0 }) {
		notes.RestsOn("wsg.proficiency")
	}
}

func hindered(book *configs.Book, member *party.Member, hindrance camp.Hindrance) (why, cure string) {
	why = "no missile weapon"
	if damage := member.Weapon.Damage; hindrance == camp.TooLight {
		why = fmt.Sprintf("%s does %v to large game, which averages %g, and hunting needs %d",
			prose.A(member.WeaponName()), damage, damage.Mean(), book.WSG.LeastDamage)
	}
	var fit []string
	for _, name := range book.WeaponNames {
		if book.WSG.CanShoot(book.Weapons[name]) {
			fit = append(fit, name)
		}
	}
	if len(fit) == 0 {
		return why, "Under these house rules no weapon will do."
	}
	slices.SortStableFunc(fit, func(a, b string) int { return len(a) - len(b) }) // the plainest names first
	const named = 5
	examples := prose.Or(fit[:min(len(fit), named)]...)
	return why, reply.Text("Set `weapon` to one that will do, such as %s, or `/forage` instead.", examples)
}

func describe(tables *camp.Rules, hunter *camp.Hunter) (string, []party.Field) {
	if hunter.Slots == 0 {
		return "can hunt", nil
	}
	target := tables.WSG.Proficiency.Needs(hunter.WSG(), 0).Target
	return fmt.Sprintf("can hunt; when alone, a d20 of %d or less makes each hit count for more", target), nil
}
