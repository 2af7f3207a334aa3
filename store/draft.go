package store

import (
	"encoding/json"
	"errors"
	"slices"
)

// A draft is everything that a command has changed so far, its undos and releases included. None of it is
// in the database until the commit, so every read of a [Campaign] lays the draft over what the database has.
type draft struct {
	// records holds the last patch of each.
	records map[recordID]*Patch
	counts  []Count
	// entries are those that were undone, released or rejected, and the command's own once it is saved.
	entries []Entry
	// bindings holds each channel's campaign, or 0 if it was unbound.
	bindings map[string]int64
	siblings []Listing
	deleted  bool
}

// errUncommitted fails a read that cannot take a draft into account, where it would otherwise give an old answer.
var errUncommitted = errors.New("a whole campaign cannot be read between a change and its commit")

func (c *Campaign) requireUnchanged() {
	if len(c.draft.records)+len(c.draft.counts)+len(c.draft.entries) > 0 {
		c.tx.ok(errUncommitted)
	}
}

func (tx *Tx) requireNoWrites() {
	if len(tx.writes) > 0 {
		tx.ok(errUncommitted)
	}
}

// changesPlaces reports a change to where campaigns are played.
func (d *draft) changesPlaces() bool { return d.deleted || len(d.bindings) > 0 }

func (d *draft) apply(e Effects) {
	for _, p := range e.Patches {
		d.patch(p)
	}
	for _, n := range e.Counts {
		d.counts = merge(d.counts, n)
	}
}

func (d *draft) patch(p Patch) {
	if d.records == nil {
		d.records = map[recordID]*Patch{}
	}
	d.records[p.id()] = &p
}

func (d *draft) hasRecord(id recordID) bool {
	_, has := d.records[id]
	return has
}

// current reads a record as the command has left it.
func (c *Campaign) current(id recordID) json.RawMessage {
	if p, changed := c.draft.records[id]; changed {
		return p.After
	}
	return c.saved(id)
}

// patch changes a record, as part of the command's own entry.
func (c *Campaign) patch(p Patch) {
	c.effects.Patches = append(c.effects.Patches, p)
	c.draft.patch(p)
}

// recordLimit is how many saved records to read so that most are left, whichever of them the draft replaces.
func (d *draft) recordLimit(most int) int { return most + len(d.records) }

// overRecords gives the records that a query would find after the commit, in order of key. wanted is the query's condition.
func (d *draft) overRecords(kind string, saved []storedRecord, wanted func(storedRecord) bool) []storedRecord {
	records := slices.DeleteFunc(slices.Clone(saved), func(r storedRecord) bool { return d.hasRecord(recordID{kind, r.key}) })
	for _, p := range d.records {
		record := storedRecord{key: p.Key, lastDay: p.LastDay, data: p.After}
		if p.Kind == kind && p.After != nil && wanted(record) {
			records = append(records, record)
		}
	}
	slices.SortFunc(records, byKey)
	return records
}

func (d *draft) putEntry(e Entry) {
	d.entries = slices.DeleteFunc(d.entries, func(old Entry) bool { return old.Number == e.Number })
	d.entries = append(d.entries, e)
}

func (d *draft) hasEntry(number int) bool {
	return slices.ContainsFunc(d.entries, func(e Entry) bool { return e.Number == number })
}

// entryLimit is [draft.recordLimit] for entries.
func (d *draft) entryLimit(most int) int { return most + len(d.entries) }

// overEntries gives the entries that a query would find after the commit, in no order. wanted is the query's condition.
func (d *draft) overEntries(saved []Entry, wanted func(Entry) bool) []Entry {
	entries := slices.DeleteFunc(saved, func(e Entry) bool { return d.hasEntry(e.Number) })
	for _, e := range d.entries {
		if wanted(e) {
			entries = append(entries, e)
		}
	}
	return entries
}

func (d *draft) bind(channel string, campaign int64) {
	if d.bindings == nil {
		d.bindings = map[string]int64{}
	}
	d.bindings[channel] = campaign
}

func firstOf[T any](all []T, most int) []T { return all[:min(most, len(all))] }
