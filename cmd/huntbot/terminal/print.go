package terminal

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/mattn/go-colorable"
	"github.com/mattn/go-isatty"

	"huntbot/commands/reply"
)

// IsTerminal reports whether a person is reading what is written to out.
func IsTerminal(out io.Writer) bool {
	file, is := out.(*os.File)
	return is && isatty.IsTerminal(file.Fd())
}

// printable drops control characters, so that nothing stored can steer the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, text)
}

// A style is an ANSI attribute.
type style string

const (
	bold  style = "1"
	faint style = "2"
	cyan  style = "36"
)

var tones = map[reply.Tone]style{reply.Good: "1;32", reply.Mixed: "1;33", reply.Danger: "1;31", reply.Quiet: bold, "": bold}

func (f *frontEnd) print(out io.Writer, r reply.Reply) error {
	if f.json {
		return f.printJSON(out, r)
	}
	coloured := IsTerminal(out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	if coloured {
		out = colorable.NewColorable(out.(*os.File)) // older Windows consoles need the codes translated
	}
	paint := func(s style) func(string) string {
		return func(text string) string {
			if text = plain(text); coloured {
				return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
			}
			return text
		}
	}
	if f.allDice {
		r.Sections = r.InFull()
	}
	pen := reply.PlainPen(plain)
	pen.Strong = paint(bold)
	pen.Faces = paint(cyan)
	body := r.Body(pen)
	paragraphs := []string{strings.TrimSuffix(paint(tones[r.Tone])(r.Outcome)+"\n"+body, "\n"), drawChart(r.Chart)}
	var buttons, notes []string
	for _, button := range r.Buttons {
		buttons = append(buttons, fmt.Sprintf("%-12s %s", "["+plain(button.Label)+"]", paint(cyan)(f.commandLine(button))))
	}
	for _, note := range r.Footer() {
		notes = append(notes, paint(faint)(note))
	}
	paragraphs = append(paragraphs, strings.Join(buttons, "\n"), strings.Join(notes, "\n"))
	_, err := fmt.Fprintln(out, strings.Join(slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" }), "\n\n"))
	return err
}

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

func (f *frontEnd) printJSON(out io.Writer, r reply.Reply) error {
	type next struct {
		Label   string `json:"label"`
		Command string `json:"command"`
	}
	object := struct {
		Outcome string          `json:"outcome"`
		Entry   int             `json:"entry,omitempty"`
		Dice    []reply.Die     `json:"dice"`
		Result  json.RawMessage `json:"result"`
		Notes   []string        `json:"notes,omitempty"`
		Next    []next          `json:"next,omitempty"`
	}{Outcome: plain(r.Outcome), Entry: r.Entry, Dice: r.Dice(), Result: r.Result}
	for _, note := range slices.Concat(r.Notes, r.Caption) {
		object.Notes = append(object.Notes, plain(note))
	}
	if r.Result == nil {
		object.Result = json.RawMessage("{}")
	}
	for _, button := range r.Buttons {
		object.Next = append(object.Next, next{plain(button.Label), f.commandLine(button)})
	}
	return json.NewEncoder(out).Encode(object)
}

// PrintError prints why a command was refused or failed.
func PrintError(out io.Writer, err error) {
	lines := strings.Split(err.Error(), "\n")
	if refusal, is := errors.AsType[*reply.Refusal](err); is {
		lines = append([]string{refusal.Reason}, refusal.Details...)
	}
	for i, line := range lines {
		lines[i] = plain(line)
	}
	fmt.Fprintln(out, "huntbot:", strings.Join(lines, "\n  "))
}
