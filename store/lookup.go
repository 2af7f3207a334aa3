package store

import "encoding/json"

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
		const query = `SELECT data FROM records WHERE campaign = $1 AND kind = $2 AND key = $3`
		c.tx.row(query, c.ID, id.kind, id.key).scan((*[]byte)(&data))
		c.noteRead(id, data)
	}
	c.cached.putRecord(id, data)
	return data
}

// noteRead spares the command a second read of a record.
func (c *Campaign) noteRead(id recordID, data json.RawMessage) {
	if c.read == nil {
		c.read = map[recordID]json.RawMessage{}
	}
	c.read[id] = data
}

func (k Kind[T]) allSaved(c *Campaign) []Record[T] {
	if empty, _ := c.cached.empty.get(k.name); empty {
		return nil
	}
	all := k.query(c, ``)
	if len(all) == 0 {
		c.cached.empty.put(k.name, true)
	}
	return all
}

func (c *Campaign) savedAmount(name string, day int) int {
	id := countID{name, day}
	amount, known := c.cached.counts.get(id)
	if !known {
		c.tx.row(`SELECT amount FROM counts WHERE campaign = $1 AND name = $2 AND day = $3`, c.ID, name, day).scan(&amount)
	}
	c.cached.counts.put(id, amount)
	return amount
}
