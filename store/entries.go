package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"iter"
	"strconv"
)

// A State is whether an entry's effects are in force.
type State string

// The states of an entry.
const (
	Applied State = "applied"
	Waiting State = "waiting" // for a GM to reveal or confirm it
	Undone  State = "undone"
	Final   State = "final" // there is nothing to undo
)

// An Entry is one command in the log. Pressed names the button that it spent, Made is in Unix
// seconds, Day is the game day on which it was made, and Reply is whatever the command layer needs to show it again.
type Entry struct {
	Number      int             `json:"number"`
	Interaction string          `json:"-"`
	Pressed     string          `json:"pressed,omitempty"`
	Person      int             `json:"person"`
	Command     string          `json:"command"`
	State       State           `json:"state"`
	Secret      bool            `json:"secret,omitempty"`
	Made        int64           `json:"made"`
	Day         int             `json:"day,omitempty"`
	Summary     string          `json:"summary"`
	Reply       json.RawMessage `json:"reply"`
	Effects     Effects         `json:"effects"`
}

// ErrRepeated is what [Store.Update] returns for an interaction that has already been saved.
var ErrRepeated = errors.New("this interaction was already handled")

// NextPrompt is the number for an entry that keeps a reply's buttons but is not in the log.
func (c *Campaign) NextPrompt() int { return -c.prompts - 1 }

// Save records the entry, numbered by [Campaign.Next] or [Campaign.NextPrompt], with everything that was changed,
// for [Store.Update] to commit. The changes to records and counts are only set aside if it is [Waiting].
// If it fails, as with [OverQuota] or [ErrNegative], nothing is recorded and the campaign cannot be saved again.
func (c *Campaign) Save(entry Entry) error {
	tx := c.tx
	if tx.server != c.server {
		return errors.New("a campaign can be saved only in an update of its own server")
	}
	earlier := len(tx.writes)
	storedBefore := c.stored
	entry.Effects = c.effects
	c.insert(entry, ErrRepeated)
	if entry.Number < 0 {
		c.dropPrompt(entry.Number + keptPrompts)
	}
	c.savePeople()
	if entry.State != Waiting {
		c.apply(entry.Effects)
	}
	if c.unsaved {
		c.create("live") // before what was queued, which may delete it
	}
	for _, write := range c.queued {
		write()
	}
	c.saveHead()
	err := cmp.Or(c.checkAmounts(), c.checkQuota(c.stored-storedBefore))
	if err != nil {
		tx.writes = tx.writes[:earlier]
	} else if earlier == 0 && len(c.queued) == 0 && !c.unsaved {
		tx.onlySaved = c
	}
	return err
}

func (c *Campaign) insert(e Entry, ifRepeated error) {
	bulk := body{effects: c.encode(e.Effects), reply: e.Reply}
	size := entrySize(e.Summary, bulk)
	opensDay := e.Number > 0 && e.Day != c.day
	c.tx.writeOr(ifRepeated, `INSERT INTO entries
		(campaign, number, interaction, pressed, person, command, state, secret, dated, made, summary, day, opens_day, size, body)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) ON CONFLICT DO NOTHING`,
		c.ID, e.Number, orNull(e.Interaction), orNull(e.Pressed), e.Person, e.Command, string(e.State), e.Secret, e.Effects.dated(),
		e.Made, e.Summary, e.Day, opensDay, size, bulk)
	if e.State == Applied {
		c.noteTouches(e.Number, e.Effects)
	}
	if opensDay {
		c.day = e.Day
	}
	c.entries = max(c.entries, e.Number)
	c.prompts = max(c.prompts, -e.Number)
	c.stored += rowBytes(size)
}

// keptPrompts is how many of a campaign's latest prompts have buttons that work.
const keptPrompts = 300

// dropPrompt erases an old prompt, unless it spent a button in the log, which would then work again.
func (c *Campaign) dropPrompt(number int) {
	var text int
	if number < 0 && c.tx.row(`SELECT size FROM entries
		WHERE campaign = $1 AND number = $2 AND (pressed IS NULL OR pressed LIKE '-%')`, c.ID, number).scan(&text) {
		c.tx.write(`DELETE FROM entries WHERE campaign = $1 AND number = $2`, c.ID, number)
		c.stored -= rowBytes(text)
	}
}

