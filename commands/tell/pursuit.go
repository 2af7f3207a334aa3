package tell

import (
	"fmt"
	"strings"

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

// Pursuit tells a move against a wounded animal. The others wait from the same outing.
func Pursuit(v *prose.Voice, done camp.Pursued, others []camp.Wounded) reply.Reply {
	r := pursuitOutcome(done)
	if lines := pursuitLines(v, done); len(lines) > 0 {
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
		offerKill(v, &r, done.Kill)
	}
	if done.Waits {
		figures.Wounded = 1
		r.Passing = true
		woundedAnimals.offer(&r, done.Animal)
	} else {
		r.Totals = append(r.Totals, sumUpFight(done.Animal)...)
		woundedAnimals.offerOthers(&r, others)
	}
	r.Result = reply.ResultOf(figures)
	return r
}

// sumUpFight totals each hunter's damage, after a fight that took more than one move.
func sumUpFight(w camp.Wounded) []reply.Total {
	if !w.Enraged() || w.Rounds < 2 {
		return nil
	}
	var hurt []string
	for _, pursuer := range w.Party {
		if pursuer.Damage > 0 {
			hurt = append(hurt, fmt.Sprintf("%s %d", pursuer.Name, pursuer.Damage))
		}
	}
	text := prose.If(len(hurt) == 0, "Nobody was hurt in the fight", "Damage in the whole fight: "+strings.Join(hurt, ", "))
	return []reply.Total{{Kind: reply.FightDamage, Text: text}}
}

func pursuitOutcome(done camp.Pursued) (r reply.Reply) {
	w := done.Animal
	switch {
	case done.Move == camp.Look:
		return woundedAnimals.waitingOutcome(w)
	case done.Move == camp.LetGo:
		subject := prose.If(len(w.Party) == 1, w.Party[0].Name, "The party")
		return reply.Reply{Subject: subject, Outcome: "lets the " + w.Name + " go", Tone: reply.Quiet}
	case done.Kill != nil:
		deed := prose.If(done.Move == camp.LongShot, "drops the ", "finishes the ") + w.Name
		r = reply.Reply{Subject: done.Kill.By, Outcome: deed, Tone: reply.Good}
	case done.Waits:
		r = reply.Reply{Outcome: "The " + w.Name + " fights on", Tone: reply.Mixed}
	default:
		return reply.Reply{Outcome: "The wounded " + w.Name + " gets away", Tone: reply.Quiet}
	}
	if done.Charge == nil || done.Charge.Damage.Total == 0 {
		return r
	}
	victim := w.Party[done.Charge.Victim].Name
	r.Outcome += fmt.Sprintf("%s takes %d damage", prose.If(r.Subject == victim, ", and", "; "+victim), done.Charge.Damage.Total)
	r.Tone = reply.Danger
	return r
}

// pursuitLines tells one move, die by die.
func pursuitLines(v *prose.Voice, done camp.Pursued) (lines []reply.Line) {
	w := done.Animal
	needed := w.Needed
	switch {
	case done.Shot.Rolled():
		text := w.Party[w.Marksman()].Name + "'s long shot " + prose.If(done.Shot.Passed, "hits", "misses")
		lines = []reply.Line{Tested(done.Shot, text)}
	case done.Chase != nil:
		lines = []reply.Line{Rolled(reply.Game, tellHeading(w, done.Chase.Heading), done.Chase.Flight)}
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
		line := Rolled(reply.Verdict(attack.Passed), w.Party[attack.Hunter].Name+effect, attack.Die)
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

func tellCharge(v *prose.Voice, victim string, charge *wsg.Charge) (lines []reply.Line) {
	if charge.Pick.Sides > 0 {
		lines = append(lines, Rolled(reply.Game, "it turns on "+victim, charge.Pick))
	}
	aim := "it hits on " + prose.OrLess(charge.Target)
	if !charge.Passed {
		dodge := v.Phrase(" dodges its charge", " leaps clear", " sidesteps it")
		return append(lines, Rolled(reply.Pass, victim+dodge, charge.Die).Needing(aim))
	}
	return append(lines,
		Rolled(reply.Fail, v.Phrase("it slams into ", "it catches ")+victim, charge.Die).Needing(aim),
		Thrown(reply.Hurt, fmt.Sprintf("%s takes %d damage", victim, charge.Damage.Total), charge.Damage))
}

var woundedAnimals = &animals[camp.Wounded]{
	command:  "track wounded",
	action:   "action",
	describe: prose.Wounded,
	choices:  pursuitChoices,
}

var (
	closeIn  = move{action: string(camp.CloseIn), label: "Close in", style: reply.Primary}
	longShot = move{action: string(camp.LongShot), label: "Long shot", style: reply.Primary}
	letGo    = move{action: string(camp.LetGo), label: "Let it go"}
)

func pursuitChoices(w camp.Wounded) ([]string, []move) {
	chances := w.Prospects()
	kill := prose.Percent(chances.CloseIn)
	switch {
	case w.Enraged():
		kill = prose.If(chances.CloseIn == 0, prose.Count(w.Needed-w.Hits, "more hit")+" to kill", kill+" to kill now")
		risk := fmt.Sprintf("The %s charges: %s, %s to be hurt.", w.Name, kill, prose.Percent(chances.Injury))
		return []string{risk}, []move{closeIn, letGo}
	case w.Marksman() < 0:
		return []string{fmt.Sprintf("The wounded %s runs: one try, %s to kill.", w.Name, kill)}, []move{closeIn, letGo}
	}
	either := fmt.Sprintf("The wounded %s runs: one try, %s to kill, or %s by long shot.",
		w.Name, kill, prose.Percent(chances.LongShot))
	return []string{either}, []move{closeIn, longShot, letGo}
}

// bagOfWounded counts wounded animals.
func bagOfWounded(wounded []camp.Wounded) (bag prose.Bag) {
	for _, animal := range wounded {
		bag.Add(1, animal.Species)
	}
	return bag
}
