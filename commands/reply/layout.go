package reply

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Pen draws each part of a reply in one front end's markup. Each function is given literal text.
type Pen struct {
	Text, Strong, Faces func(string) string
	// Icon gives what goes before a line, with its space.
	Icon func(Icon) string
}

// PlainPen draws with no markup but what text adds.
func PlainPen(text func(string) string) Pen {
	return Pen{Text: text, Strong: text, Faces: text, Icon: plainIcon}
}

func plainIcon(icon Icon) string {
	switch icon {
	case "":
		return ""
	case Pass:
		return "✓ "
	case Fail:
		return "✗ "
	}
	return "· "
}

// Body lays out everything between the outcome and the footer.
func (r *Reply) Body(pen Pen) string {
	var page strings.Builder
	page.Grow(256)
	write := func(draw func(string) string, texts ...string) {
		for _, text := range texts {
			page.WriteString(draw(text))
			page.WriteByte('\n')
		}
	}
	write(pen.Text, r.Scene...)
	setApart := false
	for _, section := range r.Sections {
		setApart = section.isPassage()
		if setApart && page.Len() > 0 {
			page.WriteByte('\n')
		}
		if section.Title != "" {
			write(pen.Strong, section.Title)
		}
		for _, line := range section.Lines {
			write(Verbatim, line.draw(pen))
		}
	}
	if setApart {
		page.WriteByte('\n')
	}
	next := slices.Concat(r.Offer, r.Next)
	switch {
	case len(r.Totals) == 1 && len(r.Held) == 0 && len(next) > 0: // a lone total is too short to be worth a phone's line
		write(Verbatim, pen.Strong(r.Totals[0].Text+".")+" "+pen.Text(next[0]))
		next = next[1:]
	case len(r.Totals) > 0:
		write(pen.Strong, r.Totals[0].Text)
		for _, total := range r.Totals[1:] {
			write(pen.Text, total.Text)
		}
	}
	if len(r.Held) > 0 {
		write(Verbatim, pen.Strong("For the GM to allow:")+" "+pen.Text(strings.Join(r.Held, "; ")+"."))
	}
	write(pen.Text, next...)
	for _, text := range r.ForGM {
		write(pen.Text, "GM only: "+text)
	}
	return strings.TrimRight(page.String(), "\n")
}

// isPassage reports a heading over plain text, which needs a blank line to stand apart. Dice do not.
func (s Section) isPassage() bool {
	return s.Title != "" && !slices.ContainsFunc(s.Lines, func(l Line) bool { return l.Icon != "" || len(l.Faces) > 0 })
}

func (l Line) draw(pen Pen) string {
	var rolls []string
	for roll := range l.Rolls {
		rolls = append(rolls, roll.name()+" "+pen.Faces(roll.shown()))
	}
	lead := strings.Join(rolls, ", ")
	switch {
	case l.Aim != "":
		lead += " (" + pen.Text(l.Aim) + "): "
	case l.Kind == holdsItsAim:
		lead += ", "
	case lead != "":
		lead += ": "
	}
	return pen.Icon(l.Icon) + lead + pen.Text(l.Text)
}

// Footer is the small print: each note, then the caption and the entry's number on one line.
func (r *Reply) Footer() []string {
	var parts []string
	if len(r.Caption) > 0 {
		parts = append(parts, strings.Join(r.Caption, " · "))
	}
	if r.Entry != 0 {
		parts = append(parts, "#"+strconv.Itoa(r.Entry))
	}
	caption := strings.Join(parts, ", ")
	if caption == "" {
		return r.Notes
	}
	first, width := utf8.DecodeRuneInString(caption)
	return append(slices.Clip(r.Notes), string(unicode.ToUpper(first))+caption[width:])
}
