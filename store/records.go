package store

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	"encoding/json"

	"huntbot/rules"
)

// A Kind is a sort of record, saved as the JSON of T. T may have these methods:
//
//	Check() error   // is called on a record that comes from an import
//	GoodUntil() int // is the last game day of something that spoils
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

func lastDayOf(value any) int {
	if perishable, is := value.(interface{ GoodUntil() int }); is {
		return perishable.GoodUntil()
	}
	return 0
}

// A GM is a person or a role named to run a campaign. GMs belong to a server, and are not exported.
type GM struct {
	Person int    `json:"person,omitempty"`
	Role   string `json:"role,omitempty"`
	Name   string `json:"name,omitempty"`
}

// Key is what the GM is saved under.
func (gm GM) Key() string { return strconv.Itoa(gm.Person) + "/" + gm.Role }

// GMs holds a campaign's named GMs.
var GMs = Define[GM]("gm")

type recordID struct{ kind, key string }

func (c *Campaign) remember(id recordID, data []byte) json.RawMessage {
	if c.read == nil {
		c.read = map[recordID]json.RawMessage{}
	}
	c.read[id] = data
	return data
}

// Get reads a record as it was when the campaign was opened.
func (k Kind[T]) Get(c *Campaign, key string) (value T, found bool) {
	data := c.saved(recordID{k.name, key})
	return value, data != nil && c.tx.ok(json.Unmarshal(data, &value))
}

// Add makes a record under a key that can never have been used.
func (k Kind[T]) Add(c *Campaign, key string, value T) {
	c.effects.Patches = append(c.effects.Patches, Patch{Kind: k.name, Key: key, After: c.encode(value), LastDay: lastDayOf(value), New: true})
}

// Put makes or replaces a record, once for each key in a command.
func (k Kind[T]) Put(c *Campaign, key string, value T) {
	c.effects.Patches = append(c.effects.Patches, Patch{Kind: k.name, Key: key, Before: c.saved(recordID{k.name, key}), After: c.encode(value), LastDay: lastDayOf(value)})
}

// Delete removes a record.
func (k Kind[T]) Delete(c *Campaign, key string) {
	if value, found := k.Get(c, key); found {
		c.effects.Patches = append(c.effects.Patches, Patch{Kind: k.name, Key: key, Before: c.saved(recordID{k.name, key}), LastDay: lastDayOf(value)})
	}
}

func (c *Campaign) encode(value any) json.RawMessage {
	data, err := json.Marshal(value)
	c.tx.ok(err)
	return data
}

// Count is how many records of the kind there are.
func (k Kind[T]) Count(c *Campaign) (n int) {
	c.tx.row(`SELECT COUNT(*) FROM records WHERE campaign = $1 AND kind = $2`, c.ID, k.name).scan(&n)
	return n
}

// Between iterates over the records with keys from first to last, highest first. The loop's body
// must not use the campaign.
func (k Kind[T]) Between(c *Campaign, first, last string, most int) iter.Seq[Record[T]] {
	return k.query(c, `AND key >= $3 AND key <= $4 ORDER BY key DESC LIMIT $5`, first, last, most)
}

// Unspoilt reads the records with the highest keys, highest first, among those still good today.
func (k Kind[T]) Unspoilt(c *Campaign, most int) (latest []Record[T]) {
	// The index leads by last day, so that what has spoilt is never read. Each pass reads on from
	// a shorter-lived day, which may hold a later kill if climates keep meat differently.
	for before := rules.Endless + 1; ; {
		page := slices.Collect(k.query(c, `AND last_day >= $3 AND last_day < $4 ORDER BY last_day DESC, key DESC LIMIT $5`, c.Settings.Day(), before, most))
		if latest = append(latest, page...); len(page) < most {
			break
		}
		before = lastDayOf(page[most-1].Value)
	}
	slices.SortFunc(latest, func(a, b Record[T]) int { return cmp.Compare(b.Key, a.Key) })
	return latest[:min(most, len(latest))]
}

func (k Kind[T]) query(c *Campaign, clauses string, args ...any) iter.Seq[Record[T]] {
	return func(yield func(Record[T]) bool) {
		for row := range c.tx.rows(`SELECT key, data FROM records WHERE campaign = $1 AND kind = $2 `+clauses, append([]any{c.ID, k.name}, args...)...) {
			var record Record[T]
			var data []byte
			if !row.scan(&record.Key, &data) || !c.tx.ok(json.Unmarshal(c.remember(recordID{k.name, record.Key}, data), &record.Value)) || !yield(record) {
				return
			}
		}
	}
}

// ChangedBy is the last entry that changed or removed a record, or 0.
func (k Kind[T]) ChangedBy(c *Campaign, key string) (entry int) {
	c.tx.row(`SELECT entry FROM touches WHERE campaign = $1 AND target = $2 ORDER BY entry DESC LIMIT 1`, c.ID, Patch{Kind: k.name, Key: key}.target()).scan(&entry)
	return entry
}

// In reports whether effects change a record of the kind.
func (k Kind[T]) In(effects Effects) bool {
	return slices.ContainsFunc(effects.Patches, func(p Patch) bool { return p.Kind == k.name })
}

// RestoredBy reports whether undoing effects would bring back a record of the kind.
func (k Kind[T]) RestoredBy(effects Effects) bool {
	return slices.ContainsFunc(effects.Patches, func(p Patch) bool { return p.Kind == k.name && p.After == nil })
}
