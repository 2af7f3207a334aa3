// Package reply is what a command says, as plain data for a front end to draw.
//
// All text is literal: a front end escapes every character of it, so a user's words can never become
// markup. A reply's JSON is saved with its log entry, and is part of the stored format.
package reply

import (
	"encoding/json"
	"io"
	"slices"
	"strconv"
)

// A Reply gives the outcome, then each die, then totals, then what can be done next.
type Reply struct {
	Outcome  string    `json:"outcome"`
	Tone     Tone      `json:"tone,omitempty"`
	Scene    []string  `json:"scene,omitempty"`
	Sections []Section `json:"sections,omitempty"`
	// Account has every die, where there are so many that Sections only sum them up.
	Account []Section `json:"account,omitempty"`
	Totals  []string  `json:"totals,omitempty"`
	// Held is what a GM had to confirm.
	Held []string `json:"held,omitempty"`
	// Next says what the buttons are for.
	Next []string `json:"next,omitempty"`
	// Notes are small print that is out of the ordinary, and Caption is the routine: where, how long, what was assumed.
	Notes   []string `json:"notes,omitempty"`
	Caption []string `json:"caption,omitempty"`
	// ForGM is dropped from any reply that is not private to a GM.
	ForGM   []string        `json:"for_gm,omitempty"`
	Buttons []Button        `json:"buttons,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Private bool            `json:"private,omitempty"`
	// ShowsLarder marks a reply that already gives the larder's total.
	ShowsLarder bool    `json:"shows_larder,omitempty"`
	Joined      *Joined `json:"joined,omitempty"`

	// Entry is the reply's number in the log, or 0.
	Entry int    `json:"-"`
	Chart *Chart `json:"-"`
	File  *File  `json:"-"`
	// Card is what a press does to the message that was pressed, if anything.
	Card    *CardUpdate `json:"-"`
	Logging Logging     `json:"-"`
}

// Logging is how a command that changes something goes into the log.
type Logging int

// An Unlogged command only asks or answers a question. A Final one cannot be undone, and a
// FinalSecret one is kept from players for good.
const (
	Undoable Logging = iota
	Unlogged
	Final
	FinalSecret
)

// A Tone is the mood of an outcome, for a front end's colours.
type Tone string

// The tones. The zero value is plain information.
const (
	Good   Tone = "good"
	Mixed  Tone = "mixed"
	Quiet  Tone = "quiet"
	Danger Tone = "danger"
)

// A Section is lines that belong together.
type Section struct {
	Title string `json:"title,omitempty"`
	Lines []Line `json:"lines"`
}

// List makes a section of plain lines.
func List(title string, texts ...string) Section {
	section := Section{Title: title}
	for _, text := range texts {
		section.Lines = append(section.Lines, Line{Text: text})
	}
	return section
}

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

// A Chart is labelled bars, or else the Course of an amount from now and after each day.
type Chart struct {
	Title  string
	Bars   []Bar
	Course []Range
}

// A Range is an amount on the middle trip, and on the worst and best 1 in 20.
type Range struct{ Low, Middle, High int }

// A Bar has a Length from 0 to 1.
type Bar struct {
	Label, Value string
	Length       float64
	Best         bool
}

// A File is an attachment. Discard, if set, must be called once the reply has been sent.
type File struct {
	Name    string
	Size    int64
	Content io.ReaderAt
	Discard func()
}

// Reader reads the file from its start.
func (f *File) Reader() io.Reader { return io.NewSectionReader(f.Content, 0, f.Size) }

// ResultOf writes a command's figures for --json.
func ResultOf[T any](figures T) json.RawMessage {
	data, err := json.Marshal(figures)
	if err != nil {
		panic(err)
	}
	return data
}

// ResultWith adds one figure to a result, which may be empty.
func ResultWith(result json.RawMessage, key string, figure int) json.RawMessage {
	figures := map[string]json.RawMessage{}
	_ = json.Unmarshal(result, &figures) // it is an object, or nothing
	figures[key] = ResultOf(figure)
	return ResultOf(figures)
}

// Clone gives a reply whose text can be rewritten without changing this one's.
func (r Reply) Clone() Reply {
	for _, texts := range r.texts() {
		*texts = slices.Clone(*texts)
	}
	for _, sections := range []*[]Section{&r.Sections, &r.Account} {
		*sections = slices.Clone(*sections)
		for i, section := range *sections {
			(*sections)[i].Lines = slices.Clone(section.Lines)
		}
	}
	r.Buttons = slices.Clone(r.Buttons)
	return r
}

func (r *Reply) texts() []*[]string {
	return []*[]string{&r.Scene, &r.Totals, &r.Held, &r.Next, &r.Notes, &r.Caption, &r.ForGM}
}

// Rewrite passes all of the reply's text through rewrite.
func (r *Reply) Rewrite(rewrite func(string) string) {
	r.Outcome = rewrite(r.Outcome)
	for _, texts := range r.texts() {
		for i, text := range *texts {
			(*texts)[i] = rewrite(text)
		}
	}
	for _, sections := range [][]Section{r.Sections, r.Account} {
		for s := range sections {
			section := &sections[s]
			section.Title = rewrite(section.Title)
			for i := range section.Lines {
				section.Lines[i].Text = rewrite(section.Lines[i].Text)
			}
		}
	}
	for i := range r.Buttons {
		r.Buttons[i].Label = rewrite(r.Buttons[i].Label)
	}
}
