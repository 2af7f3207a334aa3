package terminal

import (
	"errors"
	"fmt"
	"io"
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
	r.Buttons = slices.DeleteFunc(r.Buttons, func(b reply.Button) bool { return b.Asks() }) // a terminal has no forms or menus
	if f.json {
		return f.printJSON(out, r)
	}
	coloured := IsTerminal(out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	if coloured {
		out = colorable.NewColorable(out.(*os.File)) // older Windows consoles need the codes translated
	}
	paint := func(s style) func(string) string {
		return func(text string) string {
			text = plain(text)
			if coloured {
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
	paragraphs := []string{strings.TrimSuffix(paint(tones[r.Tone])(r.Headline())+"\n"+body, "\n"), drawChart(r.Chart)}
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
