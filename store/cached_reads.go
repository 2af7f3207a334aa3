package store

import "encoding/json"

// These reads, with those of people, are the ones that an update can answer from the cache.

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
	if data, known := c.cached.recordOfKind(id); known {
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

// noteRead keeps a record for the rest of the command, which the cache might not.
func (c *Campaign) noteRead(id recordID, data json.RawMessage) {
	if c.read == nil {
		c.read = map[recordID]json.RawMessage{}
	}
	c.read[id] = data
}

func (c *Campaign) allSaved(kind string) []storedRecord {
	all, known := c.cached.kinds.get(kind)
	if !known {
		all = c.queryRecords(kind, `AND last_day IS NULL`)
		c.cached.putKind(kind, all)
	}
	return all
}

func (c *Campaign) savedAmount(name string, day int) int {
	if all, known := c.cached.seriesFrom(name, day); known {
		return all.on(day)
	}
	id := countID{name, day}
	amount, known := c.cached.counts.get(id)
	if !known {
		c.tx.row(`SELECT amount FROM counts WHERE campaign = $1 AND name = $2 AND day = $3`, c.ID, name, day).scan(&amount)
	}
	c.cached.counts.put(id, amount)
	return amount
}

// savedCounts reads the counts under a name from a day on. It may give earlier ones too.
func (c *Campaign) savedCounts(name string, first int) []Count {
	all, known := c.cached.seriesFrom(name, first)
	if !known {
		all.first = first
		all.counts = c.queryCounts(`name = $2 AND day >= $3 ORDER BY day LIMIT CAST($4 AS BIGINT)`, name, first, mostCountsRead)
	}
	c.cached.putSeries(name, all)
	return all.counts
}
