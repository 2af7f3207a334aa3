package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// A part is a list of workloads, and how they are timed. Each bot is started afresh for it.
type part struct {
	name, title string
	workloads   []workload

	// rounds repeats each workload, after a round to warm up, and passes repeats the whole list. The median is reported.
	rounds, passes int
	// baseline gives the workload that another is timed in turn with, and compared to.
	baseline func(workload) workload
	// bystanders hunt all through each workload, and their longest wait is reported.
	bystanders crowd

	withBare  bool // time the bare bot too
	farAway   bool // over TLS, with REST as slow as Discord's
	capped    bool // at 256 MiB of memory, and as much storage for each server
	noServing bool // the workloads run in the terminal
	// seed fills the database that each bot starts with.
	seed func(database string) error
}

// A workload is so many turns, shared among a crowd.
type workload struct {
	name  string
	crowd crowd
	turns int
	// setUp runs once in each server, and prepare before each timed turn. Neither is timed.
	setUp, prepare, play func(turn)
}

func (part part) run(root string) error {
	fmt.Printf("\n%s: %s\n", part.name, part.title)
	seeded := filepath.Join(root, part.name)
	if err := os.Mkdir(seeded, 0o700); err != nil {
		return err
	}
	if part.seed != nil {
		if err := part.seed(filepath.Join(seeded, database)); err != nil {
			return err
		}
	}
	bots := part.bots(root)
	for i, bot := range bots {
		bot.folder = fmt.Sprint(seeded, i)
		if err := os.CopyFS(bot.folder, os.DirFS(seeded)); err != nil {
			return err
		}
		if err := bot.start(part); err != nil {
			return err
		}
		defer bot.stop()
	}
	if err := part.timeAll(bots); err != nil {
		return err
	}
	for _, bot := range bots {
		bot.stop() // which leaves the whole log in the database's own file
		if file, err := os.Stat(filepath.Join(bot.folder, database)); err == nil && part.seed == nil {
			fmt.Printf("%s stored %d bytes for each turn\n", bot.name(), file.Size()/max(1, bot.turns))
		}
	}
	return nil
}

// bots lists this checkout's huntbot, and then those that it is compared with.
func (part part) bots(root string) []*process {
	ours := filepath.Join(root, huntbot)
	bots := []*process{{binary: ours, profiled: true}}
	if *postgresURL != "" && part.seed == nil { // seeding makes a SQLite file
		bots = append(bots, &process{binary: ours, postgres: *postgresURL})
	}
	for _, binary := range against {
		bots = append(bots, &process{binary: binary})
	}
	if part.withBare {
		bots = append(bots, &process{binary: filepath.Join(root, bare)})
	}
	return bots
}

// A result is every round of one workload on one bot.
type result struct{ timings, baselines []timing }

func (part part) timeAll(bots []*process) error {
	passes := max(1, part.passes)
	results := make([]result, len(part.workloads)*len(bots))
	for pass := range passes {
		for i, w := range part.workloads {
			if !rowPattern.MatchString(w.name) {
				continue
			}
			row := results[i*len(bots):][:len(bots)]
			if err := part.timeRow(w, bots, row); err != nil {
				return fmt.Errorf("%s: %w", w.name, err)
			}
			if pass == passes-1 {
				part.report(w, bots, row)
			}
		}
	}
	return nil
}

// timeRow has the bots take turns, so that all of them meet the same changes in the machine's speed.
func (part part) timeRow(w workload, bots []*process, row []result) error {
	for _, bot := range bots {
		bot.load(w.crowd, w.crowd.servers, w.setUp)
	}
	for round := range 1 + part.rounds {
		for i, bot := range bots {
			var baseline timing
			if part.baseline != nil {
				baseline = part.timeRound(part.baseline(w), bot, bots[0])
			}
			took := part.timeRound(w, bot, bots[0])
			if err := bot.err(); err != nil {
				return err
			}
			if round > 0 || part.rounds == 0 {
				row[i].timings = append(row[i].timings, took)
				row[i].baselines = append(row[i].baselines, baseline)
			}
		}
	}
	return nil
}

func (part part) timeRound(w workload, bot, ours *process) timing {
	preparer := bot
	if bot.name() == bare { // it makes no cards of its own to press
		preparer = ours
	}
	preparer.load(w.crowd, shrunk(w.turns), w.prepare)
	done := make(chan struct{})
	waited := make(chan time.Duration)
	go func() { waited <- bot.huntUntil(done, part.bystanders) }()
	took := bot.load(w.crowd, shrunk(w.turns), w.play)
	close(done)
	took.waited = milliseconds(<-waited)
	return took
}

func (part part) report(w workload, bots []*process, row []result) {
	for i, bot := range bots {
		took := median(row[i].timings)
		fmt.Printf("%-50.50s %-16s %6.0f/s  p50 %8.2f ms  p99 %8.2f ms", w.name, bot.name(), took.rate, took.p50, took.p99)
		if !part.noServing {
			fmt.Printf("  CPU %7.0f µs  peak %3.0f MB", took.cpu, bot.peakMB())
		}
		if part.bystanders.servers > 0 {
			fmt.Printf("  another waited %3.0f ms", took.waited)
		}
		if part.baseline != nil {
			baseline := median(row[i].baselines)
			fmt.Printf("  %3.0f%% of the baseline (p50 %.2f ms)", 100*took.rate/baseline.rate, baseline.p50)
		}
		if i > 0 {
			fmt.Printf("  huntbot has %.0f%% of this rate", 100*median(row[0].timings).rate/took.rate)
		}
		fmt.Println()
	}
}
