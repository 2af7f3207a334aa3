package store

import (
	"fmt"
	"slices"
)

// InTheWay is why an entry cannot be undone or released. Entries is empty if what it was built on is simply gone.
type InTheWay struct{ Entries []int }

func (e *InTheWay) Error() string { return fmt.Sprintf("entries %v are in the way", e.Entries) }

// MostInTheWay is the most later entries that one question lists.
const MostInTheWay = 250

// BuiltOn lists the later entries that changed what an applied entry changed, or drew on what it added.
func (c *Campaign) BuiltOn(e Entry) (later []int) {
	for _, p := range e.Effects.Patches {
		for _, field := range p.fields() {
			later = append(later, c.touchedAfter(e.Position(), touch{p.id().target(), field})...)
		}
	}
	for _, n := range e.Effects.Counts {
		if n.Amount > 0 && n.pooled() {
			later = append(later, c.touchedAfter(e.Position(), touch{n.target(), ""})...)
		}
	}
	return distinct(later)
}

// Undo takes an entry back. Whatever is [Campaign.BuiltOn] it must have been undone first.
// After an error, the command must not be saved.
func (c *Campaign) Undo(e Entry) error {
	if e.State == Applied {
		back := e.Effects.reversed()
		// In a log from before releases had positions, the draw can stand before the entry that supplied it.
		if overdrawn := c.overdrawn(back); len(overdrawn) > 0 {
			return &InTheWay{c.lastToTouch(overdrawn)}
		}
		c.replay(back)
		for _, t := range e.Effects.touches() {
			c.stored -= t.bytes()
			c.queue(`DELETE FROM touches WHERE campaign = $1 AND target = $2 AND place = $3`, c.ID, t.target, e.Position().packed())
		}
	}
	c.retire(e, Undone)
	c.bringBack(e.Effects.Replaces)
	return nil
}

// Reject drops a waiting entry.
func (c *Campaign) Reject(e Entry) { c.retire(e, Rejected) }

// retire also frees the button that the entry spent.
func (c *Campaign) retire(e Entry, state State) {
	e.State = state
	e.Pressed = ""
	c.restate(e)
}

// Release applies a waiting entry and makes it public, if what it changes is still as it found it. It then stands last
// in the history. After an error, the command must not be saved.
func (c *Campaign) Release(e Entry) (Entry, error) {
	if clashes := slices.Concat(c.outdated(e.Effects), c.overdrawn(e.Effects)); len(clashes) > 0 {
		var later []int
		for _, t := range clashes {
			later = append(later, c.touchedAfter(e.Position(), t)...)
		}
		return e, &InTheWay{distinct(later)}
	}
	c.replay(e.Effects)
	c.released = c.nextRelease()
	e.State = Applied
	e.Secret = false
	e.Released = c.released
	c.restate(e)
	c.queued = append(c.queued, func() { c.noteTouches(e) })
	return e, nil
}

// restate saves the parts of an entry that can change.
func (c *Campaign) restate(e Entry) {
	c.draft.putEntry(e)
	c.queue(`UPDATE entries SET state = $3, secret = $4, pressed = $5, released = $6 WHERE campaign = $1 AND number = $2`,
		c.ID, e.Number, string(e.State), e.Secret, orNull(e.Pressed), e.Released.nullable())
}

// outdated lists the fields that are no longer as the effects found them.
func (c *Campaign) outdated(effects Effects) (clashes []touch) {
	patched := map[recordID]Patch{}
	for _, p := range effects.Patches {
		current := c.current(p.id())
		if earlier, has := patched[p.id()]; has {
			current = earlier.After
		}
		moved, fields := p.onto(current)
		patched[p.id()] = moved
		for _, field := range fields {
			clashes = append(clashes, touch{p.id().target(), field})
		}
	}
	return clashes
}

// overdrawn lists the counts that have less than the effects take.
func (c *Campaign) overdrawn(effects Effects) (clashes []touch) {
	var net []Count // an amendment may take what it has just given back
	for _, n := range effects.Counts {
		net = merge(net, n)
	}
	for _, n := range net {
		if n.Amount < 0 && c.Amount(n.Name, n.Day) < -n.Amount {
			clashes = append(clashes, touch{n.target(), ""})
		}
	}
	return clashes
}

// replay makes an old entry's changes on the campaign as it now is. A record that has been erased stays so.
func (c *Campaign) replay(effects Effects) {
	moved := Effects{Counts: effects.Counts}
	for _, p := range effects.Patches {
		current := c.current(p.id())
		if current == nil && p.Before != nil {
			continue
		}
		p, _ = p.onto(current)
		moved.Patches = append(moved.Patches, p)
		c.draft.patch(p)
	}
	c.draft.apply(Effects{Counts: effects.Counts})
	c.queued = append(c.queued, func() { c.apply(moved) })
}
