// Huntbench times the real huntbot binary through a stand-in for Discord on loopback, beside a bare
// discordgo bot. Run it from the project's root, on Linux.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

var (
	count = flag.Int("n", 20_000, "interactions in each round of the main comparison")
	only  = flag.String("only", "", "time only the other commands that match this pattern")
	soak  = flag.Int("soak", 0, "in place of all else, report memory over this many hunts")
)

const (
	servers  = 500
	inFlight = 64
	rounds   = 5
)

func main() {
	flag.Parse()
	// Not the temporary folder, which may be in memory and sync for free.
	folder, err := os.MkdirTemp(".", ".bench-")
	if err == nil {
		err = run(folder)
		os.RemoveAll(folder)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func run(folder string) error {
	folder, _ = filepath.Abs(folder)
	build := exec.Command("go", "build", "-o", folder, "./cmd/huntbot", "./cmd/huntbench/bare")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	huntbot, err := start(folder, "huntbot", "serve")
	if err != nil {
		return err
	}
	defer huntbot.stop()
	if *soak > 0 {
		for done := *soak / 10; done <= *soak; done += *soak / 10 {
			took := huntbot.load(*soak/10, inFlight, say("hunt"))
			fmt.Printf("%8d hunts %v %5.1f MB now, %5.1f at peak\n", done, took, huntbot.megabytes("VmRSS"), huntbot.megabytes("VmHWM"))
		}
		return huntbot.err()
	}
	bare, err := start(folder, "bare")
	if err != nil {
		return err
	}
	defer bare.stop()
	baseline := compare(huntbot, bare)
	fmt.Printf("\nEvery other command, %d in flight\n", inFlight)
	for _, s := range scenarios(huntbot) {
		if regexp.MustCompile(*only).MatchString(s.name) {
			took := huntbot.load(s.count, inFlight, s.play)
			fmt.Printf("%-28s %v %4.0f%% of bare\n", s.name, took, 100*took.rate/baseline.rate)
		}
	}
	fmt.Printf("peak memory over everything: %.1f MB\n", huntbot.megabytes("VmHWM"))
	huntbot.stop()
	return errors.Join(huntbot.err(), timeTerminal(folder), timeLargest(folder))
}

// compare alternates between the bots, so that both meet the same moods of the machine.
func compare(huntbot, bare *process) (baseline timing) {
	var ours, theirs []timing
	for round := range 1 + rounds {
		a, b := huntbot.load(*count, inFlight, say("hunt")), bare.load(*count, inFlight, say("hunt"))
		if round > 0 { // the first warms up
			ours, theirs = append(ours, a), append(theirs, b)
		}
	}
	a, b := median(ours), median(theirs)
	fmt.Printf("/hunt, %d servers, %d in flight, median of %d rounds of %d\n", servers, inFlight, rounds, *count)
	fmt.Printf("%-28s %v %5.1f MB at peak\n", "bare discordgo", b, bare.megabytes("VmHWM"))
	fmt.Printf("%-28s %v %5.1f MB at peak\n", "huntbot", a, huntbot.megabytes("VmHWM"))
	fmt.Printf("huntbot has %.0f%% of the rate, and %.2f times the p99\n\nOne at a time\n", 100*a.rate/b.rate, float64(a.p99)/float64(b.p99))
	fmt.Printf("%-28s %v\n%-28s %v\n", "bare discordgo", bare.load(2000, 1, say("hunt")), "huntbot", huntbot.load(2000, 1, say("hunt")))
	return b
}

func median(all []timing) timing {
	middle := func(of func(timing) float64) float64 {
		var values []float64
		for _, t := range all {
			values = append(values, of(t))
		}
		slices.Sort(values)
		return values[len(values)/2]
	}
	return timing{
		rate: middle(func(t timing) float64 { return t.rate }),
		p50:  time.Duration(middle(func(t timing) float64 { return float64(t.p50) })),
		p99:  time.Duration(middle(func(t timing) float64 { return float64(t.p99) })),
	}
}

func timeTerminal(folder string) error {
	var waits []time.Duration
	began := time.Now()
	for range 100 {
		hunt := exec.Command(filepath.Join(folder, "huntbot"), "hunt")
		hunt.Dir, hunt.Env = folder, []string{"DATABASE_URL=terminal.db"}
		started := time.Now()
		if err := hunt.Run(); err != nil {
			return err
		}
		waits = append(waits, time.Since(started))
	}
	fmt.Printf("\n%-28s %v\n", "terminal hunt", timingOf(waits, time.Since(began)))
	return nil
}
