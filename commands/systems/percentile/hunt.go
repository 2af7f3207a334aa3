package percentile

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/dressing"
	"huntbot/commands/hunting"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/percentile"
)

// The skill and band are those of the first roll.
type result struct {
	Skill int    `json:"skill"`
	Band  string `json:"band"`
	Food  int    `json:"food"`
	hunting.Injury
}

// injuryOf totals what one hunter suffered.
func injuryOf(e camp.Expedition, hunter *camp.Hunter) (own hunting.Injury) {
	for _, attempt := range e.Attempts {
		if attempt.Group[0] == hunter {
			own.Add(&attempt)
		}
	}
	return own
}

func sumUp(_ *call.Voice, o *hunting.Outing, e camp.Expedition, r *reply.Reply) {
	first := e.Attempts[0].Foray.Roll
	figures := result{Skill: first.Skill, Band: first.Name, Food: e.Food}
	for _, attempt := range e.Attempts {
		figures.Injury.Add(&attempt)
	}
	r.Result = reply.ResultOf(figures)
	r.Outcome = o.Subject() + " finds no game"
	r.Tone = reply.Quiet
	if e.Food > 0 {
		r.Outcome = fmt.Sprintf("%s brings back %v", o.Subject(), dressing.BagOf(e.Kills()))
		r.Tone = reply.Good
	}
	sumUpInjuries(o, e, figures.Injury, r)
	for _, group := range o.Hunt.Groups {
		if hunter := o.Members.Member(group[0]); percentile.NeedsLeave(hunter.Weapon) {
			r.Next = append(r.Next, fmt.Sprintf("%s needs the GM's leave to hunt by %s.", hunter.Name, hunter.WeaponName()))
		}
	}
}

func sumUpInjuries(o *hunting.Outing, e camp.Expedition, total hunting.Injury, r *reply.Reply) {
	var hurt []string
	for _, group := range o.Hunt.Groups {
		own := injuryOf(e, group[0])
		if own.Hurts() {
			hurt = append(hurt, group[0].Name)
		}
		if own.Grievous {
			r.Next = append(r.Next, "The GM rules on "+group[0].Name+"'s grievous wound.")
		}
	}
	switch {
	case len(hurt) == 0:
		return
	case o.Size() == 1:
		r.Outcome += ", and " + total.Taken()
	case len(hurt) == 1:
		r.Outcome += "; " + hurt[0] + prose.If(total.Grievous, " is grievously hurt", " is hurt")
	default:
		r.Outcome += "; " + prose.Count(len(hurt), "hunter") + " are hurt"
	}
	r.Tone = reply.Danger
}
