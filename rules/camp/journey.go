package camp

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// MostWorkers is how many of the party go out in a day.
const MostWorkers = 20

// A Journey is how a party spends its days.
type Journey struct {
	Land
	// Grounds is what the hunting grounds truly add, whatever the party believes.
	Grounds int
	// Party is everyone who is not away, in the order saved. Any of them may be the best hand.
	Party  Group
	Diners Diners
	Halt   bool
	// Water is how much the GM has said that there is, if they have.
	Water string
	// MostAttempts is each worker's limit for a day, or 0.
	MostAttempts int
}

// A Routine is a journey with its jobs chosen. It is never changed, so it can be played on many camps at once.
type Routine struct {
	Journey
	Place Place
	Needs Needs
	// atTwilight is the hunt at the scene's own time, and later is the hunt once dawn and dusk are used up.
	atTwilight, later Hunt
	// The first day's jobs allow for what has been done already.
	firstDay    int
	first, rest Rota
}

// A Rota is the workers of a day, and the job of each.
type Rota struct {
	Workers []Worker
	Jobs    []Job
}

// Prepare musters the party, and chooses the jobs for a journey that starts from the camp as it is. It is called once for a journey.
func (c *Camp) Prepare(journey Journey) *Routine {
	c.muster(journey.Party)
	routine := &Routine{Journey: journey, firstDay: c.Day(), atTwilight: journey.Hunt}
	routine.atTwilight.Grounds = journey.Grounds
	routine.later = routine.atTwilight
	if !routine.later.Scene.Dark() {
		routine.later.Scene.Time = rules.Daytime
	}

	routine.Place = c.Rules.PlaceOf(journey.Hunt.Scene)
	routine.Needs = c.Rules.NeedsOf(journey.Diners, journey.Hunt.Scene, journey.Water, journey.Halt)
	if routine.Place == Town { // nobody works
		return routine
	}

	going := slices.DeleteFunc(slices.Clone(journey.Party), func(h *Hunter) bool { return h.Job == InCamp })
	going = going[:min(len(going), MostWorkers)]
	meanFood := c.Rules.MeanFoodAlone(journey.Hunt, going)
	rotaOf := func(c *Camp) Rota {
		workers := c.Appraise(journey.Land, going, meanFood)
		return Rota{Workers: workers, Jobs: assign(workers)}
	}
	routine.first = rotaOf(c)
	routine.rest = routine.first
	if !c.isRested() {
		routine.rest = rotaOf(&Camp{Rules: c.Rules})
	}
	return routine
}

func (c *Camp) isRested() bool {
	return c.Spot.Get().Hours == 0 && !slices.ContainsFunc(c.Spent.Rows(), func(e Row[Effort]) bool { return e.Now.Minutes > 0 })
}

// RotaOn gives the workers and jobs of a game day.
func (r *Routine) RotaOn(day int) Rota {
	if day == r.firstDay {
		return r.first
	}
	return r.rest
}

// A Stop is why a run of days ended early.
type Stop int

// The reasons to stop.
const (
	Arrived Stop = iota
	WentShort
	GrievouslyHurt
	OutOfDice
)

// Travelled is a run of days. LetGo is the large game that was wounded before the last of them,
// or on any if house rules have no animal wait overnight.
type Travelled struct {
	Days  []Day
	Stop  Stop
	LetGo []Wounded
	// Waiting is the large game that was wounded on the last of them.
	Waiting []Wounded
	Passage
}

// Travel plays up to so many days. It stops after one on which the dice reach their limit, and unless
// the party is pressing on, after one on which anyone goes short or someone is grievously hurt.
func (c *Camp) Travel(d dice.Dice, routine *Routine, days int, pressOn bool) (t Travelled) {
	c.TakeCharge()
	*c.DaysKept.Get() += 1
	t.Before = c.TakeStock()
	t.FirstDry = c.firstDryDay(&routine.Needs)
	for {
		day := c.PlayDay(d, routine)
		t.Days = append(t.Days, day)
		arrived := len(t.Days) == days
		switch {
		case arrived:
		case d.Kept() >= MostDice:
			t.Stop = OutOfDice
		case !pressOn && day.WentShort():
			t.Stop = WentShort
		case !pressOn && day.Grievous:
			t.Stop = GrievouslyHurt
		}
		isLast := arrived || t.Stop != Arrived
		if isLast && c.Rules.Larder.AnimalsWait > 0 {
			t.Waiting = day.Waiting()
		} else {
			t.LetGo = append(t.LetGo, c.letGo(day.Waiting())...)
		}
		if isLast {
			t.After = c.TakeStock()
			return t
		}
	}
}

func (c *Camp) letGo(animals []Wounded) []Wounded {
	for _, animal := range animals {
		c.Wounded.Remove(animal.Tag)
	}
	return animals
}

// LastDay is the last that was played.
func (t Travelled) LastDay() *Day { return &t.Days[len(t.Days)-1] }
