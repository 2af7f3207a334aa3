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
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/wsg"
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
		switch line := tellChance(o, group, o.Hunt.ChanceOfGame(v.Rules, group)); {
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
	if len(o.Hunt.Groups) == 1 && o.Size() > 1 && o.Members[0].Kind != party.Numbered {
		r.Scene = slices.Insert(r.Scene, 0, o.Describe(o.Hunt.Groups[0]))
	}
	v.Notes.RestsOn("wsg.minutes")
	r.Outcome, r.Tone = outcome(o, e, total)
	if total.Missiles > 0 && len(e.Attempts) > 1 {
		r.Caption = append(r.Caption, prose.Count(total.Missiles, "shot"))
	}
	Wounded.Offer(r, e.Wounded()...)
}

// tellChance gives the sum behind a chance of game, if there is one. The die's own line has the result.
func tellChance(o *hunting.Outing, group camp.Group, chance wsg.Chance) string {
	line := "Chance"
	if len(o.Hunt.Groups) > 1 {
		line += prose.If(len(group) == 1, " alone", fmt.Sprintf(" for %d", len(group)))
	}
	time := o.Hunt.Scene.Time
	terms := prose.Term(chance.Time, prose.If(time == rules.Daytime, "by day", "at "+time))
	terms += prose.Term(chance.Party, "for company")
	terms += prose.Term(chance.Modifier, "modifier")
	if terms == "" {
		return ""
	}
	return fmt.Sprintf("%s: %d%s", line, chance.Base, terms)
}

// tellNoChance says what would help, and offers the splits that have a chance.
func tellNoChance(v *call.Voice, o *hunting.Outing, r *reply.Reply) {
	r.Logging = reply.Unlogged
	r.Outcome = o.Subject() + " has no chance of finding game"
	r.Tone = reply.Quiet
	r.Caption = append(r.Caption, "no hunt is rolled")
	for _, split := range []string{hunting.Pairs, hunting.Alone} {
		divided, err := o.Divide(split)
		if err != nil || divided.Size() == 0 || split == hunting.Pairs && len(divided.Hunt.Groups[0]) != 2 {
			continue
		}
		if chance := o.Hunt.ChanceOfGame(v.Rules, divided.Hunt.Groups[0]).Total(); chance > 0 {
			options := o.Typed.Again()
			options[hunting.Split.Name] = split
			label := fmt.Sprintf("%s: %d%%", hunting.SplitLabel(split), chance)
			r.Buttons = append(r.Buttons, reply.Button{
				Label: label, Command: o.Command, Options: options, Group: "split", For: reply.MakerOrGM, Style: reply.Primary,
			})
		}
	}
	switch {
	case len(r.Buttons) > 0:
		r.Outcome += " together"
		r.Next = append(r.Next, "So many hunters scare the game off. Split up, and each group gets its own roll.")
	case o.Hunt.ChanceOfGame(v.Rules, o.Hunt.Groups[0]).Time < 0:
		r.Next = append(r.Next, reply.Text("Try another `time`, such as dawn, or richer `terrain`."))
	default:
		r.Next = append(r.Next, reply.Text("Try richer `terrain`, another `season`, or a better `modifier`."))
	}
}

func outcome(o *hunting.Outing, e camp.Expedition, total result) (string, reply.Tone) {
	subject := o.Subject()
	if hitters := whoHit(e); len(hitters) == 1 {
		subject = hitters[0].Name
	}
	killed := dressing.BagOf(e.Kills())
	var hurt, seen prose.Bag
	for _, attempt := range e.Attempts {
		if attempt.Wounded != nil {
			hurt.Add(1, attempt.Wounded.Species)
		}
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

func whoHit(e camp.Expedition) (hitters camp.Group) {
	for _, attempt := range e.Attempts {
		if attempt.Encounter == nil {
			continue
		}
		for _, shot := range attempt.Encounter.Shots {
			if hunter := attempt.Group[attempt.Encounter.Shooter(shot)]; shot.Passed && !slices.Contains(hitters, hunter) {
				hitters = append(hitters, hunter)
			}
		}
	}
	return hitters
}
