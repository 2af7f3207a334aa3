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
	Name:    "plan",
	Summary: "See whether the stores will last a trip, and what to pack",
	Options: slices.Concat([]engine.Declared{daysToPlan, ask.Route}, place,
		[]engine.Declared{ask.Fishing, ask.Water, ask.Rations, ask.Hours}),
	MayBePrivate: true,
	Lane:         engine.LongJobs,
	Reads:        engine.Calculation(askPlan, plan.work, plan.tell),
}

// A plan is legs to be simulated, and the camp that they start from.
type plan struct {
	legs  []journey
	start *camp.Camp
}

func askPlan(in engine.Input) (p plan, err error) {
	route, err := askRoute(in)
	if err != nil {
		return p, err
	}
	party, err := askParty(in)
	if err != nil {
		return p, err
	}
	p.start = in.Camp
	saved.ReadAhead(p.start, party.Party)
	p.legs, err = askLegs(in, party, route)
	return p, err
}

const (
	// trips put a chance within 2 points, 19 times in 20.
	trips = 2500
	// Each batch has a seed of its own, so that the answer does not depend on how the work is shared out.
	tripsInABatch = 20
	simulators    = 2
)

func (p plan) work() (f tell.Forecast, err error) {
	c := p.start
	var route camp.Route
	for _, leg := range p.legs {
		route = c.Extend(route, leg.Journey, leg.days)
		f.Rotas = append(f.Rotas, route[len(route)-1].RotaOn(c.Day()+1))
	}
	all := camp.NewTrips(trips, route.Days())
	if !simulate(c, route, slices.Collect(slices.Chunk(all, tripsInABatch))) {
		return f, reply.Refuse("Under these house rules that trip takes too many dice to simulate. Ask about fewer `days` or `hours`.")
	}
	f.Start = c.TakeStock()
	f.Forecast = camp.ForecastFrom(route, all, f.Start.Larder.Preserved)
	return f, nil
}

func (p plan) tell(f tell.Forecast, v *prose.Voice) reply.Reply {
	var legs []tell.Journey
	for i := range p.legs {
		legs = append(legs, p.legs[i].told(v))
	}
	return tell.Plan(v, legs, f)
}

// simulate fills in batches of trips side by side. It reports false if any took too many dice.
func simulate(c *camp.Camp, route camp.Route, batches [][]camp.Trip) bool {
	var overran atomic.Bool
	engine.SideBySide(simulators, func(first int) {
		for at := first; at < len(batches) && !overran.Load(); at += simulators {
			if !c.Simulate(route, uint64(at), batches[at]) {
				overran.Store(true)
			}
			runtime.Gosched() // so that other commands need not wait for the scheduler to step in
		}
	})
	return !overran.Load()
}
