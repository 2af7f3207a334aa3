package tell

import (
	"fmt"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// tallyErrand says how a long errand went, beside the outcome that says what it came to.
func tallyErrand(g camp.Gathered) reply.Line {
	if g.Fishes() {
		return reply.Line{Icon: reply.Fish, Text: "Fished for " + prose.Count(len(g.Fished), "attempt")}
	}
	var searches, good, bad int
	for i := range g.Foraged {
		for _, search := range g.Foraged[i].Searches() {
			searches++
			if search.Bad.Passed {
				bad++
			} else if search.Find.Passed {
				good++
			}
		}
	}
	finds := prose.Count(good, "good find")
	if g.Food > good {
		finds += fmt.Sprintf(" of %d each", g.Food/good)
	}
	text := fmt.Sprintf("%s: %s, %d bad", prose.Count(searches, "search"), finds, bad)
	return reply.Line{Icon: reply.Plants, Text: text}
}

// sumUpGatherers has one line for all who foraged, with their person-days, and one for each who fished.
func sumUpGatherers(gathered []camp.Gathered) (lines []reply.Line) {
	var foragers []string
	var fishers []reply.Line
	for _, g := range gathered {
		if g.Fishes() {
			catch := fmt.Sprintf("%s: %d fish, for %d", g.Hunter.Name, g.Fish, g.Food)
			fishers = append(fishers, reply.Line{Icon: reply.Fish, Text: catch})
		} else {
			foragers = append(foragers, fmt.Sprintf("%s %d", g.Hunter.Name, g.Food))
		}
	}
	if len(foragers) > 0 {
		lines = append(lines, reply.Line{Icon: reply.Plants, Text: "Plants: " + strings.Join(foragers, ", ")})
	}
	return append(lines, fishers...)
}
