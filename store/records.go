package store

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
)

// A Kind is a sort of record, saved as the JSON of T.
// If T spoils, it has a method GoodUntil() int, which gives its last game day.
type Kind[T any] struct{ name string }

// A Record is a value and the key that it is saved under.
type Record[T any] struct {
	Key   string
	Value T
}

func byKey[T any](a, b Record[T]) int { return cmp.Compare(a.Key, b.Key) }

// kinds reads the JSON of each kind, and writes it back from its type.
var kinds = map[string]func(data []byte) (retyped, error){}

// Define declares a kind. Its name and JSON are part of the stored format.
func Define[T any](name string) Kind[T] {
	if kinds[name] != nil {
		panic("store: two kinds are called " + name)
	}
	kinds[name] = retype[T]
	return Kind[T]{name}
}

// Name is what the kind is called in an export.
func (k Kind[T]) Name() string { return k.name }

func lastDayOf(value any) int {
	if perishable, is := value.(interface{ GoodUntil() int }); is {
		return perishable.GoodUntil()
	}
	return 0
}

type recordID struct{ kind, key string }

// target is what the record is called among touches.
func (id recordID) target() string { return id.kind + "/" + id.key }

// Get reads a record.
func (k Kind[T]) Get(c *Campaign, key string) (value T, found bool) {
	data := c.current(recordID{k.name, key})
	if data == nil {
		return value, false
	}
	found = c.tx.decode(data, &value)
	return value, found
}

// Add makes a record under a key that can never have been used.
func (k Kind[T]) Add(c *Campaign, key string, value T) {
	c.patch(Patch{Kind: k.name, Key: key, After: c.tx.encode(value), LastDay: lastDayOf(value), New: true})
}

// Put makes or replaces a record.
func (k Kind[T]) Put(c *Campaign, key string, value T) {
	before := c.current(recordID{k.name, key})
	c.patch(Patch{Kind: k.name, Key: key, Before: before, After: c.tx.encode(value), LastDay: lastDayOf(value)})
}

// Delete removes a record.
func (k Kind[T]) Delete(c *Campaign, key string) {
	if value, found := k.Get(c, key); found {
		c.patch(Patch{Kind: k.name, Key: key, Before: c.current(recordID{k.name, key}), LastDay: lastDayOf(value)})
	}
}

// All reads every record of a kind that stays small and does not spoil, in order of key.
func (k Kind[T]) All(c *Campaign) []Record[T] {
	return k.withDraft(c, k.decode(c, c.allSaved(k.name)), func(Patch) bool { return true })
}

// Between reads the records with keys from first to last, highest first.
func (k Kind[T]) Between(c *Campaign, first, last string, most int) []Record[T] {
	saved := k.query(c, `AND key >= $3 AND key <= $4 ORDER BY key DESC LIMIT CAST($5 AS BIGINT)`, first, last, c.draft.recordLimit(most))
	records := k.withDraft(c, saved, keyBetween(first, last))
	slices.Reverse(records)
	return firstOf(records, most)
}

// AnyBetween reports whether a record has a key from first to last, without reading it.
func (k Kind[T]) AnyBetween(c *Campaign, first, last string) bool {
	const query = `SELECT key FROM records WHERE campaign = $1 AND kind = $2 AND key >= $3 AND key <= $4 LIMIT CAST($5 AS BIGINT)`
	var saved []Record[T]
	for _, key := range column[string](c.tx, query, c.ID, k.name, first, last, c.draft.recordLimit(1)) {
		saved = append(saved, Record[T]{Key: key})
	}
	return len(k.withDraft(c, saved, keyBetween(first, last))) > 0
}

func keyBetween(first, last string) func(Patch) bool {
	return func(p Patch) bool { return first <= p.Key && p.Key <= last }
}

// Latest reads the records with the highest keys, highest first, among those still good on a day.
func (k Kind[T]) Latest(c *Campaign, day, most int) []Record[T] {
	saved := k.latestOfEachDay(c, day, c.draft.recordLimit(most))
	records := k.withDraft(c, saved, goodOn(day))
	slices.Reverse(records)
	return firstOf(records, most)
}

