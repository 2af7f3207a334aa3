package store

import (
	"encoding/json"
	"slices"
)

// These reads, with those of people, are the ones that an update can answer from its memory.

type countID struct {
	name string
	day  int
}

// saved reads a record's JSON, or nil if it is not there.
func (c *Campaign) saved(id recordID) json.RawMessage {
	data, known := c.read[id]
	if known {
		return data
	}
	data, known = c.cached.records.get(id)
	if !known {
		c.tx.row(`SELECT data FROM records WHERE campaign = $1 AND kind = $2 AND key = $3`, c.ID, id.kind, id.key).scan((*[]byte)(&data))
	}
	c.cached.putRecord(id, data)
	return c.remember(id, data)
}

// All reads every record of a kind that stays small.
func (k Kind[T]) All(c *Campaign) []Record[T] {
	if empty, _ := c.cached.empty.get(k.name); empty {
		return nil
	}
	all := slices.Collect(k.query(c, `ORDER BY key`))
	if len(all) == 0 {
		c.cached.empty.put(k.name, true)
	}
	return all
}

// Amount reads one saved count.
func (c *Campaign) Amount(name string, day int) int {
	id := countID{name, day}
	amount, known := c.cached.counts.get(id)
	if !known {
		c.tx.row(`SELECT amount FROM counts WHERE campaign = $1 AND name = $2 AND day = $3`, c.ID, name, day).scan(&amount)
	}
	c.cached.counts.put(id, amount)
	return amount
}
