package camp

import (
	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/wsg"
)

// A Day is what one day of travel came to.
type Day struct {
	Number int
	Rota
	// Turns and Dressed have every die, in the order rolled.
	Turns   []Turn
	Dressed []Dressed
	// Gained is all that went into the larder, Smoked is what a halt preserved, and Left is what it has afterwards.
	Gained, Smoked, Left int
	Upkeep
	// HadEnough reports that the party stopped work early, and Overran that the day's dice passed all bounds.
	HadEnough, Grievous, Overran bool

	// unrecorded leaves Turns and Dressed empty, for a day that is only counted.
	unrecorded bool
}

// A Turn is one worker's attempt at their job. A hunt may be followed by a pursuit.
type Turn struct {
	Worker  *Hunter
	Hunted  *Attempt
	Pursued *Pursued
	Foraged *Foraged
	Fished  *Fished
}

// Kills lists what the turn killed, in order.
func (t Turn) Kills() (kills []Kill) {
	if t.Hunted != nil && t.Hunted.Kill != nil {
		kills = append(kills, *t.Hunted.Kill)
	}
	if t.Pursued != nil && t.Pursued.Kill != nil {
		kills = append(kills, *t.Pursued.Kill)
	}
	return kills
}

// Waiting lists the large game that the day's hunters wounded, which nobody has pursued.
func (d *Day) Waiting() (wounded []Wounded) {
	for _, turn := range d.Turns {
		if turn.Hunted != nil && turn.Hunted.Wounded != nil && turn.Pursued == nil {
			wounded = append(wounded, *turn.Hunted.Wounded)
		}
	}
	return wounded
}

// PlayDay plays one day: the work, the butchering, the water and the meal.
func (c *Camp) PlayDay(d dice.Dice, routine *Routine) (day Day) {
	c.playDay(d, routine, &day)
	return day
}

func (c *Camp) playDay(d dice.Dice, routine *Routine, day *Day) {
	day.Number = c.Day()
	day.Rota = routine.RotaOn(c.Day())
	had := c.Larder.Get().Total()
	c.work(d, routine, day)
	c.dressAll(d, routine.Party, day)
	day.Gained = c.Larder.Get().Total() - had

	day.Upkeep = c.Sustain(d, &routine.Needs)
	if routine.Halt || routine.Place == Town {
		day.Smoked = c.Preserve(c.Larder.Get().Fresh())
	}
	day.Spoiled = c.PassDay()
	day.Left = c.Larder.Get().Total()
}

// work goes in rounds, in which everyone with time for one more attempt makes it.
func (c *Camp) work(d dice.Dice, routine *Routine, day *Day) {
	var stopped [MostWorkers]bool
	line := Line{Quality: routine.Fishing, Spot: c.Spot.Get()}
	enough := c.enough(routine)
	for working := true; working; {
		if !routine.Halt && c.foodInHand() >= enough {
			day.HadEnough = c.anyCouldWork(routine, day, stopped[:])
			return
		}
		if d.Kept() > 2*MostDice {
			day.Overran = true
			return
		}
		working = false
		for i := range day.Workers {
			stopped[i] = stopped[i] || !c.takeTurn(d, routine, day, i, &line)
			working = working || !stopped[i]
		}
	}
}

// enough is the food in hand at which the party stops: some days' need, but no more than would keep.
func (c *Camp) enough(routine *Routine) int {
	goodFor := c.Rules.Larder.LastDay(c.Day(), routine.Hunt.Scene) - c.Day() + 1
	return min(c.Rules.Day.EnoughDays, goodFor) * routine.Needs.Food
}

// foodInHand is the fresh food, with the listed food of the kills that wait.
func (c *Camp) foodInHand() int {
	food := c.Larder.Get().Fresh()
	lots := c.Carcasses.All()
	for i := range lots {
		food += lots[i].Food
	}
	return food
}

func (c *Camp) anyCouldWork(routine *Routine, day *Day, stopped []bool) bool {
	for i := range day.Workers {
		if _, could := c.nextAttempt(routine, day.Workers[i].Hunter, day.Jobs[i]); could && !stopped[i] {
			return true
		}
	}
	return false
}

