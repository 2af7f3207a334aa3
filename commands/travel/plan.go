package travel

import (
	"runtime"
	"slices"
	"sync/atomic"

	"huntbot/commands/call"
	"huntbot/commands/larder"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

var daysToPlan = call.NewInt(call.Option{Name: "days", Help: "How many days the trip takes; by default 7", Min: 1, Max: mostDays})

func (t travel) plan() *call.Command {
	return &call.Command{
		Name:     "plan",
		Summary:  "See whether the food will last a trip, and how much to carry",
		Options:  slices.Concat([]call.Declared{daysToPlan}, place, []call.Declared{scene.Fishing, larder.Rations, hours}),
		Discreet: true,
		Lane:     call.LongJobs,
		Reads:    call.Steps(t.askPlan, plan.play, plan.tell),
	}
}

// A plan is a journey to be simulated.
type plan struct{ journey }

func (t travel) askPlan(in call.Input, state *saved.Camp) (plan, error) {
	const aWeek = 7
	j, err := t.askJourney(in, state)
	if err != nil {
		return plan{}, err
	}
	j.days = daysToPlan.Or(in.Typed, aWeek)
	return plan{j}, nil
}

// A forecast is what a plan's trips came to, with how they began.
type forecast struct {
	camp.Forecast
	rota             camp.Rota
	fresh, preserved int
}

const (
	// trips put a chance within 2 points, 19 times in 20.
	trips = 2500
	// Each batch has a seed of its own, so that the answer does not depend on how the work is shared out.
	tripsInABatch = 20
	simulators    = 2
)

func (p plan) play(c *camp.Camp, _ dice.Dice) (forecast, error) {
	routine := c.Prepare(p.Journey)
	evenings := make(camp.Trip, trips*p.days)
	all := slices.Collect(slices.Chunk(evenings, p.days))
	batches := slices.Collect(slices.Chunk(all, tripsInABatch))
	if !simulate(c, routine, batches) {
		return forecast{}, reply.Refuse("Under these house rules that trip takes too many dice to simulate. " +
			"Ask about fewer `days` or `hours`.")
	}
	return forecast{
		Forecast:  camp.ForecastFrom(all, c.Larder.Preserved),
		rota:      routine.RotaOn(c.Day + 1),
		fresh:     c.Larder.Fresh(),
		preserved: c.Larder.Preserved,
	}, nil
}

// simulate fills in batches of trips side by side. It reports false if any took too many dice.
func simulate(c *camp.Camp, routine *camp.Routine, batches [][]camp.Trip) bool {
	var overran atomic.Bool
	call.SideBySide(simulators, func(first int) {
		for at := first; at < len(batches) && !overran.Load(); at += simulators {
			if !c.Simulate(routine, uint64(at), batches[at]) {
				overran.Store(true)
			}
			runtime.Gosched() // so that other commands need not wait for the scheduler to step in
		}
	})
	return !overran.Load()
}
