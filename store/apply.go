package store

import (
	"encoding/json"
	"errors"
	"fmt"
)

// ErrNegative is a change that would leave less than nothing of a count.
var ErrNegative = errors.New("an amount would be negative")

// apply records the statements that put effects in force.
func (c *Campaign) apply(e Effects) {
	for _, p := range e.Patches {
		c.applyPatch(p)
	}
	for _, n := range e.Counts {
		c.applyCount(n)
	}
}

func (c *Campaign) applyPatch(p Patch) {
	id := p.id()
	before, written := c.newRecords[id]
	if !written && (p.Before != nil || !p.New) {
		before = c.saved(id)
	}
	if c.newRecords == nil {
		c.newRecords = map[recordID]json.RawMessage{}
	}
	c.newRecords[id] = p.After
	c.stored += recordBytes(p.Key, p.After) - recordBytes(p.Key, before)
	if p.After == nil {
		c.tx.write(`DELETE FROM records WHERE campaign = $1 AND kind = $2 AND key = $3`, c.ID, p.Kind, p.Key)
		return
	}
	c.tx.write(`INSERT INTO records VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (campaign, key, kind) DO UPDATE SET data = excluded.data`,
		c.ID, p.Kind, p.Key, orNull(int64(p.LastDay)), string(p.After))
}

func (c *Campaign) applyCount(change Count) {
	id := countID{change.Name, change.Day}
	before, written := c.newAmounts[id]
	if !written {
		before = c.savedAmount(id.name, id.day)
	}
	after := before + change.Amount
	if c.newAmounts == nil {
		c.newAmounts = map[countID]int{}
	}
	c.newAmounts[id] = after
	c.stored += countBytes(id.name, after) - countBytes(id.name, before)
	switch {
	case after == 0:
		c.tx.write(`DELETE FROM counts WHERE campaign = $1 AND name = $2 AND day = $3`, c.ID, id.name, id.day)
	case before != 0:
		c.tx.write(`UPDATE counts SET amount = $1 WHERE campaign = $2 AND name = $3 AND day = $4`, after, c.ID, id.name, id.day)
	default:
		c.tx.write(`INSERT INTO counts VALUES ($1, $2, $3, $4)
			ON CONFLICT (campaign, name, day) DO UPDATE SET amount = excluded.amount`, c.ID, id.name, id.day, after)
	}
}

func (c *Campaign) checkAmounts() error {
	for id, amount := range c.newAmounts {
		if amount < 0 {
			return fmt.Errorf("%w: %d of %q on day %d", ErrNegative, amount, id.name, id.day)
		}
	}
	return nil
}

func (c *Campaign) noteTouches(e Entry) {
	for _, t := range e.Effects.touches() {
		c.stored += t.bytes()
		c.tx.write(`INSERT INTO touches VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			c.ID, t.target, e.Position().packed(), t.field, e.Number)
	}
}
