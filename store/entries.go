package store

import (
	"cmp"
	"encoding/json"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// A State is whether an entry's effects are in force.
type State string

// The states of an entry.
const (
	Applied  State = "applied"
	Waiting  State = "waiting" // for a GM to reveal or confirm it
	Undone   State = "undone"
	Rejected State = "rejected" // by a GM, while it waited
	// An Amended entry had counted, and a Superseded one was waiting, when a later one took its place.
	// Undoing that one brings it back.
	Amended    State = "amended"
	Superseded State = "superseded"
	Final      State = "final" // there is nothing to undo
)

// An Entry is one command in the log. Pressed names the button that it spent, Made is in Unix seconds,
// Day is the game day on which it was made, and Reply is whatever the command layer needs to show it again.
type Entry struct {
	Number      int             `json:"number"`
	Interaction string          `json:"-"`
	Pressed     string          `json:"pressed,omitempty"`
	Person      int             `json:"person"`
	Command     string          `json:"command"`
	State       State           `json:"state"`
	Secret      bool            `json:"secret,omitempty"`
	Released    Position        `json:"released,omitzero"`
	Made        int64           `json:"made"`
	Day         int             `json:"day,omitempty"`
	Summary     string          `json:"summary"`
	Reply       json.RawMessage `json:"reply"`
	Effects     Effects         `json:"effects"`
}

const (
	headingColumns = `number, COALESCE(pressed, ''), person, command, state, secret, released, made, day, summary`
	entryColumns   = headingColumns + `, COALESCE(interaction, ''), body`
)

// IsPrompt reports an entry that only keeps a reply's buttons, and is not in the log.
func (e Entry) IsPrompt() bool { return e.Number < 0 }

// Dropped reports whether the entry was undone, rejected or amended.
func (e Entry) Dropped() bool { return e.State.Dropped() }

// Dropped reports whether an entry in the state no longer counts or waits.
func (s State) Dropped() bool { return s == Undone || s == Rejected || s == Amended || s == Superseded }

// String is the state as users know it.
func (s State) String() string {
	if s == Superseded {
		return string(Amended)
	}
	return string(s)
}

func (e *Entry) headingCells() []any {
	return []any{&e.Number, &e.Pressed, &e.Person, &e.Command, (*string)(&e.State), &e.Secret, &e.Released, &e.Made, &e.Day, &e.Summary}
}

func scanEntry(found row) (e Entry, ok bool) {
	var bulk body
	if !found.scan(append(e.headingCells(), &e.Interaction, &bulk)...) {
		return e, false
	}
	e.Reply = bulk.reply
	ok = found.tx.decode(bulk.effects, &e.Effects)
	return e, ok
}

// Entry reads one entry whole.
func (c *Campaign) Entry(number int) (Entry, bool) {
	return only(c.wholeEntries(numbered(number), `number = $2`, number))
}

// Heading reads an entry without its reply and effects.
func (c *Campaign) Heading(number int) (Entry, bool) {
	return only(c.headings(numbered(number), `number = $2`, number))
}

func numbered(number int) func(Entry) bool {
	return func(e Entry) bool { return e.Number == number }
}

// Answered reads the entry that an interaction made in this campaign.
func (c *Campaign) Answered(interaction string) (Entry, bool) {
	return only(c.wholeEntries(func(e Entry) bool { return e.Interaction == interaction }, `interaction = $2`, interaction))
}

// Spent reads the heading of the entry that spent a button.
func (c *Campaign) Spent(button string) (Entry, bool) {
	return only(c.headings(func(e Entry) bool { return e.Pressed == button }, `pressed = $2`, button))
}

func only(entries []Entry) (Entry, bool) {
	if len(entries) == 0 {
		return Entry{}, false
	}
	return entries[0], true
}

// wholeEntries reads the entries that the clauses pick, in no order. wanted picks the same entries in the draft.
func (c *Campaign) wholeEntries(wanted func(Entry) bool, clauses string, args ...any) []Entry {
	var saved []Entry
	for row := range c.tx.rows(`SELECT `+entryColumns+` FROM entries WHERE campaign = $1 AND `+clauses, append([]any{c.ID}, args...)...) {
		if e, ok := scanEntry(row); ok {
			saved = append(saved, e)
		}
	}
	return c.draft.overEntries(saved, wanted)
}

// headings is [Campaign.wholeEntries] without their replies and effects.
func (c *Campaign) headings(wanted func(Entry) bool, clauses string, args ...any) []Entry {
	var saved []Entry
	var e Entry
	cells := e.headingCells()
	for row := range c.tx.rows(`SELECT `+headingColumns+` FROM entries WHERE campaign = $1 AND `+clauses, append([]any{c.ID}, args...)...) {
		if row.scan(cells...) {
			saved = append(saved, e)
		}
	}
	return c.draft.overEntries(saved, wanted)
}

func byNumber(a, b Entry) int { return cmp.Compare(a.Number, b.Number) }

// OnDays reads the headings of the first entries that match among those made from one game day to another, oldest first.
// It looks at no more than ten thousand.
func (c *Campaign) OnDays(first, last, most int, matches func(Entry) bool) (found []Entry) {
	const mostSeen = 10_000
	// An undo can turn the days back, so they may have been entered more than once.
	openings := column[int](c.tx, `SELECT number FROM entries WHERE campaign = $1 AND opens_day AND day >= $2 AND day <= $3
		ORDER BY number LIMIT CAST($4 AS BIGINT)`, c.ID, first, last, mostSeen)
	if c.draft.hasEntry(c.entries) {
		openings = append(openings, c.entries) // the command's own entry may open a day
	}
	seen := 0
	passed := 0
	for _, opening := range openings {
		if opening <= passed {
			continue
		}
		for e := range c.headingsFrom(opening) {
			if len(found) >= most || seen == mostSeen {
				return found
			}
			seen++
			passed = e.Number
			if e.Day < first || e.Day > last {
				break
			}
			if matches(e) {
				found = append(found, e)
			}
		}
	}
	return found
}

// headingsFrom reads the log onwards a page at a time, since PostgreSQL sends every row that is asked for.
func (c *Campaign) headingsFrom(first int) iter.Seq[Entry] {
	const page = 100
	return func(yield func(Entry) bool) {
		for from := first; from <= c.entries; from += page {
			onPage := func(e Entry) bool { return e.Number >= from && e.Number < from+page }
			entries := c.headings(onPage, `number >= $2 AND number < $3`, from, from+page)
			slices.SortFunc(entries, byNumber)
			for _, e := range entries {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// PressesOn reads the entries that spent a button of an entry, prompts included, in the order that they were made.
func (c *Campaign) PressesOn(entry int) []Entry {
	const mostPresses = 50 // more than a reply has buttons
	prefix := strconv.Itoa(entry) + "/"
	// The range is for the index. PostgreSQL may sort text without regard to the slash, so substr has the last word.
	const clauses = `pressed >= $2 AND pressed <= $3 AND substr(pressed, 1, length($2)) = $2
		ORDER BY made, ABS(number) LIMIT CAST($4 AS BIGINT)`
	onEntry := func(e Entry) bool { return strings.HasPrefix(e.Pressed, prefix) }
	presses := c.wholeEntries(onEntry, clauses, prefix, prefix+"zzzz", mostPresses)
	slices.SortFunc(presses, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Made, b.Made), cmp.Compare(max(a.Number, -a.Number), max(b.Number, -b.Number)))
	})
	return presses
}
