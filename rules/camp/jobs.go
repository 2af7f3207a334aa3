package camp

import (
	"math"
	"slices"

	"huntbot/rules"
	"huntbot/rules/fishing"
	"huntbot/rules/forage"
)

// A Job is what a hunter does in a day.
type Job string

// The jobs. InCamp eats and does not go out, as does anyone for whom there is nothing to do.
const (
	Auto     Job = "auto"
	Hunting  Job = "hunt"
	Foraging Job = "forage"
	Fishing  Job = "fish"
	InCamp   Job = "camp"
)

// JobNames lists the jobs as a sheet has them.
var JobNames = []string{string(Auto), string(Hunting), string(Foraging), string(Fishing), string(InCamp)}

// Aptitude is whether someone can hunt alone and bring food back, with no play at the table.
type Aptitude int

// One who can hunt OnlyIfTold has a weapon that needs the GM's leave.
const (
	CannotHunt Aptitude = iota
	OnlyIfTold
	CanHunt
)

// Land is where a party works, and for how long.
type Land struct {
	// Hunt has the system, the scene, and what the party believes of the grounds. Its groups and plan are not used.
	Hunt Hunt
	// Fishing is the quality of the party's spot, or empty if it has none.
	Fishing string
	Hours   int
}

// A Worker is a hunter with what each job is worth to them, in person-days an hour. A job that they cannot do is worth nothing.
type Worker struct {
	*Hunter
	Aptitude                   Aptitude
	Hunting, Foraging, Fishing float64

	plants forage.Prospects
	alone  Group
	// hasTime is for an hour's fishing, and shootsFar says that a long shot is the likelier way to kill.
	hasTime, shootsFar bool
}

// Appraise works out what each job is worth to hunters, as the camp stands. meanFood is as [Rules.MeanFoodAlone] gives it.
func (c *Camp) Appraise(land Land, hunters Group, meanFood []float64) []Worker {
	r := &c.Rules
	scene := land.Hunt.Scene
	workers := make([]Worker, len(hunters))
	for i, hunter := range hunters {
		w := Worker{Hunter: hunter, alone: Group{hunter}, plants: r.PlantsFor(hunter, scene, 0)}
		spent := c.Used(hunter).Minutes
		w.hasTime = !Overruns(land.Hours, spent, 1, r.Fishing.Minutes)
		w.shootsFar = hunter.Slots > 0 && c.shootsFar(hunter)

		w.Aptitude = land.Hunt.System.Aptitude(r, &land.Hunt, hunter)
		if r.PlaceOf(scene) != Country {
			w.Aptitude = CannotHunt
		}
		minutes := land.Hunt.System.Minutes(r)
		if minutes >= WholeDay { // so it is weighed against all their hours
			if Overruns(land.Hours, spent, 1, minutes) {
				w.Aptitude = CannotHunt
			}
			minutes = max(1, land.Hours*60)
		}
		if w.Aptitude != CannotHunt {
			w.Hunting = hourly(meanFood[i], minutes)
		}
		if w.plants.Chance > 0 {
			w.Foraging = hourly(r.Forage.MeanFood(w.plants), r.Forage.Minutes)
		}
		if land.Fishing != "" && !c.Spot.Get().Empty {
			cast := r.Cast(&Line{Hunter: hunter, Quality: land.Fishing, Spot: c.Spot.Get()}, scene)
			w.Fishing = hourly(r.Fishing.MeanFood(cast), r.Fishing.Minutes)
		}
		workers[i] = w
	}
	return workers
}

func hourly(food float64, minutes int) float64 { return food * 60 / float64(minutes) }

func (c *Camp) shootsFar(hunter *Hunter) bool {
	wounded := c.NewWounded(rules.Scene{}, unnamed(rules.Medium), 1)
	wounded.Join(&c.Rules, hunter, true)
	chances := wounded.Prospects()
	return chances.LongShot > chances.CloseIn+tie
}

// tie is the difference below which two averages are taken as equal.
const tie = 1e-9

// Ashore is the better of hunting and foraging for a worker who chooses, and what it is worth. Hunting wins a tie.
func (w *Worker) Ashore() (Job, float64) {
	switch {
	case w.Aptitude == CanHunt && w.Hunting > w.Foraging-tie:
		return Hunting, w.Hunting
	case w.plants.Chance > 0:
		return Foraging, w.Foraging
	}
	return InCamp, 0
}

// canDo reports whether the worker can do the job that is on their sheet.
func (w *Worker) canDo(job Job) bool {
	switch job {
	case Hunting:
		return w.Aptitude != CannotHunt
	case Foraging:
		return w.plants.Chance > 0
	case Fishing:
		return w.Fishing > 0
	}
	return false
}

// assign gives each worker a job. Only one fishes: the first whose job it is, or else whoever gains most by it.
func assign(workers []Worker) []Job {
	jobs := make([]Job, len(workers))
	fisher := slices.IndexFunc(workers, func(w Worker) bool { return w.Job == Fishing && w.canDo(Fishing) })
	isChosen := fisher >= 0
	mostGained := 0.0
	for i := range workers {
		w := &workers[i]
		if w.Job != Fishing && w.canDo(w.Job) {
			jobs[i] = w.Job
			continue
		}
		var worth float64
		jobs[i], worth = w.Ashore()
		if gain := w.Fishing - worth; !isChosen && w.hasTime && gain > mostGained+tie {
			fisher = i
			mostGained = gain
		}
	}
	if fisher >= 0 {
		jobs[fisher] = Fishing
	}
	return jobs
}

// JobsOnExpedition chooses jobs as a day does, for a party that is sent out to hunt. So anyone who could hunt would
// rather, and nobody takes up fishing unasked. Someone with nothing else to do is [InCamp].
func (c *Camp) JobsOnExpedition(land Land, hunters Group) []Job {
	workers := c.Appraise(land, hunters, make([]float64, len(hunters)))
	for i := range workers {
		w := &workers[i]
		w.hasTime = false
		w.Aptitude = CannotHunt
		if land.Hunt.System.Hindrance(&c.Rules, w.alone) == Unhindered && w.CanSee(land.Hunt.Scene) {
			w.Aptitude = CanHunt
			w.Hunting = math.Inf(1)
		}
	}
	return assign(workers)
}

// SpotOf gives the quality of a spot that can be fished, or nothing.
func SpotOf(quality string) string {
	if quality == fishing.None {
		return ""
	}
	return quality
}
