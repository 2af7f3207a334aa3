package tell

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/wsg"
)

// sumOfChance gives the sum behind a chance of game, if there is one. The die's own line has the result.
func sumOfChance(o *Outing, group camp.Group, chance wsg.Chance) string {
	line := "chance"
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
func tellNoChance(v *prose.Voice, o *Outing, r *reply.Reply) {
	r.Logging = reply.Unlogged
	r.Outcome = "has no chance of finding game"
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

func splitButtons(tables *camp.Rules, o *Outing) (buttons []reply.Button) {
	for _, split := range o.Splits {
		if chance := o.Hunt.ChanceOfGame(tables, split.First).Total(); chance > 0 {
			split.Label = fmt.Sprintf("%s: %d%%", split.Label, chance)
			buttons = append(buttons, split.Button)
		}
	}
	return buttons
}
