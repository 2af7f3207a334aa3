package reply

import "strconv"

// A Button is a stored call of a command. The buttons of one Group are used up together.
type Button struct {
	Label   string            `json:"label"`
	Command string            `json:"command"`
	Options map[string]string `json:"options,omitempty"`
	Group   string            `json:"group"`
	For     Presser           `json:"for,omitempty"`
	Style   Style             `json:"style,omitempty"`
	// Draft is for a button that opens a form, and Choices for a menu of ticks.
	Draft   Draft    `json:"draft,omitzero"`
	Choices []Choice `json:"choices,omitempty"`

	ID string `json:"-"`
}

// These groups are never used up: the buttons that only show more, and those that anyone may press for a turn of their own.
const (
	LookGroup = "look"
	TurnGroup = "turn"
)

// Nor are these, which ask for something that only Discord can give.
const (
	// FormGroup opens its command's form, and DraftGroup opens it with what was typed before.
	FormGroup  = "form"
	DraftGroup = "draft"
	// TicksGroup is a menu in which any number of rows are ticked.
	TicksGroup = "ticks"
)

// Stands reports whether the button works without the entry that it came with.
func (b *Button) Stands() bool { return b.Group == FormGroup || b.Group == TicksGroup }

// Asks reports whether the button is for a form or a menu of ticks, and so stands for no one command line.
func (b *Button) Asks() bool { return b.Stands() || b.Group == DraftGroup }

// Reusable reports whether the button can be pressed any number of times.
func (b *Button) Reusable() bool {
	return b.Style == InMenu || b.Group == LookGroup || b.Group == TurnGroup || b.Asks()
}

// DiceButton shows anyone an entry's [Reply.Account], in private.
func DiceButton(entry int) Button {
	options := map[string]string{"entry": strconv.Itoa(entry), "private": "yes"}
	return Button{Label: "Dice", Command: "log show", Options: options, Group: LookGroup}
}

// A Presser is who may press a button, beyond what its command asks. The zero value is anyone.
type Presser string

// Whoever presses a button of MakerOrGM or AnyoneForMaker acts for its maker.
const (
	Maker          Presser = "maker"
	MakerOrGM      Presser = "maker-or-gm"
	AnyoneForMaker Presser = "anyone-for-maker"
)

// A Style is how a button is drawn. The zero value is an ordinary button.
type Style string

// The styles. InMenu is a row of the select menu, and is never used up.
const (
	Primary     Style = "primary"
	Destructive Style = "destructive"
	InMenu      Style = "menu"
)
