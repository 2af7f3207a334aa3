package render

import (
	"sync"

	"github.com/go-analyze/charts"

	"huntbot/commands/reply"
)

// painting lets one chart be drawn at a time, which bounds their memory.
var painting sync.Mutex

// chart draws bars on a card of their own, so that they read the same in Discord's dark and light
// themes, with type large enough for a phone to halve.
func chart(c *reply.Chart) ([]byte, error) {
	const width, margin, heading, rowHeight, barHeight = 600, 28, 66, 76, 22
	var (
		card  = charts.ColorRGB(0x23, 0x27, 0x2e)
		track = charts.ColorRGB(0x3a, 0x40, 0x4a)
		fill  = charts.ColorRGB(0x6f, 0xa0, 0xf5)
		best  = charts.ColorRGB(0x57, 0xd0, 0x7f)
		text  = charts.FontStyle{FontSize: 20, FontColor: charts.ColorWhite}
		title = charts.FontStyle{FontSize: 20, FontColor: charts.ColorRGB(0xb9, 0xc0, 0xcb)}
	)
	painting.Lock()
	defer painting.Unlock()
	height := heading + rowHeight*len(c.Bars) + margin/2
	p := charts.NewPainter(charts.PainterOptions{OutputFormat: charts.ChartOutputPNG, Width: width, Height: height})
	p.FilledRect(0, 0, width, height, card, card, 0)
	p.Text(c.Title, margin, 46, 0, title)
	for i, bar := range c.Bars {
		top, label, colour := heading+i*rowHeight, bar.Label, fill
		if bar.Best {
			label, colour = label+" (best)", best
		}
		p.Text(label, margin, top+26, 0, text)
		p.Text(bar.Value, width-margin-p.MeasureText(bar.Value, 0, text).Width(), top+26, 0, text)
		p.FilledRect(margin, top+38, width-margin, top+38+barHeight, track, track, 0)
		if length := int(bar.Length * (width - 2*margin)); length > 0 {
			p.FilledRect(margin, top+38, margin+length, top+38+barHeight, colour, colour, 0)
		}
	}
	return p.Bytes()
}
