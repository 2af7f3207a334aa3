package travel

import (
	"runtime"
	"slices"
	"sync/atomic"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
)

var daysToPlan = engine.NewInt(engine.Option{Name: "days", Help: "How many days the trip takes; by default 7", Min: 1, Max: mostDays})

var planCommand = &engine.Command{
	Name:         "plan",
	Summary:      "See whether the food will last a trip, and how much to carry",
	Options:      slices.Concat([]engine.Declared{daysToPlan}, place, []engine.Declared{ask.Fishing, ask.Rations, hours}),
	MayBePrivate: true,
	Lane:         engine.LongJobs,
	Reads:        engine.Calculation(askPlan, plan.work, plan.tell),
}

// A plan is a journey to be simulated, and the camp that it starts from.
type plan struct {
	journey
	start *camp.Camp
}

func askPlan(in engine.Input) (plan, error) {
	const aWeek = 7
	j, err := askJourney(in)
	if err != nil {
		return plan{}, err
	}
	j.days = daysToPlan.Or(in.Typed, aWeek)
	saved.ReadAhead(in.Camp, j.Party)
	return plan{journey: j, start: in.Camp}, nil
}

const (
	// trips put a chance within 2 points, 19 times in 20.
	trips = 2500
	// Each batch has a seed of its own, so that the answer does not depend on how the work is shared out.
	tripsInABatch = 20
	simulators    = 2
)

func (p plan) work() (tell.Forecast, error) {
	c := p.start
	routine := c.Prepare(p.Journey)
	evenings := make(camp.Trip, trips*p.days)
	all := slices.Collect(slices.Chunk(evenings, p.days))
	batches := slices.Collect(slices.Chunk(all, tripsInABatch))
	if !simulate(c, routine, batches) {
		return tell.Forecast{}, reply.Refuse("Under these house rules that trip takes too many dice to simulate. " +
			"Ask about fewer `days` or `hours`.")
	}
	f := tell.Forecast{Rota: routine.RotaOn(c.Day() + 1), Start: c.TakeStock()}
	f.Forecast = camp.ForecastFrom(all, f.Start.Larder.Preserved)
	return f, nil
}

func (p plan) tell(f tell.Forecast, v *prose.Voice) reply.Reply { return tell.Plan(v, p.told(), f) }

// simulate fills in batches of trips side by side. It reports false if any took too many dice.
func simulate(c *camp.Camp, routine *camp.Routine, batches [][]camp.Trip) bool {
	var overran atomic.Bool
	engine.SideBySide(simulators, func(first int) {
		for at := first; at < len(batches) && !overran.Load(); at += simulators {
			if !c.Simulate(routine, uint64(at), batches[at]) {
				overran.Store(true)
			}
			runtime.Gosched() // so that other commands need not wait for the scheduler to step in
		}
	})
	return !overran.Load()
}
