package store

import (
	"encoding/json"
	"iter"
	"strconv"
)

// A State is whether an entry's effects are in force.
type State string

// The states of an entry.
const (
	Applied  State = "applied"
	Waiting  State = "waiting" // for a GM to reveal or confirm it
	Undone   State = "undone"
	Rejected State = "rejected" // by a GM, while it waited
	Final    State = "final"    // there is nothing to undo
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
	entryColumns   = headingColumns + `, body`
)

// IsPrompt reports an entry that only keeps a reply's buttons, and is not in the log.
func (e Entry) IsPrompt() bool { return e.Number < 0 }

// Dropped reports whether the entry was undone or rejected.
func (e Entry) Dropped() bool { return e.State == Undone || e.State == Rejected }

func (e *Entry) headingCells() []any {
	return []any{&e.Number, &e.Pressed, &e.Person, &e.Command, (*string)(&e.State), &e.Secret, &e.Released, &e.Made, &e.Day, &e.Summary}
}

func scanEntry(found row) (e Entry, ok bool) {
	var bulk body
	if !found.scan(append(e.headingCells(), &bulk)...) {
		return e, false
	}
	e.Reply = bulk.reply
	ok = found.tx.decode(bulk.effects, &e.Effects)
	return e, ok
}

// Entry reads one entry whole.
func (c *Campaign) Entry(number int) (Entry, bool) {
	e, found := scanEntry(c.tx.row(`SELECT `+entryColumns+` FROM entries WHERE campaign = $1 AND number = $2`, c.ID, number))
	return c.draft.stateOf(e), found
}

// Answered reads the entry that an interaction made in this campaign.
func (c *Campaign) Answered(interaction string) (Entry, bool) {
	return scanEntry(c.tx.row(`SELECT `+entryColumns+` FROM entries WHERE interaction = $2 AND campaign = $1`, c.ID, interaction))
}

// Spent reads the heading of the entry that spent a button.
func (c *Campaign) Spent(button string) (Entry, bool) { return c.firstHeading(`pressed = $2`, button) }

func (c *Campaign) firstHeading(clauses string, args ...any) (Entry, bool) {
	for e := range c.headings(clauses, args...) {
		return e, true
	}
	return Entry{}, false
}

// headings reads the entries that the clauses pick, without their replies and effects.
func (c *Campaign) headings(clauses string, args ...any) iter.Seq[Entry] {
	query := `SELECT ` + headingColumns + ` FROM entries WHERE campaign = $1 AND ` + clauses
	return func(yield func(Entry) bool) {
		var e Entry
		cells := e.headingCells()
		for row := range c.tx.rows(query, append([]any{c.ID}, args...)...) {
			if !row.scan(cells...) {
				return
			}
			if !yield(c.draft.stateOf(e)) {
				return
			}
		}
	}
}

// Heading reads an entry without its reply and effects.
func (c *Campaign) Heading(number int) (Entry, bool) { return c.firstHeading(`number = $2`, number) }

// OnDays reads the headings of the first entries that match among those made from one game day to another, oldest first.
// It looks at no more than ten thousand.
func (c *Campaign) OnDays(first, last, most int, matches func(Entry) bool) (found []Entry) {
	const mostSeen = 10_000
	// An undo can turn the days back, so they may have been entered more than once.
	openings := column[int](c.tx, `SELECT number FROM entries WHERE campaign = $1 AND opens_day AND day >= $2 AND day <= $3
		ORDER BY number LIMIT CAST($4 AS BIGINT)`, c.ID, first, last, mostSeen)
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
			for e := range c.headings(`number >= $2 AND number < $3 ORDER BY number`, from, from+page) {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// PressesOn reads the entries that spent a button of an entry, prompts included, in the order that they were made.
func (c *Campaign) PressesOn(entry int) (presses []Entry) {
	const mostPresses = 50 // more than a reply has buttons
	prefix := strconv.Itoa(entry) + "/"
	// The range is for the index. PostgreSQL may sort text without regard to the slash, so substr has the last word.
	const query = `SELECT ` + entryColumns + ` FROM entries WHERE campaign = $1 AND pressed >= $2 AND pressed <= $3
		AND substr(pressed, 1, length($2)) = $2 ORDER BY made, ABS(number) LIMIT CAST($4 AS BIGINT)`
	for row := range c.tx.rows(query, c.ID, prefix, prefix+"zzzz", mostPresses) {
		if press, ok := scanEntry(row); ok {
			presses = append(presses, press)
		}
	}
	return presses
}
