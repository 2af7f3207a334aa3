// Huntbench times the real huntbot binary through a stand-in for Discord on loopback, beside a bare
// discordgo bot. Run it from the project's root, on Linux.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
)

var (
	partPattern = flag.String("part", "", "run the parts that match: hunt, targets, presses, others, network, neighbours, terminal, scale")
	rowPattern  = flag.String("row", "", "in targets and others, time only the rows that match")
	profilePath = flag.String("profile", "", "with one part, write huntbot's CPU profile to this new file")
)

// A part is given a folder of its own, inside the one that holds the binaries.
var parts = []struct {
	name string
	run  func(folder string) error
}{
	{"hunt", besideBare(startNearby, timeHunt)},
	{"targets", timeTargets},
	{"presses", besideBare(startNearby, timePresses)},
	{"others", timeOthers},
	{"network", besideBare(startFarAway, timeNetwork)},
	{"neighbours", timeNeighbours},
	{"terminal", timeTerminal},
	{"scale", timeScale},
}

func main() {
	flag.Parse()
	err := run()
	if err != nil {
		log.Fatal(err)
	}
}

func run() error {
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	if *profilePath != "" && !filepath.IsAbs(*profilePath) {
		*profilePath = filepath.Join(here, *profilePath) // huntbot runs in another folder
	}
	root, err := os.MkdirTemp(here, ".bench-") // not the temporary folder, which may be in memory and sync for free
	if err != nil {
		return err
	}
	defer os.RemoveAll(root)
	err = build(root)
	if err != nil {
		return err
	}
	for _, part := range parts {
		if !matches(*partPattern, part.name) {
			continue
		}
		folder := filepath.Join(root, part.name)
		err = os.Mkdir(folder, 0o700)
		if err != nil {
			return err
		}
		err = part.run(folder)
		if err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
		fmt.Println()
	}
	return nil
}

func build(into string) error {
	command := exec.Command("go", "build", "-trimpath", "-o", into, "./cmd/huntbot", "./cmd/huntbench/bare")
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	command.Stderr = os.Stderr
	return command.Run()
}

func matches(pattern, name string) bool { return regexp.MustCompile(pattern).MatchString(name) }
