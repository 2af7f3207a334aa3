// Package reply is what a command says, as plain data for a front end to draw.
//
// All text is literal: a front end escapes every character of it, so a user's words can never become
// markup. A reply's JSON is saved with its log entry, and is part of the stored format.
package reply

import (
	"encoding/json"
	"slices"
)

// A Reply gives the outcome, then each die, then totals, then what can be done next.
type Reply struct {
	// Subject is who the outcome is about, if it starts with them. Outcome is the rest of the sentence.
	Subject  string    `json:"subject,omitempty"`
	Outcome  string    `json:"outcome"`
	Tone     Tone      `json:"tone,omitempty"`
	Scene    []string  `json:"scene,omitempty"`
	Sections []Section `json:"sections,omitempty"`
	// Account has every die, where there are so many that Sections only sum them up.
	Account []Section `json:"account,omitempty"`
	Totals  []Total   `json:"totals,omitempty"`
	// Diary has a line for each of several days that passed, for the log.
	Diary []string `json:"diary,omitempty"`
	// Held is what a GM had to confirm.
	Held []string `json:"held,omitempty"`
	// Offer says what can be done about a waiting animal, and goes when that has been done. Next is any other advice.
	Offer []string `json:"offer,omitempty"`
	Next  []string `json:"next,omitempty"`
	// Notes are small print that is out of the ordinary, and Caption is the routine: where, and how long.
	Notes   []string `json:"notes,omitempty"`
	Caption []string `json:"caption,omitempty"`
	// ForGM is dropped from any reply that is not private to a GM.
	ForGM   []string        `json:"for_gm,omitempty"`
	Buttons []Button        `json:"buttons,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Private bool            `json:"private,omitempty"`
	// Passing marks a round of a fight that is not yet over.
	Passing bool `json:"passing,omitempty"`
	// SecondTotalIsLarder is only in replies that were stored before totals had kinds.
	SecondTotalIsLarder bool    `json:"shows_larder,omitempty"`
	Joined              *Joined `json:"joined,omitempty"`
	Played              *Played `json:"played,omitempty"`

	// Entry is the reply's number in the log, or 0.
	Entry int    `json:"-"`
	Chart *Chart `json:"-"`
	File  *File  `json:"-"`
	// Card is what a press does to the message that was pressed, if anything.
	Card    *CardUpdate `json:"-"`
	Logging Logging     `json:"-"`
}

// Headline is the outcome as a whole sentence.
func (r Reply) Headline() string {
	if r.Subject == "" {
		return r.Outcome
	}
	return r.Subject + " " + r.Outcome
}

// A Total is a line that sums up.
type Total struct {
	Kind Kind   `json:"kind,omitempty"`
	Text string `json:"text"`
}

// Totals makes totals that have no kind.
func Totals(texts ...string) (totals []Total) {
	for _, text := range texts {
		totals = append(totals, Total{Text: text})
	}
	return totals
}

// Has reports whether a total is of a kind.
func (r *Reply) Has(kind Kind) bool {
	return slices.ContainsFunc(r.Totals, func(t Total) bool { return t.Kind == kind })
}

// Drop takes out the lines and totals of a kind.
func (r *Reply) Drop(kind Kind) {
	r.Totals = slices.DeleteFunc(r.Totals, func(t Total) bool { return t.Kind == kind })
	for i, section := range r.Sections {
		r.Sections[i].Lines = slices.DeleteFunc(section.Lines, func(l Line) bool { return l.Kind == kind })
	}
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
	r.Totals = slices.Clone(r.Totals)
	r.Buttons = slices.Clone(r.Buttons)
	return r
}

func (r *Reply) texts() []*[]string {
	return []*[]string{&r.Scene, &r.Diary, &r.Held, &r.Offer, &r.Next, &r.Notes, &r.Caption, &r.ForGM}
}

// Rewrite passes all of the reply's text through rewrite.
func (r *Reply) Rewrite(rewrite func(string) string) {
	r.Subject = rewrite(r.Subject)
	r.Outcome = rewrite(r.Outcome)
	for i, total := range r.Totals {
		r.Totals[i].Text = rewrite(total.Text)
	}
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
