package hunting

import (
	"cmp"

	"huntbot/commands/call"
	"huntbot/commands/gathering"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
)

// landOf gives the outing's place as those who gather there find it.
func (o *Outing) landOf(in call.Input, state *saved.Camp) camp.Land {
	land := camp.Land{Hunt: o.Hunt, Hours: in.Book.Day.Hours}
	land.Hunt.Scene.Time = cmp.Or(o.Hunt.Scene.Time, scene.Saved(in).Time)
	moved := scene.Move(in, in.Settings, scene.Terrain, scene.Climate) // the party's spot is not in another place
	water := camp.WaterOf(moved.Fishing)
	if water == "" {
		return land
	}
	state.LoadSpot()
	if !state.Spot.Empty {
		land.Water = water
	}
	return land
}

// sendGatherers takes off the hunt those who cannot hunt or whose job is another, and gives them one
// attempt at something else.
func (o *Outing) sendGatherers(where camp.Land) {
	tables := o.book.Rules()
	o.leaveBehind("their job", func(m *party.Member) bool { return m.Job == camp.InCamp })
	o.takeOff(func(m *party.Member) bool {
		errand := camp.Errand{Hunter: &m.Hunter, Scene: where.Hunt.Scene, Attempts: 1}
		hindrance := o.System.Hindrance(&tables, camp.Group{&m.Hunter})
		canHunt := hindrance == camp.Unhindered && m.CanSee(o.Hunt.Scene)
		hasPlants := tables.PlantsFor(&m.Hunter, errand.Scene, 0).Chance > 0
		forages := hasPlants && (m.Job == camp.Foraging || !canHunt)
		fishes := m.Job == camp.Fishing && where.Water != ""
		if !forages && !fishes {
			return false
		}
		if fishes {
			errand.Quality = where.Water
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
	who := prose.If(r.Outcome == "", "The party gathers ", "the gatherers bring ")
	if len(gathered) == 1 {
		who = gathered[0].Hunter.Name + " gathers "
	}
	if r.Outcome != "" {
		r.Outcome += "; "
	}
	r.Outcome += who + prose.If(food == 0, "nothing", prose.Food(food))
	if food > 0 && r.Tone != reply.Danger {
		r.Tone = reply.Good
	}
}
