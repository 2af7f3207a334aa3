package main

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A crowd is a run of servers, and how many of their commands are in flight at once.
type crowd struct {
	first    int
	servers  int
	inFlight int
}

var usualCrowd = crowd{servers: 500, inFlight: 64}

// load plays so many turns, going round the crowd's servers.
func (p *process) load(c crowd, turns int, play func(turn)) timing {
	waits := make([]time.Duration, turns)
	var taken atomic.Int64
	var workers sync.WaitGroup
	began := time.Now()
	cpuBefore := p.cpuTime()
	for range c.inFlight {
		workers.Go(func() {
			for p.failures.Load() == 0 {
				number := int(taken.Add(1)) - 1
				if number >= turns {
					return
				}
				t := p.gm(c.first + number%c.servers)
				t.number = number
				t.lap = number / c.servers
				started := time.Now()
				play(t)
				waits[number] = time.Since(started)
			}
		})
	}
	workers.Wait()
	return timingOf(waits, time.Since(began), p.cpuTime()-cpuBefore)
}

type timing struct {
	rate float64
	p50  float64 // milliseconds
	p99  float64
	cpu  float64 // the bot's own microseconds for each turn
}

func timingOf(waits []time.Duration, total, cpu time.Duration) timing {
	slices.Sort(waits)
	return timing{
		rate: float64(len(waits)) / total.Seconds(),
		p50:  waits[len(waits)/2].Seconds() * 1000,
		p99:  waits[len(waits)*99/100].Seconds() * 1000,
		cpu:  cpu.Seconds() * 1e6 / float64(len(waits)),
	}
}

func (t timing) String() string {
	return fmt.Sprintf("%6.0f/s  p50 %6.2f ms  p99 %6.2f ms  CPU %5.0f µs", t.rate, t.p50, t.p99, t.cpu)
}

// alternate runs two loads in turn, so that both meet the same moods of the machine, and gives the median
// of each. A first round warms up.
func alternate(rounds int, first, second func() timing) (timing, timing) {
	var firsts, seconds []timing
	for range 1 + rounds {
		firsts = append(firsts, first())
		seconds = append(seconds, second())
	}
	return median(firsts[1:]), median(seconds[1:])
}

func median(all []timing) timing {
	var rates, p50s, p99s, cpus []float64
	for _, t := range all {
		rates = append(rates, t.rate)
		p50s = append(p50s, t.p50)
		p99s = append(p99s, t.p99)
		cpus = append(cpus, t.cpu)
	}
	return timing{rate: middle(rates), p50: middle(p50s), p99: middle(p99s), cpu: middle(cpus)}
}

func middle(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
