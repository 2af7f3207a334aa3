package hunting

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/dressing"
	"huntbot/commands/gathering"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
)

func (o *Outing) tell(back homecoming, v *call.Voice) (r reply.Reply) {
	e := back.Expedition
	for _, group := range o.Hunt.Groups {
		o.System.RestsOn(v.Notes, &o.Hunt, group)
	}
	for _, attempt := range e.Attempts {
		r.Sections = append(r.Sections, reply.Section{Title: o.title(attempt), Lines: o.System.Lines(v, o, attempt)})
	}
	if e.Food >= o.Hunt.Plan.Enough {
		r.Next = append(r.Next, fmt.Sprintf("That is enough, after %s.", prose.Count(e.Rounds, "attempt")))
	}
	r.Caption = []string{scene.Describe(o.Hunt.Scene)}
	if len(o.Hunt.Groups) > 0 {
		o.System.SumUp(v, o, e, &r)
	}
	if len(back.gathered) > 0 {
		o.tellGatherers(v, &r, back.gathered)
	}
	if o.splitItself != "" {
		r.Scene = slices.Insert(r.Scene, 0, "Too many to hunt together, so they go "+strings.ToLower(SplitLabel(o.splitItself)))
	}
	r.Scene = append(r.Scene, o.inCamp...)
	r.ForGM = o.Grounds.ForGM()
	tries := len(e.Attempts) + len(back.gathered)
	if tries == 0 {
		return r
	}
	if e.Rounds > 0 {
		minutes := e.Rounds * o.System.Minutes(v.Rules)
		hunters := slices.Concat(o.Hunt.Groups...)
		r.Caption = append(r.Caption, v.TimeTaken(minutes, hunters...))
	}
	if kills := e.Kills(); len(kills) > 0 {
		dressing.Offer(v, &r, o.killerOf(kills[0]), kills...)
	}
	r.Buttons = append(r.Buttons, reply.Button{
		Label:   "Hunt again",
		Command: o.Command,
		Options: o.again(o.Command),
		Group:   "again",
		For:     reply.MakerOrGM,
	})
	if tries > 1 && !reply.FitsAPhone(r.Sections) {
		summary := slices.Concat(o.summary(e), gathering.Summary(back.gathered))
		r.Abridge(v.Entry, summary...)
	}
	return r
}

func (o *Outing) title(attempt camp.Attempt) string {
	oneGroup := len(o.Hunt.Groups) == 1
	oneRound := o.Hunt.Plan.Attempts == 1
	switch {
	case oneGroup && oneRound:
		return ""
	case oneGroup:
		return fmt.Sprintf("Attempt %d", attempt.Round)
	case oneRound:
		return prose.And(party.Names(attempt.Group)...)
	}
	return fmt.Sprintf("Attempt %d: %s", attempt.Round, prose.And(party.Names(attempt.Group)...))
}

// again is the options for a button that sends the outing out by a command. /hunt is told its
// hunter, as the caller may have used another by the time they press.
func (o *Outing) again(command string) map[string]string {
	options := o.Typed.Again()
	if hunter := o.Members[0]; command == huntCommand && hunter.Kind == party.Saved {
		options[party.Name.Name] = hunter.Name
	}
	return options
}

// killerOf gives the killer's name, and any numbers typed for them, as options.
func (o *Outing) killerOf(kill camp.Kill) map[string]string {
	at := slices.IndexFunc(o.Members, func(m *party.Member) bool { return m.Name == kill.By })
	return o.Members[at].AsOptions(dressing.Fields(o.System.System, camp.Butchering)...)
}
