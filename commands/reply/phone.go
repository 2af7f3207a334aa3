package reply

import (
	"strings"
	"unicode/utf8"
)

// PhoneScreen is how tall a card may grow, in pixels at a phone's width.
const PhoneScreen = 800

// FitsIn judges by its lines whether a card is at most so many pixels tall on a phone, and within Discord's limits.
func (r *Reply) FitsIn(pixels int) bool {
	const (
		frameHeight = 150
		lineHeight  = 19
		rowHeight   = 48
		lineLength  = 33
		rowLength   = 3
		// Escaping can double a text, and an embed's description holds 4,096 characters.
		mostCharacters = 2000
		// A row may be cut short after a group of choices, and one of the five is for the menu.
		mostButtons = 10
	)
	text := strings.Join([]string{r.Headline(), r.Body(PlainPen(Verbatim)), strings.Join(r.Footer(), " · ")}, "\n")
	height := frameHeight
	for line := range strings.SplitSeq(text, "\n") {
		height += lineHeight * max(1, (utf8.RuneCountInString(line)+lineLength-1)/lineLength)
	}
	buttons := 0
	for _, button := range r.Buttons {
		if button.Style != InMenu {
			buttons++
		}
	}
	height += rowHeight * ((buttons + rowLength - 1) / rowLength)
	if buttons < len(r.Buttons) {
		height += rowHeight
	}
	return height <= pixels && buttons <= mostButtons && utf8.RuneCountInString(text) <= mostCharacters
}

// FitsAPhone reports whether sections leave room on one screen for the rest of a card.
func FitsAPhone(sections []Section) bool {
	const (
		columns  = 35
		mostRows = 16
	)
	pen := PlainPen(Verbatim)
	rows := 0
	for _, section := range sections {
		if section.Title != "" {
			rows++
		}
		for _, line := range section.Lines {
			rows += 1 + utf8.RuneCountInString(line.draw(pen))/columns
		}
		if rows > mostRows {
			return false
		}
	}
	return true
}

// Abridge puts a summary in place of the reply's sections, and leaves their dice behind a button.
func (r *Reply) Abridge(entry int, summary ...Line) {
	r.Account = r.Sections
	r.Sections = []Section{{Lines: summary}}
	r.Buttons = append(r.Buttons, DiceButton(entry))
}
