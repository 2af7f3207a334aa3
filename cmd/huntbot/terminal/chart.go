package terminal

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"huntbot/commands/reply"
)

// courseAsBars gives each day a bar for its middle amount.
func courseAsBars(chart *reply.Chart) *reply.Chart {
	bars := &reply.Chart{Title: chart.Title + ": a usual trip (and from the worst to the best 1 in 20)"}
	most := max(1, slices.MaxFunc(chart.Course, func(a, b reply.Range) int { return a.Middle - b.Middle }).Middle)
	for day, amount := range chart.Course {
		bar := reply.Bar{Label: fmt.Sprintf("Day %d", day), Length: float64(amount.Middle) / float64(most)}
		bar.Value = fmt.Sprintf("%d (%d-%d)", amount.Middle, amount.Low, amount.High)
		if day == 0 {
			bar.Label = "Now"
			bar.Value = fmt.Sprint(amount.Middle)
		}
		bars.Bars = append(bars.Bars, bar)
	}
	day := 1
	for _, leg := range chart.Legs {
		bars.Bars[day].Value += "  " + leg.Label
		day += leg.Days
	}
	return bars
}

func drawChart(chart *reply.Chart) string {
	if chart == nil {
		return ""
	}
	if chart.Course != nil {
		chart = courseAsBars(chart)
	}
	const width = 24
	labels := 0
	for _, bar := range chart.Bars {
		labels = max(labels, len(bar.Label))
	}
	lines := []string{chart.Title}
	for _, bar := range chart.Bars {
		filled := int(math.Round(bar.Length * width))
		line := fmt.Sprintf("%-*s %s%s %s", labels, bar.Label, strings.Repeat("█", filled), strings.Repeat("░", width-filled), bar.Value)
		if bar.Best {
			line += " (best)"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
