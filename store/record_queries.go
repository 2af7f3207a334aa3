package store

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
)

// A storedRecord is one that has not been decoded. Its last day is 0 if it does not spoil.
type storedRecord struct {
	key     string
	lastDay int
	data    json.RawMessage
}

func byKey(a, b storedRecord) int { return cmp.Compare(a.key, b.key) }

func (c *Campaign) queryRecords(kind, clauses string, args ...any) (records []storedRecord) {
	query := `SELECT key, COALESCE(last_day, 0), data FROM records WHERE campaign = $1 AND kind = $2 ` + clauses
	var record storedRecord
	for row := range c.tx.rows(query, append([]any{c.ID, kind}, args...)...) {
		if row.scan(&record.key, &record.lastDay, (*[]byte)(&record.data)) {
			c.noteRead(recordID{kind, record.key}, record.data)
			records = append(records, record)
		}
	}
	return records
}

func (c *Campaign) between(kind, first, last string, most int) []storedRecord {
	const clauses = `AND key >= $3 AND key <= $4 ORDER BY key DESC LIMIT CAST($5 AS BIGINT)`
	saved := c.queryRecords(kind, clauses, first, last, c.draft.recordLimit(most))
	records := c.draft.overRecords(kind, saved, func(r storedRecord) bool { return first <= r.key && r.key <= last })
	slices.Reverse(records)
	return firstOf(records, most)
}

func (c *Campaign) latest(kind string, day, most int) []storedRecord {
	saved := c.latestOfEachDay(kind, day, c.draft.recordLimit(most))
	records := c.draft.overRecords(kind, saved, goodOn(day))
	slices.Reverse(records)
	return firstOf(records, most)
}

// latestOfEachDay reads the saved records with the highest keys for each last day from one on.
// The index leads by last day, so that what has spoilt is never read.
func (c *Campaign) latestOfEachDay(kind string, day, most int) (saved []storedRecord) {
	const clauses = `AND last_day >= $3 AND last_day < $4 ORDER BY last_day DESC, key DESC LIMIT CAST($5 AS BIGINT)`
	for before := math.MaxInt32; ; {
		page := c.queryRecords(kind, clauses, day, before, most)
		if len(page) < most {
			return append(saved, page...)
		}
		before = page[most-1].lastDay
		if page[0].lastDay != before { // the page's last day had only a part of it, so it gets the next page
			page = slices.DeleteFunc(page, func(r storedRecord) bool { return r.lastDay == before })
			before++
		}
		saved = append(saved, page...)
	}
}

func (c *Campaign) soonest(kind string, day, most int) []storedRecord {
	const clauses = `AND last_day >= $3 ORDER BY last_day, key LIMIT CAST($4 AS BIGINT)`
	saved := c.queryRecords(kind, clauses, day, c.draft.recordLimit(most))
	records := c.draft.overRecords(kind, saved, goodOn(day))
	if len(records) > most {
		slices.SortFunc(records, func(a, b storedRecord) int { return cmp.Or(cmp.Compare(a.lastDay, b.lastDay), byKey(a, b)) })
		records = records[:most]
		slices.SortFunc(records, byKey)
	}
	return records
}

func goodOn(day int) func(storedRecord) bool {
	return func(r storedRecord) bool { return r.lastDay >= day }
}