// nextAttempt gives the hunt, and so the time of day, of a worker's next attempt. It reports false if they have none left.
func (c *Camp) nextAttempt(routine *Routine, hunter *Hunter, job Job) (*Hunt, bool) {
	var minutes int
	switch job {
	case Hunting:
		minutes = routine.Hunt.System.Minutes(&c.Rules)
	case Foraging:
		minutes = c.Rules.Forage.Minutes
	case Fishing:
		minutes = c.Rules.Fishing.Minutes
	}
	used := c.Used(hunter)
	switch {
	case job == InCamp, job == Fishing && c.Spot.Get().Empty:
		return nil, false
	case Overruns(routine.Hours, used.Minutes, 1, minutes):
		return nil, false
	case routine.MostAttempts > 0 && used.Attempts >= routine.MostAttempts:
		return nil, false
	case used.Minutes >= c.Rules.Day.TwilightHours*60:
		return &routine.later, true
	}
	return &routine.atTwilight, true
}

// takeTurn has a worker make one attempt, and reports false if they are done for the day instead.
func (c *Camp) takeTurn(d dice.Dice, routine *Routine, day *Day, at int, line *Line) bool {
	worker := &day.Workers[at]
	hunt, could := c.nextAttempt(routine, worker.Hunter, day.Jobs[at])
	if !could {
		return false
	}
	switch day.Jobs[at] {
	case Foraging:
		found := c.Forage(d, worker.Hunter, hunt.Scene, worker.plants)
		if !day.unrecorded {
			day.Turns = append(day.Turns, Turn{Worker: worker.Hunter, Foraged: new(found)})
		}
	case Fishing:
		line.Hunter = worker.Hunter
		hour := c.Fish(d, line, hunt.Scene)
		if !day.unrecorded {
			day.Turns = append(day.Turns, Turn{Worker: worker.Hunter, Fished: new(hour)})
		}
	default:
		return c.huntAlone(d, hunt, worker, day)
	}
	return true
}

// huntAlone makes an attempt, and at once pursues what it wounds, unless that fights back.
func (c *Camp) huntAlone(d dice.Dice, hunt *Hunt, worker *Worker, day *Day) (hadAChance bool) {
	attempt, made := c.attempt(d, hunt, worker.alone, rules.Unlimited)
	if !made {
		return false
	}
	day.Grievous = day.Grievous || attempt.Foray != nil && attempt.Foray.Grievous()
	if !day.unrecorded {
		day.Turns = append(day.Turns, Turn{Worker: worker.Hunter, Hunted: new(attempt)})
	}
	if wounded := attempt.Wounded; wounded != nil && !wounded.Enraged() {
		pursuit := Pursuit{Animal: *wounded, Move: CloseIn, Closest: wsg.Anyone}
		if worker.shootsFar && wounded.Marksman() >= 0 {
			pursuit.Move = LongShot
		}
		pursued := c.Pursue(d, pursuit)
		if !day.unrecorded {
			day.Turns[len(day.Turns)-1].Pursued = new(pursued)
		}
	}
	return true
}

// dressAll has the best hand butcher each lot that waits, oldest first, and skin those that are worth it.
func (c *Camp) dressAll(d dice.Dice, hands Group, day *Day) {
	record := func(work Dressed) {
		if !day.unrecorded {
			day.Dressed = append(day.Dressed, work)
		}
	}
	for len(c.Carcasses.All()) > 0 {
		lot := c.Carcasses.All()[0]
		record(c.Butcher(d, c.BestHand(hands, Butchering, lot), lot, 0))
		if c.Rules.WorthSkinning(lot) && c.hasItsHide(lot) {
			record(c.Skin(d, c.BestHand(hands, Skinning, lot), lot, 0))
		}
	}
}

func (c *Camp) hasItsHide(lot Lot) bool {
	_, has := c.Pelts.Find(lot.Tag)
	return has
}

// WorthSkinning reports whether a day's butchering takes a lot's hide too.
func (r *Rules) WorthSkinning(lot Lot) bool {
	if lot.System == Percentile.Name() {
		return lot.Food >= r.Day.SkinsFrom
	}
	return lot.Size != rules.Small
}
