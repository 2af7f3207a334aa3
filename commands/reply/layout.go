package reply

import (
	"slices"
	"strconv"
	"strings"
)

// A Pen draws each part of a reply in one front end's markup. Each function is given literal text.
type Pen struct {
	Text, Scene, Title, Total func(string) string
	Gutter                    func(string) string
}

// Body lays out everything between the outcome and the notes, as paragraphs.
func (r *Reply) Body(pen Pen) string {
	var page strings.Builder
	page.Grow(512)
	paragraph := func() {
		if page.Len() > 0 {
			page.WriteByte('\n')
		}
	}
	write := func(draw func(string) string, texts ...string) {
		for _, text := range texts {
			page.WriteString(draw(text))
			page.WriteByte('\n')
		}
	}
	write(pen.Scene, r.Scene...)
	for _, section := range r.Sections {
		if paragraph(); section.Title != "" {
			write(pen.Title, section.Title)
		}
		for _, line := range section.Lines {
			if len(line.Faces) > 0 {
				page.WriteString(pen.Gutter(line.Gutter()))
			}
			write(pen.Text, line.Text)
		}
	}
	if len(r.Totals) > 0 {
		paragraph()
		write(pen.Total, r.Totals[0])
		write(pen.Text, r.Totals[1:]...)
	}
	if len(r.Held)+len(r.Next)+len(r.ForGM) > 0 {
		paragraph()
	}
	if len(r.Held) > 0 {
		write(pen.Text, "For the GM's leave: "+strings.Join(r.Held, "; ")+".")
	}
	write(pen.Text, r.Next...)
	write(func(text string) string { return pen.Text("GM only: " + text) }, r.ForGM...)
	return strings.TrimSuffix(page.String(), "\n")
}

// PlainPen draws with no markup but what text adds.
func PlainPen(text func(string) string) Pen {
	return Pen{Text: text, Scene: text, Title: text, Total: text, Gutter: func(dice string) string { return dice + "  " }}
}

// Footer is the notes, ending with the entry's number if it has one.
func (r *Reply) Footer() []string {
	if r.Entry == 0 {
		return r.Notes
	}
	return append(slices.Clip(r.Notes), "Entry "+strconv.Itoa(r.Entry))
}
