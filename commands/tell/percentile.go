package tell

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/percentile"
	"huntbot/rules/sheet"
)

var blueMountain = System{
	RestsOn:    restsOnForay,
	Lines:      forayLines,
	SumUp:      sumUpForays,
	OddsRemark: "Each hunter rolls alone, and an attempt is a day. Food is before butchering.",
	Describe:   describeSkills,
}

// The skill and band are those of the first roll.
type forayResult struct {
	Skill int    `json:"skill"`
	Band  string `json:"band"`
	Food  int    `json:"food"`
	injury
}

// injuryOf totals what one hunter suffered.
func injuryOf(e camp.Expedition, hunter *camp.Hunter) (own injury) {
	for _, attempt := range e.Attempts {
		if attempt.Group[0] == hunter {
			own.add(&attempt)
		}
	}
	return own
}

func sumUpForays(_ *prose.Voice, o *Outing, e camp.Expedition, r *reply.Reply) {
	first := e.Attempts[0].Foray.Roll
	figures := forayResult{Skill: first.Skill, Band: first.Name, Food: e.Food}
	for _, attempt := range e.Attempts {
		figures.injury.add(&attempt)
	}
	r.Result = reply.ResultOf(figures)
	r.Outcome = "finds no game"
	r.Tone = reply.Quiet
	if e.Food > 0 {
		r.Outcome = "brings back " + bagOfKills(e.Kills()).String()
		r.Tone = reply.Good
	}
	sumUpInjuries(o, e, figures.injury, r)
	for _, group := range o.Hunt.Groups {
		if hunter := group[0]; percentile.NeedsLeave(hunter.Weapon) {
			r.Next = append(r.Next, fmt.Sprintf("%s needs the GM's leave to hunt by %s.", hunter.Name, words.Spaced(hunter.WeaponName)))
		}
	}
}

func sumUpInjuries(o *Outing, e camp.Expedition, total injury, r *reply.Reply) {
	var hurt []string
	for _, group := range o.Hunt.Groups {
		own := injuryOf(e, group[0])
		if own.hurts() {
			hurt = append(hurt, group[0].Name)
		}
		if own.Grievous {
			r.Next = append(r.Next, "The GM rules on "+group[0].Name+"'s grievous wound.")
		}
	}
	switch {
	case len(hurt) == 0:
		return
	case o.Hunt.Size() == 1:
		r.Outcome += ", and " + total.taken()
	case len(hurt) == 1:
		r.Outcome += "; " + hurt[0] + prose.If(total.Grievous, " is grievously hurt", " is hurt")
	default:
		r.Outcome += "; " + prose.Count(len(hurt), "hunter") + " are hurt"
	}
	r.Tone = reply.Danger
}

func restsOnForay(v *prose.Voice, _ *camp.Hunt, _ camp.Group) {
	restsOnSkill(v)
	v.RestsOn("percentile.game_die")
	v.RestsOn("percentile.game_table")
}

func describeSkills(v *prose.Voice, hunter *camp.Hunter) (string, []sheet.Field) {
	v.RestsOn("percentile.skill")
	tables := v.Rules
	skills := fmt.Sprintf("%+d to hunt and skin, %+d to butcher, %+d to size up grounds",
		camp.Percentile.Skill(tables, hunter, camp.Skinning),
		camp.Percentile.Skill(tables, hunter, camp.Butchering),
		tables.ScoutingSkill(hunter))
	if percentile.NeedsLeave(hunter.Weapon) {
		skills += "; that weapon needs the GM's leave"
	}
	return skills, []sheet.Field{sheet.Know, sheet.Per}
}
