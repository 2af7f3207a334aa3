package store

import (
	"fmt"
	"slices"
)

// InTheWay is why an entry cannot be undone or put in force. Entries is empty if what it was
// built on is simply gone.
type InTheWay struct{ Entries []int }

func (e *InTheWay) Error() string { return fmt.Sprintf("entries %v are in the way", e.Entries) }

const mostInTheWay = 10

// daysPassed is the field that moves the game day.
var daysPassed = touch{Patch{Kind: settingsKind.name}.target(), ".days_passed"}

// Undo takes an entry back when the campaign is saved, unless later ones depend on it.
func (c *Campaign) Undo(e Entry) error {
	if e.State == Applied {
		var later []int
		for _, p := range e.Effects.Patches {
			for _, field := range p.fields() {
				later = append(later, c.touchedAfter(e.Number, touch{p.target(), field})...)
			}
		}
		for _, n := range e.Effects.Counts {
			if n.Amount > 0 && n.isFood() {
				later = append(later, c.touchedAfter(e.Number, touch{n.target(), ""})...)
			}
		}
		if slices.Contains(e.Effects.touches(), daysPassed) {
			later = append(later, column[int](c.tx, `SELECT number FROM entries WHERE campaign = $1 AND number > $2 AND dated
				AND state IN ('applied', 'waiting') ORDER BY number LIMIT $3`, c.ID, e.Number, mostInTheWay)...)
		}
		if err := c.replay(e.Number, e.Effects.reversed(), later); err != nil {
			return err
		}
		for _, t := range e.Effects.touches() {
			c.later(`DELETE FROM touches WHERE campaign = $1 AND target = $2 AND entry = $3`, c.ID, t.target, e.Number)
		}
	}
	c.later(`UPDATE entries SET state = 'undone', pressed = NULL WHERE campaign = $1 AND number = $2`, c.ID, e.Number)
	return nil
}

// Release puts a waiting entry in force, and in the open, when the campaign is saved.
func (c *Campaign) Release(e Entry) error {
	if err := c.replay(e.Number, e.Effects, nil); err != nil {
		return err
	}
	c.queued = append(c.queued, func() { c.noteTouches(e.Number, e.Effects) })
	c.later(`UPDATE entries SET state = 'applied', secret = FALSE WHERE campaign = $1 AND number = $2`, c.ID, e.Number)
	return nil
}

// replay queues an old entry's effects on the campaign as it now is, if they still fit.
func (c *Campaign) replay(number int, effects Effects, later []int) error {
	fits := len(later) == 0
	clash := func(t touch) { fits, later = false, append(later, c.touchedAfter(number, t)...) }
	movesDay := slices.Contains(effects.touches(), daysPassed)
	moved := Effects{Counts: effects.Counts}
	for _, p := range effects.Patches {
		p, clashes := p.onto(c.saved(recordID{p.Kind, p.Key}))
		for _, field := range clashes {
			clash(touch{p.target(), field})
		}
		moved.Patches = append(moved.Patches, p)
	}
	for _, n := range effects.Counts {
		if n.Amount < 0 && c.Amount(n.Name, n.Day) < -n.Amount {
			clash(touch{n.target(), ""})
		} else if n.Name == Fresh && n.Day < c.Settings.Day() && !movesDay {
			clash(daysPassed)
		}
	}
	if !fits {
		slices.Sort(later)
		later = slices.Compact(later)
		return &InTheWay{later[:min(len(later), mostInTheWay)]}
	}
	c.queued = append(c.queued, func() { c.apply(moved) })
	return nil
}

func (c *Campaign) touchedAfter(number int, t touch) []int {
	return column[int](c.tx, `SELECT entry FROM touches WHERE campaign = $1 AND target = $2 AND entry > $3
		AND (field = $4 OR field = '' OR $4 = '') ORDER BY entry LIMIT $5`, c.ID, t.target, number, t.field, mostInTheWay)
}
