package tell

import (
	"fmt"
	"slices"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/sheet"
)

var guide = System{
	RestsOn:    restsOnGuide,
	MayRestOn:  mayRestOnGuide,
	Lines:      guideLines,
	SumUp:      sumUpGuide,
	OddsRemark: "Chasing wounded game and good butchering add to this.",
	Describe:   describeByGuide,
}

type guideResult struct {
	Chance   int `json:"chance"`
	Killed   int `json:"killed"`
	Wounded  int `json:"wounded"`
	Escaped  int `json:"escaped"`
	Food     int `json:"food"`
	Missiles int `json:"missiles"`
	Minutes  int `json:"minutes"`
}

func guideResultOf(tables *camp.Rules, hunt *camp.Hunt, e camp.Expedition) guideResult {
	total := guideResult{Food: e.Food, Minutes: e.Rounds * tables.WSG.Minutes}
	total.Chance = max(0, hunt.ChanceOfGame(tables, hunt.Groups[0]).Total())
	for _, attempt := range e.Attempts {
		if attempt.Encounter != nil {
			bag := attempt.Encounter.Bag
			total.Killed += bag.Killed
			total.Wounded += bag.Wounded
			total.Escaped += bag.Escaped
			total.Missiles += bag.Missiles
		}
	}
	return total
}

func sumUpGuide(v *prose.Voice, o *Outing, e camp.Expedition, r *reply.Reply) {
	total := guideResultOf(v.Rules, o.Hunt, e)
	r.Result = reply.ResultOf(total)
	for _, group := range o.Hunt.Groups {
		sum := sumOfChance(o, group, o.Hunt.ChanceOfGame(v.Rules, group))
		line := prose.Capital(sum)
		switch {
		case line == "" || slices.Contains(r.Scene, line):
		case o.Hunt.Size() == 1 && len(e.Attempts) > 0: // for a lone hunter it is routine
			r.Caption = append(r.Caption, sum)
		default:
			r.Scene = append(r.Scene, line)
		}
	}
	if len(e.Attempts) == 0 {
		tellNoChance(v, o, r)
		return
	}
	together := len(o.Hunt.Groups) == 1 && o.Hunt.Size() > 1
	if together && !o.Numbered {
		r.Scene = slices.Insert(r.Scene, 0, prose.And(prose.Names(o.Hunt.Groups[0])...))
	}
	v.RestsOn("wsg.minutes")
	if hitters := whoHit(e.Attempts...); len(hitters) == 1 {
		r.Subject = hitters[0].Name
	}
	r.Outcome, r.Tone = guideOutcome(e, total)
	if total.Missiles > 0 && len(e.Attempts) > 1 {
		r.Caption = append(r.Caption, prose.Count(total.Missiles, "shot"))
	}
	woundedAnimals.offer(r, e.Wounded()...)
}

func guideOutcome(e camp.Expedition, total guideResult) (string, reply.Tone) {
	killed := bagOfKills(e.Kills())
	hurt := bagOfWounded(e.Wounded())
	var seen prose.Bag
	for _, attempt := range e.Attempts {
		if attempt.Encounter != nil {
			seen.Add(attempt.Encounter.Herd.Total, attempt.Encounter.Animal)
		}
	}
	switch {
	case total.Killed > 0 && total.Wounded == 0:
		return fmt.Sprintf("kills %v", killed), reply.Good
	case total.Killed > 0 && total.Wounded == 1 && killed.OneKindWith(hurt):
		return fmt.Sprintf("kills %v and wounds another", killed), reply.Good
	case total.Killed > 0:
		comma := prose.If(killed.IsAList(), ",", "")
		return fmt.Sprintf("kills %v%s and wounds %v", killed, comma, hurt), reply.Good
	case total.Wounded > 0:
		return fmt.Sprintf("wounds %v", hurt), reply.Mixed
	case len(seen) > 0:
		return fmt.Sprintf("finds %v, %s", seen, prose.If(total.Missiles == 0, "out of range", "but misses")), reply.Quiet
	}
	return "finds no game", reply.Quiet
}

// whoHit lists the hunters who hit anything, in the order of their first hits.
func whoHit(attempts ...camp.Attempt) (hitters camp.Group) {
	for _, attempt := range attempts {
		if attempt.Encounter == nil {
			continue
		}
		for _, shot := range attempt.Encounter.Shots {
			hunter := attempt.Group[attempt.Encounter.Shooter(shot)]
			if shot.Passed && !slices.Contains(hitters, hunter) {
				hitters = append(hitters, hunter)
			}
		}
	}
	return hitters
}

func restsOnGuide(v *prose.Voice, hunt *camp.Hunt, group camp.Group) {
	v.RestsOn("wsg.least_damage")
	v.RestsOn("wsg.encounter_chance", hunt.Scene.Climate, hunt.Scene.Terrain, hunt.Scene.Season)
	v.RestsOn("wsg.time", hunt.Scene.Time)
	if len(group) > 1 {
		v.RestsOn("wsg.party_penalty")
		v.RestsOn("wsg.companion_penalty")
	}
}

func mayRestOnGuide(v *prose.Voice, group camp.Group) {
	restsOnVolley(v, group)
	v.RestsOn("sizes")
}

func restsOnVolley(v *prose.Voice, group camp.Group) {
	v.RestsOn("wsg.game_die")
	v.RestsOn("wsg.game")
	v.RestsOn("wsg.volley")
	if slices.ContainsFunc(group, func(h *camp.Hunter) bool { return h.Slots > 0 }) {
		v.RestsOn("wsg.proficiency")
	}
}

func describeByGuide(v *prose.Voice, hunter *camp.Hunter) (string, []sheet.Field) {
	v.RestsOn("wsg.least_damage")
	v.RestsOn("wsg.proficiency")
	if hunter.Slots == 0 {
		return "can hunt", nil
	}
	target := v.Rules.WSG.Proficiency.Needs(hunter.WSG(), 0).Target
	return fmt.Sprintf("can hunt; when alone, a d20 of %d or less makes each hit count for more", target), nil
}
