package hunting

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/gathering"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// sendGatherers takes off the hunt those who cannot hunt or whose job is another, and gives them one
// attempt at something else.
func (o *Outing) sendGatherers(where camp.Land) {
	tables := o.book.Rules()
	o.leaveBehind("their job", func(m *party.Member) bool { return m.Job == camp.InCamp })
	o.takeOff(func(m *party.Member) bool {
		errand := camp.Errand{Hunter: &m.Hunter, Scene: where.Hunt.Scene, Attempts: 1}
		hunts := m.CanSee(o.Hunt.Scene) && o.System.Hindrance(&tables, camp.Group{&m.Hunter}) == camp.Unhindered
		hasPlants := tables.PlantsFor(&m.Hunter, errand.Scene, 0).Chance > 0
		switch {
		case m.Job == camp.Fishing && where.Water != "":
			errand.Quality = where.Water
		case hasPlants && (m.Job == camp.Foraging || !hunts):
		default:
			return false
		}
		o.errands = append(o.errands, errand)
		return true
	})
}

// tellGatherers adds what the gatherers found to the reply of the hunt.
func (o *Outing) tellGatherers(v *call.Voice, r *reply.Reply, gathered []camp.Gathered) {
	food := 0
	for _, g := range gathered {
		food += g.Food
		lines := gathering.Lines(v, g)
		if len(lines) == 0 {
			lines = []reply.Line{{Icon: reply.Fail, Text: "The spot is fished out"}}
		}
		r.Sections = append(r.Sections, reply.Section{Title: gathering.Outcome(g), Lines: lines})
	}
	r.Logging = reply.Undoable
	r.Result = reply.ResultWith(r.Result, "gathered", food)
	several := prose.If(r.Outcome == "", "The party gathers ", "the gatherers bring ")
	who := prose.If(len(gathered) == 1, gathered[0].Hunter.Name+" gathers ", several)
	r.Outcome = strings.TrimPrefix(r.Outcome+"; "+who+prose.If(food == 0, "nothing", prose.Food(food)), "; ")
	if food > 0 && r.Tone != reply.Danger {
		r.Tone = reply.Good
	}
}

// RestsOnJobs notes the rules that the worth of workers' jobs depends on.
func (o *Outing) RestsOnJobs(notes *call.Notes, water string, workers []camp.Worker) {
	notes.RestsOn("day.hours")
	notes.RestsOn(o.System.Name(), "minutes")
	if water != "" {
		gathering.RestsOnFishing(notes, water)
	}
	for _, worker := range workers {
		gathering.RestsOnForaging(notes, worker.Hunter, o.Hunt.Scene)
		o.restsOnAnyOutcome(notes, &o.Hunt, camp.Group{worker.Hunter})
		if o.System.System != camp.OA { // there nobody hunts, whatever their weapon
			o.Members.Member(worker.Hunter).Uses(notes, o.System.System, party.Weapon)
		}
	}
}

// adviseJobs says who would be better fed by foraging or fishing than by hunting alone.
func adviseJobs(workers []camp.Worker) (lines []string) {
	advise := func(doing string, worth func(camp.Worker) float64, better func(camp.Worker) bool) {
		var names []string
		var example camp.Worker
		for _, w := range slices.Backward(workers) {
			if better(w) {
				names = slices.Insert(names, 0, w.Name)
				example = w
			}
		}
		const named = 4
		switch who := prose.And(prose.AndMore(names, named, len(names))...); len(names) {
		case 0:
		case 1:
			lines = append(lines, fmt.Sprintf("%s would feed %s better: %.1f person-days an hour, against %.1f by hunting.",
				doing, who, worth(example), example.Hunting))
		default:
			lines = append(lines, fmt.Sprintf("%s would feed %s better than hunting.", doing, who))
		}
	}
	const slight = 1e-9
	advise("Foraging", func(w camp.Worker) float64 { return w.Foraging }, func(w camp.Worker) bool { return w.Foraging > w.Hunting+slight })
	advise("Fishing", func(w camp.Worker) float64 { return w.Fishing }, func(w camp.Worker) bool { return w.Fishing > w.Hunting+slight })
	return lines
}
