package wsg

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/dressing"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

type result struct {
	Chance   int `json:"chance"`
	Killed   int `json:"killed"`
	Wounded  int `json:"wounded"`
	Escaped  int `json:"escaped"`
	Food     int `json:"food"`
	Missiles int `json:"missiles"`
	Minutes  int `json:"minutes"`
}

func resultOf(tables *camp.Rules, hunt *camp.Hunt, e camp.Expedition) result {
	total := result{Food: e.Food, Minutes: e.Rounds * tables.WSG.Minutes}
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

func sumUp(v *call.Voice, o *hunting.Outing, e camp.Expedition, r *reply.Reply) {
	total := resultOf(v.Rules, &o.Hunt, e)
	r.Result = reply.ResultOf(total)
	for _, group := range o.Hunt.Groups {
		line := tellChance(o, group, o.Hunt.ChanceOfGame(v.Rules, group))
		switch {
		case line == "" || slices.Contains(r.Scene, line):
		case o.Size() == 1 && len(e.Attempts) > 0: // for a lone hunter it is routine
			r.Caption = append(r.Caption, strings.ToLower(line))
		default:
			r.Scene = append(r.Scene, line)
		}
	}
	if len(e.Attempts) == 0 {
		tellNoChance(v, o, r)
		return
	}
	together := len(o.Hunt.Groups) == 1 && o.Size() > 1
	if together && o.Members[0].Kind != party.Numbered {
		r.Scene = slices.Insert(r.Scene, 0, o.Describe(o.Hunt.Groups[0]))
	}
	v.Notes.RestsOn("wsg.minutes")
	r.Outcome, r.Tone = outcome(o, e, total)
	if total.Missiles > 0 && len(e.Attempts) > 1 {
		r.Caption = append(r.Caption, prose.Count(total.Missiles, "shot"))
	}
	Wounded.Offer(r, e.Wounded()...)
}

func outcome(o *hunting.Outing, e camp.Expedition, total result) (string, reply.Tone) {
	subject := o.Subject()
	if hitters := whoHit(e.Attempts...); len(hitters) == 1 {
		subject = hitters[0].Name
	}
	killed := dressing.BagOf(e.Kills())
	hurt := BagOf(e.Wounded())
	var seen prose.Bag
	for _, attempt := range e.Attempts {
		if attempt.Encounter != nil {
			seen.Add(attempt.Encounter.Herd.Total, attempt.Encounter.Animal)
		}
	}
	switch {
	case total.Killed > 0 && total.Wounded == 0:
		return fmt.Sprintf("%s kills %v", subject, killed), reply.Good
	case total.Killed > 0 && total.Wounded == 1 && killed.OneKindWith(hurt):
		return fmt.Sprintf("%s kills %v and wounds another", subject, killed), reply.Good
	case total.Killed > 0:
		comma := prose.If(strings.Contains(killed.String(), " and "), ",", "")
		return fmt.Sprintf("%s kills %v%s and wounds %v", subject, killed, comma, hurt), reply.Good
	case total.Wounded > 0:
		return fmt.Sprintf("%s wounds %v", subject, hurt), reply.Mixed
	case len(seen) > 0:
		return fmt.Sprintf("%s finds %v, %s", subject, seen, prose.If(total.Missiles == 0, "out of range", "but misses")), reply.Quiet
	}
	return subject + " finds no game", reply.Quiet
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
