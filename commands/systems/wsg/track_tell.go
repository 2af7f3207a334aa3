package wsg

import (
	"fmt"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/dressing"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/wsg"
)

type pursuitResult struct {
	Killed  int `json:"killed"`
	Wounded int `json:"wounded"`
	Damage  int `json:"damage"`
}

func (p pursuit) tell(done camp.Pursued, v *call.Voice) (r reply.Reply) {
	if p.onlyLooks() {
		return Wounded.Show(p.Animal)
	}
	r.Outcome, r.Tone = pursuitOutcome(done)
	if lines := PursuitLines(v, done); len(lines) > 0 {
		r.Sections = []reply.Section{{Lines: lines}}
	}
	if house := done.Animal.House; len(house) > 0 {
		r.Notes = append(r.Notes, "House rules, as when it was wounded: "+strings.Join(house, "; "))
	}

	var figures pursuitResult
	if done.Charge != nil {
		figures.Damage = done.Charge.Damage.Total
	}
	if done.Kill != nil {
		figures.Killed = 1
		dressing.Offer(v, &r, dressing.KillerCalled(done.Kill.By), *done.Kill)
	}
	if done.Waits {
		figures.Wounded = 1
		Wounded.Offer(&r, done.Animal)
	} else {
		Wounded.OfferOthers(&r, p.others)
	}
	r.Result = reply.ResultOf(figures)
	return r
}

func pursuitOutcome(done camp.Pursued) (outcome string, tone reply.Tone) {
	w := done.Animal
	switch {
	case done.Move == camp.Look:
		return "The " + describeWounded(w) + " is waiting", reply.Mixed
	case done.Move == camp.LetGo:
		return fmt.Sprintf("%s lets the %s go", prose.If(len(w.Party) == 1, w.Party[0].Name, "The party"), w.Name), reply.Quiet
	case done.Kill != nil:
		outcome = fmt.Sprintf("%s %s the %s", done.Kill.By, prose.If(done.Move == camp.LongShot, "drops", "finishes"), w.Name)
		tone = reply.Good
	case done.Waits:
		outcome = "The " + w.Name + " fights on"
		tone = reply.Mixed
	default:
		return "The wounded " + w.Name + " gets away", reply.Quiet
	}
	if done.Charge == nil || done.Charge.Damage.Total == 0 {
		return outcome, tone
	}
	victim := w.Party[done.Charge.Victim].Name
	who := prose.If(done.Kill != nil && done.Kill.By == victim, ", and", "; "+victim)
	return fmt.Sprintf("%s%s takes %d damage", outcome, who, done.Charge.Damage.Total), reply.Danger
}

// PursuitLines tells one move, die by die.
func PursuitLines(v *call.Voice, done camp.Pursued) (lines []reply.Line) {
	w := done.Animal
	needed := w.Needed
	switch {
	case done.Shot.Rolled():
		text := w.Party[w.Marksman()].Name + "'s long shot " + prose.If(done.Shot.Passed, "hits", "misses")
		lines = []reply.Line{reply.Tested(done.Shot, text)}
	case done.Chase != nil:
		lines = []reply.Line{reply.Rolled(reply.Game, tellHeading(w, done.Chase.Heading), done.Chase.Flight)}
		needed = w.Rules.Panicked.Hits
	case done.Charge != nil:
		lines = tellCharge(v, w.Party[done.Charge.Victim].Name, done.Charge)
	}
	for _, attack := range done.Attacks {
		effect := " misses"
		if attack.Kills {
			effect = v.Phrase(" kills it", " brings it down", " finishes it")
		} else if attack.Passed {
			effect = fmt.Sprintf(" hits (%d of %d to kill)", attack.Hits, needed)
		}
		line := reply.Rolled(reply.Verdict(attack.Passed), w.Party[attack.Hunter].Name+effect, attack.Die)
		lines = append(lines, line.Needing(prose.OrMore(attack.Target)))
	}
	return lines
}

func tellHeading(w camp.Wounded, heading wsg.Heading) string {
	lone := len(w.Party) == 1
	switch heading {
	case wsg.Toward:
		return "it runs straight at " + prose.If(lone, w.Party[0].Name, "the hunters, so all can strike")
	case wsg.Across:
		return "it cuts across " + prose.If(lone, w.Party[0].Name+"'s path", "their path, so shooters can fire")
	}
	return "it runs the other way, out of reach"
}

func tellCharge(v *call.Voice, victim string, charge *wsg.Charge) (lines []reply.Line) {
	if charge.Pick.Sides > 0 {
		lines = append(lines, reply.Rolled(reply.Game, "it turns on "+victim, charge.Pick))
	}
	aim := "it hits on " + prose.OrLess(charge.Target)
	if !charge.Passed {
		dodge := v.Phrase(" dodges its charge", " leaps clear", " sidesteps it")
		return append(lines, reply.Rolled(reply.Pass, victim+dodge, charge.Die).Needing(aim))
	}
	return append(lines,
		reply.Rolled(reply.Fail, v.Phrase("it slams into ", "it catches ")+victim, charge.Die).Needing(aim),
		reply.Thrown(reply.Hurt, fmt.Sprintf("%s takes %d damage", victim, charge.Damage.Total), charge.Damage))
}
