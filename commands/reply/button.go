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

	ID string `json:"-"`
}

// These groups are never used up: the buttons that only show more, and those that anyone may press for a turn of their own.
const (
	LookGroup = "look"
	TurnGroup = "turn"
)

// Reusable reports whether the button can be pressed any number of times.
func (b *Button) Reusable() bool {
	return b.Style == InMenu || b.Group == LookGroup || b.Group == TurnGroup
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
