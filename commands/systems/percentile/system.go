// Package percentile narrates the Blue Mountain rules.
package percentile

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/reply"
	"huntbot/commands/skill"
	"huntbot/configs"
	"huntbot/rules/camp"
	"huntbot/rules/percentile"
)

// System plugs the narration into the shared commands.
var System = &hunting.System{
	System:       camp.Percentile,
	Solo:         true,
	ByGrounds:    true,
	Limits:       []call.Int{hunting.Enough},
	Reads:        reads,
	MayRead:      []party.Field{party.Luck, party.Know},
	RestsOn:      restsOn,
	Hindered:     hindered,
	Lines:        lines,
	SumUp:        sumUp,
	OddsRemark:   "Each hunter rolls alone, and an attempt is a day. Food is before butchering.",
	Describe:     describe,
	SheetRestsOn: []string{"percentile.skill"},
	Commands:     []*call.Command{identifyGrounds},
}

func reads(*configs.Book, *camp.Hunter) []party.Field {
	return []party.Field{party.Weapon, party.Dex, party.Rank}
}

func restsOn(notes *call.Notes, _ *camp.Hunt, _ camp.Group) {
	skill.RestsOn(notes)
	notes.RestsOn("percentile.game_die")
	notes.RestsOn("percentile.game_table")
}

func hindered(*configs.Book, *party.Member, camp.Hindrance) (why, cure string) {
	return "no weapon", reply.Text("Set `weapon` to a bow, or to spell or melee with the GM's leave.")
}

func describe(tables *camp.Rules, hunter *camp.Hunter) (string, []party.Field) {
	skills := fmt.Sprintf("%+d to hunt and skin, %+d to butcher, %+d to size up grounds",
		camp.Percentile.Skill(tables, hunter, camp.Skinning),
		camp.Percentile.Skill(tables, hunter, camp.Butchering),
		tables.ScoutingSkill(hunter))
	if percentile.NeedsLeave(hunter.Weapon) {
		skills += "; that weapon needs the GM's leave"
	}
	return skills, []party.Field{party.Know, party.Per}
}
