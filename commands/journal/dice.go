package journal

import (
	"fmt"
	"math"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/dice"
)

var tallyCommand = &call.Command{Name: "log dice", Summary: "Compare this campaign's rolls with fair dice", Ruleless: true, Reads: tally}

type tallyResult struct {
	Faces dice.Tally `json:"faces"`
}

func tally(in call.Input) (r reply.Reply, err error) {
	faces := in.Campaign.Tally()
	all := 0
	for _, sides := range faces.Kinds() {
		section, rolls := compare(sides, faces[sides])
		r.Sections = append(r.Sections, section)
		all += rolls
	}
	r.Outcome = "No dice have been rolled yet"
	if all > 0 {
		r.Outcome = fmt.Sprintf("%d %s rolled, beside what fair dice give", all, prose.If(all == 1, "die", "dice"))
	}
	r.Notes = []string{"Typed dice and unrevealed secret rolls are not counted; undone rolls are."}
	r.Result = reply.ResultOf(tallyResult{faces})
	return r, nil
}

// compare sets one kind of die beside a fair one. A die of many faces is shown in tenths.
func compare(sides int, counts []int) (section reply.Section, rolls int) {
	width, total := 1, 0
	if sides > 20 {
		width = (sides + 9) / 10
	}
	for face, count := range counts {
		rolls, total = rolls+count, total+(face+1)*count
	}
	var bins []string
	chiSquared := 0.0
	for low := 0; low < sides; low += width {
		high, seen := min(low+width, sides), 0
		for _, count := range counts[low:high] {
			seen += count
		}
		fair := float64(rolls*(high-low)) / float64(sides)
		chiSquared += math.Pow(float64(seen)-fair, 2) / fair
		bins = append(bins, fmt.Sprintf("%d%s: %d", low+1, prose.If(high > low+1, fmt.Sprintf("-%d", high), ""), seen))
	}
	each := float64(rolls*width) / float64(sides)
	return reply.List(fmt.Sprintf("d%d, %s", sides, prose.Count(rolls, "roll")),
		strings.Join(bins, " · "),
		fmt.Sprintf("Average %.1f. Fair dice average %.1f, with %.1f of each.", float64(total)/float64(rolls), float64(sides+1)/2, each),
		verdict(chiSquared, len(bins)-1, each)), rolls
}

// verdict says how often fair dice are at least this uneven, by Wilson and Hilferty's
// approximation to the chi-squared distribution.
func verdict(chiSquared float64, freedom int, each float64) string {
	if each < 5 || freedom == 0 {
		return "Too few rolls to judge."
	}
	variance := 2 / (9 * float64(freedom))
	z := (math.Cbrt(chiSquared/float64(freedom)) - (1 - variance)) / math.Sqrt(variance)
	p := math.Erfc(z/math.Sqrt2) / 2
	if p < 0.01 {
		return "Unusual: fair dice are this uneven less than once in 100 campaigns."
	}
	return fmt.Sprintf("Ordinary: fair dice are this uneven in about %d of 20 campaigns.", max(1, int(math.Round(20*p))))
}
