// Package travel is /day and /plan: whole days of a party's work and meals.
package travel

import (
	"cmp"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/larder"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/percentile"
)

// mostDays is the longest run of days, played or planned.
const mostDays = 30

var (
	hours = call.NewInt(call.Option{Name: "hours", Help: "Hours of work for each; by default 2, or 8 on a halt", Max: 12})
	halt  = call.NewFlag(call.Option{Name: "halt", Help: "The party stays put: it works longer, and smokes what is left"})

	// place is the options that move the party.
	place = []call.Declared{scene.Terrain, scene.Climate, scene.Season}
)

type travel struct{ systems hunting.Systems }

// Commands declares /day and /plan.
func Commands(systems hunting.Systems) []*call.Command {
	t := travel{systems}
	return []*call.Command{t.day(), t.plan()}
}

// A journey is days as they were asked for: the order for the rules, and what their telling needs besides.
type journey struct {
	camp.Journey
	days   int
	eaters larder.Eaters
	// outing tells the hunts.
	outing *hunting.Outing
	// settings are the campaign's once the party has moved, and leftBehind is what that has cleared.
	settings   saved.Settings
	leftBehind []string
}

// askJourney settles who travels where, and loads what their days need of the camp.
func (t travel) askJourney(in call.Input, state *saved.Camp) (j journey, err error) {
	j.settings = scene.Move(in, in.Settings, place...)
	j.leftBehind = scene.Cleared(in.Settings, j.settings)
	in.Settings = j.settings
	state.MoveTo(j.settings)
	system := t.systems.Of(scene.ReadSystem(in))
	where, err := scene.Read(in, scene.Whole)
	if err != nil {
		return j, err
	}
	j.eaters = larder.EatersOf(in)
	if j.eaters.Diners.Mouths == 0 {
		return j, reply.Refuse("Every saved hunter is away or removed, so there is nobody to feed. " +
			"Bring one back with `/hunter set away:false`, save a new one, or pass the days with `/larder eat`.")
	}
	j.outing = hunting.NewOuting(in, system, where)
	j.outing.Members = party.ForTheParty(in, system.System, j.eaters.Present)

	j.Hunt = j.outing.Hunt
	j.Water = camp.WaterOf(cmp.Or(scene.Fishing.Value(in.Typed), j.settings.Fishing))
	j.Halt = halt.On(in.Typed)
	j.Hours = hoursOf(in, j.Halt)
	j.Party = j.outing.Members.Hunters()
	j.Diners = j.eaters.Diners
	j.MostAttempts = j.settings.HuntsPerDay
	if system.ByGrounds {
		j.useGrounds(scene.KnownGrounds(in), in.Book.Percentile.Grounds)
	}

	state.LoadLarder()
	state.LoadCarcasses()
	state.LoadPelts()
	state.LoadSpot()
	state.LoadWorkers(j.Party)
	return j, nil
}

func hoursOf(in call.Input, halted bool) int {
	switch {
	case hours.In(in.Typed):
		return hours.Or(in.Typed, 0)
	case halted:
		in.Notes.RestsOn("day.halt_hours")
		return in.Book.Day.HaltHours
	}
	in.Notes.RestsOn("day.hours")
	return in.Book.Day.Hours
}

// useGrounds has the party hunt on the grounds, and choose its jobs as if hidden ones were decent.
func (j *journey) useGrounds(grounds scene.Grounds, table percentile.Grounds) {
	j.outing.UseGrounds(grounds)
	j.Grounds = grounds.Modifier
	j.Hunt.Grounds = grounds.Modifier
	if grounds.Hidden {
		j.Hunt.Grounds = table.Decent
	}
}

// restsOn notes the rules that any day depends on, the choice of jobs included.
func (j journey) restsOn(v *call.Voice, rota camp.Rota) {
	v.Notes.RestsOn("day.twilight_hours")
	v.Notes.RestsOn("day.enough_days")
	v.Notes.RestsOn("day.percentile_skins_from")
	v.Notes.RestsOn("larder.eaten_per_day")
	v.Notes.RestsOn("butchering.required")
	v.Notes.RestsOn("sizes")
	scene.RestsOnKeeping(v.Notes, j.Hunt.Scene)
	j.outing.RestsOnJobs(v.Notes, j.Water, rota.Workers)
	outlastsTwilight := j.Hours > v.Rules.Day.TwilightHours && !j.Hunt.Scene.Dark()
	if outlastsTwilight && j.Hunt.System == camp.WSG {
		v.Notes.RestsOn("wsg.time", rules.Daytime)
	}
}

// caption says where and how the party travels.
func (j journey) caption() []string {
	where := j.Hunt.Scene
	if !where.Dark() {
		where.Time = ""
	}
	caption := []string{scene.Describe(where), prose.If(j.Halt, "a halt, ", "") + prose.Count(j.Hours, "hour")}
	if j.Water != "" {
		caption = append(caption, scene.Fishing.Say(j.Water))
	}
	if j.Diners.Half {
		caption = append(caption, "half rations")
	}
	return caption
}
