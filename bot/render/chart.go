package render

import (
	"github.com/go-analyze/charts"

	"huntbot/commands/reply"
)

// A chart is on a card of its own, so that it reads the same in Discord's dark and light themes,
// with type large enough for a phone to halve.
const (
	chartWidth   = 600
	chartMargin  = 28
	chartHeading = 66
)

var (
	cardColour  = charts.ColorRGB(0x23, 0x27, 0x2e)
	trackColour = charts.ColorRGB(0x3a, 0x40, 0x4a)
	fillColour  = charts.ColorRGB(0x6f, 0xa0, 0xf5)
	bestColour  = charts.ColorRGB(0x57, 0xd0, 0x7f)
	brightType  = charts.FontStyle{FontSize: 20, FontColor: charts.ColorWhite}
	dimType     = charts.FontStyle{FontSize: 20, FontColor: charts.ColorRGB(0xb9, 0xc0, 0xcb)}
)

func chart(c *reply.Chart) ([]byte, error) {
	if c.Course != nil {
		return drawCourse(c).Bytes()
	}
	return drawBars(c).Bytes()
}

func newCard(title string, height int) *charts.Painter {
	p := charts.NewPainter(charts.PainterOptions{OutputFormat: charts.ChartOutputPNG, Width: chartWidth, Height: height})
	p.FilledRect(0, 0, chartWidth, height, cardColour, cardColour, 0)
	p.Text(title, chartMargin, 46, 0, dimType)
	return p
}

func drawBars(c *reply.Chart) *charts.Painter {
	const rowHeight, barHeight = 76, 22
	const left, right = chartMargin, chartWidth - chartMargin
	p := newCard(c.Title, chartHeading+rowHeight*len(c.Bars)+chartMargin/2)
	for i, bar := range c.Bars {
		top := chartHeading + i*rowHeight
		colour := fillColour
		if bar.Best {
			bar.Label += " (best)"
			colour = bestColour
		}
		p.Text(bar.Label, left, top+26, 0, brightType)
		p.Text(bar.Value, right-p.MeasureText(bar.Value, 0, brightType).Width(), top+26, 0, brightType)
		p.FilledRect(left, top+38, right, top+38+barHeight, trackColour, trackColour, 0)
		if length := int(bar.Length * (right - left)); length > 0 {
			p.FilledRect(left, top+38, left+length, top+38+barHeight, colour, colour, 0)
		}
	}
	return p
}