// latestOfEachDay reads the saved records with the highest keys for each last day from one on.
// The index leads by last day, so that what has spoilt is never read.
func (k Kind[T]) latestOfEachDay(c *Campaign, day, most int) (saved []Record[T]) {
	const clauses = `AND last_day >= $3 AND last_day < $4 ORDER BY last_day DESC, key DESC LIMIT CAST($5 AS BIGINT)`
	for before := math.MaxInt32; ; {
		page := k.query(c, clauses, day, before, most)
		if len(page) < most {
			return append(saved, page...)
		}
		before = lastDayOf(page[most-1].Value)
		if lastDayOf(page[0].Value) != before { // the page's last day had only a part of it, so it gets the next page
			page = slices.DeleteFunc(page, func(r Record[T]) bool { return lastDayOf(r.Value) == before })
			before++
		}
		saved = append(saved, page...)
	}
}

// Soonest reads the records that will spoil soonest, among those still good on a day, in order of key.
func (k Kind[T]) Soonest(c *Campaign, day, most int) []Record[T] {
	saved := k.query(c, `AND last_day >= $3 ORDER BY last_day, key LIMIT CAST($4 AS BIGINT)`, day, c.draft.recordLimit(most))
	records := k.withDraft(c, saved, goodOn(day))
	if len(records) > most {
		slices.SortStableFunc(records, func(a, b Record[T]) int { return cmp.Compare(lastDayOf(a.Value), lastDayOf(b.Value)) })
		records = records[:most]
		slices.SortFunc(records, byKey)
	}
	return records
}

func goodOn(day int) func(Patch) bool {
	return func(p Patch) bool { return p.LastDay >= day }
}

func (k Kind[T]) query(c *Campaign, clauses string, args ...any) []Record[T] {
	return k.decode(c, c.queryRecords(k.name, clauses, args...))
}

// A storedRecord is one that has not been decoded.
type storedRecord = Record[json.RawMessage]

func (c *Campaign) queryRecords(kind, clauses string, args ...any) (records []storedRecord) {
	query := `SELECT key, data FROM records WHERE campaign = $1 AND kind = $2 ` + clauses
	var record storedRecord
	for row := range c.tx.rows(query, append([]any{c.ID, kind}, args...)...) {
		if row.scan(&record.Key, (*[]byte)(&record.Value)) {
			records = append(records, record)
		}
	}
	return records
}

func (k Kind[T]) decode(c *Campaign, stored []storedRecord) []Record[T] {
	records := make([]Record[T], len(stored))
	for i, record := range stored {
		records[i].Key = record.Key
		if !c.tx.decode(record.Value, &records[i].Value) {
			return records[:i]
		}
		c.noteRead(recordID{k.name, record.Key}, record.Value)
	}
	return records
}

// ChangedBy is the last entry that changed or removed a record, or 0.
func (k Kind[T]) ChangedBy(c *Campaign, key string) int {
	return cmp.Or(c.lastToTouch([]touch{{target: recordID{k.name, key}.target()}})...)
}

// EverPut reports whether an applied entry has put a record of the kind, even one that has since been removed.
func (k Kind[T]) EverPut(c *Campaign) bool { return c.anyTouched(k.name) }

// ChangedAfter lists the entries after a position that changed one field of a record, named as in its JSON.
func (k Kind[T]) ChangedAfter(c *Campaign, p Position, key, field string) []int {
	return c.touchedAfter(p, touch{recordID{k.name, key}.target(), "." + field})
}

// In reports whether effects change a record of the kind.
func (k Kind[T]) In(effects Effects) bool {
	return slices.ContainsFunc(effects.Patches, func(p Patch) bool { return p.Kind == k.name })
}

// FieldIn reports whether effects change one field of a record of the kind, named as in its JSON.
func (k Kind[T]) FieldIn(effects Effects, field string) bool {
	changesField := func(p Patch) bool { return p.Kind == k.name && slices.Contains(p.fields(), "."+field) }
	return slices.ContainsFunc(effects.Patches, changesField)
}

// Before lists the records of the kind that effects changed or removed, as they found them.
func (k Kind[T]) Before(c *Campaign, effects Effects) []Record[T] {
	return k.sides(c, effects, func(p Patch) json.RawMessage { return p.Before })
}

// After lists the records of the kind that effects made or changed, as they left them.
func (k Kind[T]) After(c *Campaign, effects Effects) []Record[T] {
	return k.sides(c, effects, func(p Patch) json.RawMessage { return p.After })
}

func (k Kind[T]) sides(c *Campaign, effects Effects, side func(Patch) json.RawMessage) (records []Record[T]) {
	for _, p := range effects.Patches {
		record := Record[T]{Key: p.Key}
		if p.Kind == k.name && side(p) != nil && c.tx.decode(side(p), &record.Value) {
			records = append(records, record)
		}
	}
	return records
}
