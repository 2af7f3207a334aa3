package render

import (
	"slices"
	"strconv"

	"github.com/go-analyze/charts"

	"huntbot/commands/reply"
)

var (
	bandColour = charts.ColorRGB(0x35, 0x4a, 0x70)
	legColour  = charts.ColorRGB(0x38, 0x3a, 0x41)
	legType    = charts.FontStyle{FontSize: 14, FontColor: dimType.FontColor}
	axisType   = charts.FontStyle{FontSize: 17, FontColor: dimType.FontColor}
)

// A plot places days and amounts on a chart.
type plot struct {
	*charts.Painter
	days, limit int
}

const (
	plotLeft     = 92
	plotRight    = chartWidth - 44
	plotTop      = 96
	plotBottom   = 290
	courseHeight = 392
)

func (p plot) at(day, amount int) charts.Point {
	return charts.Point{X: plotLeft + (plotRight-plotLeft)*day/p.days, Y: plotBottom - (plotBottom-plotTop)*amount/p.limit}
}

// drawCourse draws the middle trip as a line, in a band that holds nine trips in ten.
func drawCourse(c *reply.Chart) *charts.Painter {
	highest := slices.MaxFunc(c.Course, func(a, b reply.Range) int { return a.High - b.High }).High
	step := roundStep(highest, 4)
	p := plot{Painter: newCard(c.Title, courseHeight), days: len(c.Course) - 1, limit: step * max(1, (highest+step-1)/step)}

	var band, middle []charts.Point
	for day, amount := range c.Course {
		band = append(band, p.at(day, amount.High))
		middle = append(middle, p.at(day, amount.Middle))
	}
	for day, amount := range slices.Backward(c.Course) {
		band = append(band, p.at(day, amount.Low))
	}
	p.drawLegs(c.Legs)
	p.drawAxes(step)
	p.FillArea(band, bandColour)
	p.LineStroke(middle, fillColour, 5)
	p.drawKey()
	return p.Painter
}

// roundStep is the smallest of 1, 2, 5, 10, 20... that reaches an amount in at most so many steps.
func roundStep(amount, steps int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if step*steps >= amount {
				return step
			}
		}
	}
}

func (p plot) drawAxes(step int) {
	width := func(label string) int { return p.MeasureText(label, 0, axisType).Width() }
	for amount := 0; amount <= p.limit; amount += step {
		start := p.at(0, amount)
		label := strconv.Itoa(amount)
		p.LineStroke([]charts.Point{start, p.at(p.days, amount)}, trackColour, 2)
		p.Text(label, max(2, start.X-14-width(label)), start.Y+8, 0, axisType)
	}
	for day := 0; day <= p.days; day += roundStep(p.days, 7) {
		label := strconv.Itoa(day)
		if day == 0 {
			label = "now"
		}
		p.Text(label, p.at(day, 0).X-width(label)/2, plotBottom+34, 0, axisType)
	}
}

// drawLegs shades every other leg, and names each one that is wide enough.
func (p plot) drawLegs(legs []reply.Leg) {
	day := 0
	for i, leg := range legs {
		left := p.at(day, 0).X
		day += leg.Days
		right := p.at(day, 0).X
		if i%2 == 1 {
			p.FilledRect(left, plotTop, right, plotBottom, legColour, legColour, 0)
		}
		const overhang = 10
		if width := p.MeasureText(leg.Label, 0, legType).Width(); width <= right-left+overhang {
			p.Text(leg.Label, (left+right-width)/2, plotTop-8, 0, legType)
		}
	}
}

func (p plot) drawKey() {
	const baseline, second = courseHeight - 22, 290
	p.FilledRect(chartMargin, baseline-11, chartMargin+32, baseline-6, fillColour, fillColour, 0)
	p.Text("a usual trip", chartMargin+44, baseline, 0, axisType)
	p.FilledRect(second, baseline-20, second+32, baseline+2, bandColour, bandColour, 0)
	p.Text("9 trips in 10", second+44, baseline, 0, axisType)
}
