package store

import (
	"fmt"
	"slices"
)

// InTheWay is why an entry cannot be undone or put in force. Entries is empty if what it was
// built on is simply gone.
type InTheWay struct{ Entries []int }

func (e *InTheWay) Error() string { return fmt.Sprintf("entries %v are in the way", e.Entries) }

// MostInTheWay is the most later entries that one question lists.
const MostInTheWay = 250

// BuiltOn lists the later entries that changed what an entry in force changed, or drew on what it added.
func (c *Campaign) BuiltOn(e Entry) (later []int) {
	for _, p := range e.Effects.Patches {
		for _, field := range p.fields() {
			later = append(later, c.touchedAfter(e.Number, touch{p.id().target(), field})...)
		}
	}
	for _, n := range e.Effects.Counts {
		if n.Amount > 0 && n.pooled() {
			later = append(later, c.touchedAfter(e.Number, touch{n.target(), ""})...)
		}
	}
	return inOrder(later)
}

// DatedAfter lists the later entries in a state that changed a count of some game day.
func (c *Campaign) DatedAfter(number int, state State) []int {
	return column[int](c.tx, `SELECT number FROM entries WHERE campaign = $1 AND number > $2 AND dated AND state = $3
		ORDER BY number LIMIT CAST($4 AS BIGINT)`, c.ID, number, string(state), MostInTheWay)
}

// Undo takes an entry back, if its changes are still there to take. Mind [Campaign.BuiltOn] first.
func (c *Campaign) Undo(e Entry) error {
	if e.State == Applied {
		if err := c.replay(e.Number, e.Effects.reversed()); err != nil {
			return err
		}
		for _, t := range e.Effects.touches() {
			c.later(`DELETE FROM touches WHERE campaign = $1 AND target = $2 AND entry = $3`, c.ID, t.target, e.Number)
		}
	}
	c.later(`UPDATE entries SET state = 'undone', pressed = NULL WHERE campaign = $1 AND number = $2`, c.ID, e.Number)
	return nil
}

// Release puts a waiting entry in force, and in the open, if what it changes is still as it found it.
func (c *Campaign) Release(e Entry) error {
	if err := c.replay(e.Number, e.Effects); err != nil {
		return err
	}
	c.queued = append(c.queued, func() { c.noteTouches(e.Number, e.Effects) })
	c.later(`UPDATE entries SET state = 'applied', secret = FALSE WHERE campaign = $1 AND number = $2`, c.ID, e.Number)
	return nil
}

// replay makes an old entry's changes on the campaign as it now is. After an error, the command must not be saved.
func (c *Campaign) replay(number int, effects Effects) error {
	var clashes []touch
	moved := Effects{Counts: effects.Counts}
	for _, p := range effects.Patches {
		p, fields := p.onto(c.current(p.id()))
		for _, field := range fields {
			clashes = append(clashes, touch{p.id().target(), field})
		}
		moved.Patches = append(moved.Patches, p)
		c.draft.patch(p)
	}
	for _, n := range effects.Counts {
		if n.Amount < 0 && c.Amount(n.Name, n.Day) < -n.Amount {
			clashes = append(clashes, touch{n.target(), ""})
		}
		c.draft.counts = merge(c.draft.counts, n)
	}
	if len(clashes) > 0 {
		var later []int
		for _, t := range clashes {
			later = append(later, c.touchedAfter(number, t)...)
		}
		return &InTheWay{inOrder(later)}
	}
	c.queued = append(c.queued, func() { c.apply(moved) })
	return nil
}

func (c *Campaign) touchedAfter(number int, t touch) []int {
	return column[int](c.tx, `SELECT entry FROM touches WHERE campaign = $1 AND target = $2 AND entry > $3
		AND (field = $4 OR field = '' OR $4 = '') ORDER BY entry LIMIT CAST($5 AS BIGINT)`, c.ID, t.target, number, t.field, MostInTheWay)
}

func inOrder(entries []int) []int {
	slices.Sort(entries)
	return slices.Compact(entries)
}
