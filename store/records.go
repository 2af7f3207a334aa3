package store

import (
	"cmp"
	"encoding/json"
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
	return k.decode(c, c.draft.overRecords(k.name, c.allSaved(k.name), func(storedRecord) bool { return true }))
}

// Between reads the records with keys from first to last, highest first.
func (k Kind[T]) Between(c *Campaign, first, last string, most int) []Record[T] {
	return k.decode(c, c.between(k.name, first, last, most))
}

// AnyBetween reports whether a record has a key from first to last.
func (k Kind[T]) AnyBetween(c *Campaign, first, last string) bool {
	return len(c.between(k.name, first, last, 1)) > 0
}

// Latest reads the records with the highest keys, highest first, among those still good on a day.
func (k Kind[T]) Latest(c *Campaign, day, most int) []Record[T] {
	return k.decode(c, c.latest(k.name, day, most))
}

// Soonest reads the records that will spoil soonest, among those still good on a day, in order of key.
func (k Kind[T]) Soonest(c *Campaign, day, most int) []Record[T] {
	return k.decode(c, c.soonest(k.name, day, most))
}

func (k Kind[T]) decode(c *Campaign, stored []storedRecord) []Record[T] {
	records := make([]Record[T], len(stored))
	for i, record := range stored {
		records[i].Key = record.key
		if !c.tx.decode(record.data, &records[i].Value) {
			return records[:i]
		}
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
		if p.Kind != k.name || side(p) == nil {
			continue
		}
		record := Record[T]{Key: p.Key}
		if c.tx.decode(side(p), &record.Value) {
			records = append(records, record)
		}
	}
	return records
}
