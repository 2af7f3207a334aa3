package wsg

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/wsg"
)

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
	r.Buttons = append(r.Buttons, splitButtons(v.Rules, o)...)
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

func splitButtons(tables *camp.Rules, o *hunting.Outing) (buttons []reply.Button) {
	for _, split := range []string{hunting.Pairs, hunting.Alone} {
		divided, err := o.Divide(split)
		if err != nil || divided.Size() == 0 {
			continue
		}
		first := divided.Hunt.Groups[0]
		if split == hunting.Pairs && len(first) != 2 {
			continue
		}
		chance := o.Hunt.ChanceOfGame(tables, first).Total()
		if chance <= 0 {
			continue
		}
		options := o.Typed.Again()
		options[hunting.Split.Name] = split
		buttons = append(buttons, reply.Button{
			Label:   fmt.Sprintf("%s: %d%%", hunting.SplitLabel(split), chance),
			Command: o.Command,
			Options: options,
			Group:   "split",
			For:     reply.MakerOrGM,
			Style:   reply.Primary,
		})
	}
	return buttons
}
