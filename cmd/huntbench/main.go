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
	partPattern = regexp.MustCompile("")
	rowPattern  = regexp.MustCompile("")
	against     []string
	profilePath string
	postgresURL = flag.String("postgres", "", "with one part, time huntbot on the empty PostgreSQL database at this `URL` too")
	shrink      = flag.Int("shrink", 1, "divide the turns and entries by this `number`, to try the benchmark out")
)

func main() {
	const partNames = "hunt, targets, presses, others, network, neighbours, unloaded, terminal, long, scale"
	flag.TextVar(partPattern, "part", partPattern, "run the parts that match this `pattern`: "+partNames)
	flag.TextVar(rowPattern, "row", rowPattern, "time only the rows that match this `pattern`; some need the rows before them")
	flag.Func("against", "time this huntbot `binary` too, in turn with this checkout's; may be repeated", func(path string) error {
		binary, err := filepath.Abs(path)
		against = append(against, binary)
		return err
	})
	flag.Func("profile", "with one part, write huntbot's CPU profile to this new `file`", func(path string) (err error) {
		profilePath, err = filepath.Abs(path)
		return err
	})
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	root, err := os.MkdirTemp(here, ".bench-") // not the temporary folder, which may be in memory and sync for free
	if err != nil {
		return err
	}
	defer os.RemoveAll(root)
	build := exec.Command("go", "build", "-trimpath", "-o", root, "./cmd/huntbot", "./cmd/huntbench/bare")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return err
	}
	for _, part := range parts() {
		if !partPattern.MatchString(part.name) {
			continue
		}
		if err := part.run(root); err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
	}
	return nil
}

func shrunk(count int) int { return max(1, count/max(1, *shrink)) }
