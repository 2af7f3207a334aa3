package hunting

import (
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
