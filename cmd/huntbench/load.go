package main

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A crowd is a run of servers, and how many of their commands are in flight at once.
type crowd struct{ first, servers, inFlight int }

// A timing is in turns a second and milliseconds, but for cpu: the bot's own microseconds for each turn.
type timing struct{ rate, p50, p99, cpu, waited float64 }

// load plays so many turns, going round the crowd's servers.
func (p *process) load(c crowd, turns int, play func(turn)) timing {
	if play == nil {
		return timing{}
	}
	waits := make([]time.Duration, turns)
	var taken atomic.Int64
	var workers sync.WaitGroup
	cpuBefore := p.cpuTime()
	began := time.Now()
	for range c.inFlight {
		workers.Go(func() {
			for p.failure.Load() == nil {
				number := int(taken.Add(1)) - 1
				if number >= turns {
					return
				}
				t := p.gm(c.first + number%c.servers)
				t.number = number
				started := time.Now()
				play(t)
				waits[number] = time.Since(started)
			}
		})
	}
	workers.Wait()
	rate := float64(turns) / time.Since(began).Seconds()
	p.turns += int64(turns)
	slices.Sort(waits)
	return timing{
		rate: rate,
		p50:  milliseconds(waits[turns/2]),
		p99:  milliseconds(waits[turns*99/100]),
		cpu:  (p.cpuTime() - cpuBefore).Seconds() * 1e6 / float64(turns),
	}
}

// huntUntil hunts in each of a crowd's servers in turn, and returns the longest wait.
func (p *process) huntUntil(done <-chan struct{}, c crowd) (longest time.Duration) {
	for c.servers > 0 {
		p.bystander = (p.bystander + 1) % c.servers
		began := time.Now()
		p.gm(c.first + p.bystander).say("hunt")
		longest = max(longest, time.Since(began))
		select {
		case <-done:
			return longest
		case <-time.After(10 * time.Millisecond):
		}
	}
	return 0
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func median(all []timing) timing {
	middle := func(figure func(timing) float64) float64 {
		var figures []float64
		for _, t := range all {
			figures = append(figures, figure(t))
		}
		slices.Sort(figures)
		return figures[len(figures)/2]
	}
	return timing{
		rate:   middle(func(t timing) float64 { return t.rate }),
		p50:    middle(func(t timing) float64 { return t.p50 }),
		p99:    middle(func(t timing) float64 { return t.p99 }),
		cpu:    middle(func(t timing) float64 { return t.cpu }),
		waited: middle(func(t timing) float64 { return t.waited }),
	}
}
