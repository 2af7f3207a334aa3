package store

import (
	"errors"

	"encoding/json"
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
// seconds, and Reply is whatever the command layer needs to show it again.
type Entry struct {
	Number      int             `json:"number"`
	Interaction string          `json:"-"`
	Pressed     string          `json:"pressed,omitempty"`
	Person      int             `json:"person"`
	Command     string          `json:"command"`
	State       State           `json:"state"`
	Secret      bool            `json:"secret,omitempty"`
	Made        int64           `json:"made"`
	Summary     string          `json:"summary"`
	Reply       json.RawMessage `json:"reply"`
	Effects     Effects         `json:"effects"`
}

// ErrRepeated is an interaction that has already been saved.
var ErrRepeated = errors.New("this interaction was already handled")

// NextPrompt is the number for an entry that keeps a reply's buttons but is not in the log.
func (c *Campaign) NextPrompt() int { return -c.prompts - 1 }

// Save writes the entry, numbered by [Campaign.Next] or [Campaign.NextPrompt], with everything that
// was changed. The changes to records and counts are only set aside if it is [Waiting].
func (c *Campaign) Save(entry Entry) error {
	entry.Effects = c.effects
	if !c.insert(entry) {
		return ErrRepeated
	}
	c.entries, c.prompts = max(c.entries, entry.Number), max(c.prompts, -entry.Number)
	c.saveHead("live")
	c.savePeople()
	if entry.State != Waiting {
		c.apply(entry.Effects)
	}
	for _, write := range c.queued {
		write()
	}
	return nil
}

func (c *Campaign) insert(e Entry) bool {
	inserted := c.tx.exec(`INSERT INTO entries VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) ON CONFLICT DO NOTHING`,
		c.ID, e.Number, orNull(e.Interaction), orNull(e.Pressed), e.Person, e.Command, string(e.State), e.Secret, e.Effects.dated(),
		e.Made, e.Summary, string(e.Reply), string(c.encode(e.Effects))) > 0
	if inserted && e.State == Applied {
		c.noteTouches(e.Number, e.Effects)
	}
	return inserted
}

const (
	headingColumns = `number, COALESCE(pressed, ''), person, command, state, secret, made, summary`
	entryColumns   = headingColumns + `, reply, effects`
)

func (e *Entry) heading() []any {
	return []any{&e.Number, &e.Pressed, &e.Person, &e.Command, (*string)(&e.State), &e.Secret, &e.Made, &e.Summary}
}

func scanEntry(found row) (e Entry, ok bool) {
	var reply, effects []byte
	ok = found.scan(append(e.heading(), &reply, &effects)...) && found.tx.ok(json.Unmarshal(effects, &e.Effects))
	e.Reply = reply
	return e, ok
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
