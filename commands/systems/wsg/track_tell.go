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
		Wounded.OfferFellows(&r, p.fellows)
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
		flight := prose.If(done.Shot.Passed, "flies true", "falls behind it")
		text := fmt.Sprintf("%s: %s's long shot %s", prose.Needed(done.Shot.Target), w.Party[w.Marksman()].Name, flight)
		lines = []reply.Line{reply.Rolled(done.Shot.Die, text)}
	case done.Chase != nil:
		lines = []reply.Line{reply.Rolled(done.Chase.Flight, tellHeading(w, done.Chase.Heading))}
		needed = w.Rules.Panicked.Hits
	case done.Charge != nil:
		lines = tellCharge(v, w.Party[done.Charge.Victim].Name, done.Charge)
	}
	for _, attack := range done.Attacks {
		effect := v.Phrase("a miss", "no hit", "it goes wide")
		if attack.Kills {
			effect = v.Phrase("the killing blow", "a hit, and it falls", "a hit, and it is over")
		} else if attack.Passed {
			effect = fmt.Sprintf("a hit (%d of %d)", attack.Hits, needed)
		}
		lines = append(lines, reply.Rolled(attack.Die, fmt.Sprintf("%s needed %d or more: %s", w.Party[attack.Hunter].Name, attack.Target, effect)))
	}
	return lines
}

func tellHeading(w camp.Wounded, heading wsg.Heading) string {
	lone := len(w.Party) == 1
	switch heading {
	case wsg.Toward:
		return "it runs straight at " + prose.If(lone, w.Party[0].Name, "the hunters, and all who are armed can strike")
	case wsg.Across:
		return "it cuts across " + prose.If(lone, w.Party[0].Name+"'s path", "their path, and the shooters get a chance")
	}
	return "it runs the other way, out of reach"
}

func tellCharge(v *call.Voice, victim string, charge *wsg.Charge) (lines []reply.Line) {
	if charge.Pick.Sides > 0 {
		lines = append(lines, reply.Rolled(charge.Pick, "it picks out "+victim))
	}
	needed := fmt.Sprintf("it charges, hitting on %d or less: ", charge.Target)
	if !charge.Passed {
		return append(lines, reply.Rolled(charge.Die, needed+victim+v.Phrase(" leaps clear", " rolls aside", " sidesteps")))
	}
	return append(lines,
		reply.Rolled(charge.Die, needed+v.Phrase("it slams into ", "it bowls over ", "it catches ")+victim),
		reply.Thrown(charge.Damage, fmt.Sprintf("%s takes %d damage", victim, charge.Damage.Total)))
}