const (
	headingColumns = `number, COALESCE(pressed, ''), person, command, state, secret, made, day, summary`
	entryColumns   = headingColumns + `, body`
)

func (e *Entry) heading() []any {
	return []any{&e.Number, &e.Pressed, &e.Person, &e.Command, (*string)(&e.State), &e.Secret, &e.Made, &e.Day, &e.Summary}
}

func scanEntry(found row) (e Entry, ok bool) {
	var bulk body
	if !found.scan(append(e.heading(), &bulk)...) {
		return e, false
	}
	e.Reply = bulk.reply
	return e, found.tx.ok(json.Unmarshal(bulk.effects, &e.Effects))
}

// Entry reads one entry whole.
func (c *Campaign) Entry(number int) (Entry, bool) {
	return scanEntry(c.tx.row(`SELECT `+entryColumns+` FROM entries WHERE campaign = $1 AND number = $2`, c.ID, number))
}

// Answered reads the entry that an interaction made in this campaign.
func (c *Campaign) Answered(interaction string) (Entry, bool) {
	return scanEntry(c.tx.row(`SELECT `+entryColumns+` FROM entries WHERE interaction = $2 AND campaign = $1`, c.ID, interaction))
}

// Spent reads the heading of the entry that spent a button.
func (c *Campaign) Spent(button string) (e Entry, spent bool) {
	spent = c.tx.row(`SELECT `+headingColumns+` FROM entries WHERE campaign = $1 AND pressed = $2`, c.ID, button).scan(e.heading()...)
	return e, spent
}

// Latest reads the headings of the latest entries that match, latest first. It looks no further
// back than the last thousand.
func (c *Campaign) Latest(most int, matches func(Entry) bool) (latest []Entry) {
	for row := range c.tx.rows(`SELECT `+headingColumns+` FROM entries WHERE campaign = $1 AND number > 0 ORDER BY number DESC LIMIT 1000`, c.ID) {
		var e Entry
		if row.scan(e.heading()...) && matches(e) {
			if latest = append(latest, e); len(latest) == most {
				break
			}
		}
	}
	return latest
}

// Heading reads an entry without its reply and effects.
func (c *Campaign) Heading(number int) (e Entry, found bool) {
	found = c.tx.row(`SELECT `+headingColumns+` FROM entries WHERE campaign = $1 AND number = $2`, c.ID, number).scan(e.heading()...)
	return e, found
}

// OnDays reads the headings of the first entries that match among those made from one game day to another, oldest first.
// It looks at no more than ten thousand.
func (c *Campaign) OnDays(first, last, most int, matches func(Entry) bool) (found []Entry) {
	const mostSeen = 10_000
	// An undo can turn the days back, so they may have been entered more than once.
	openings := column[int](c.tx, `SELECT number FROM entries WHERE campaign = $1 AND opens_day AND day >= $2 AND day <= $3
		ORDER BY number LIMIT $4`, c.ID, first, last, mostSeen)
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
			for row := range c.tx.rows(`SELECT `+headingColumns+` FROM entries WHERE campaign = $1 AND number >= $2 AND number < $3
				ORDER BY number`, c.ID, from, from+page) {
				var e Entry
				if !row.scan(e.heading()...) || !yield(e) {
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
	// The range is for the index. PostgreSQL may sort text without regard to the slash, so LIKE has the last word.
	for row := range c.tx.rows(`SELECT `+entryColumns+` FROM entries WHERE campaign = $1 AND pressed >= $2 AND pressed <= $3
		AND pressed LIKE $4 ORDER BY made, ABS(number) LIMIT $5`, c.ID, prefix, prefix+"zzzz", prefix+"%", mostPresses) {
		if press, ok := scanEntry(row); ok {
			presses = append(presses, press)
		}
	}
	return presses
}
