package store

import "encoding/json"

// A draft is everything that a command has changed so far, its undos and releases included. It is
// laid over what is read, so that a command sees its own writes.
type draft struct {
	// records holds nil for one that was removed.
	records map[recordID]json.RawMessage
	counts  []Count
	// entries are those that were undone, released or rejected.
	entries map[int]Entry
}

func (d *draft) restate(e Entry) {
	if d.entries == nil {
		d.entries = map[int]Entry{}
	}
	d.entries[e.Number] = e
}

// stateOf gives a saved entry as the command has left it.
func (d *draft) stateOf(saved Entry) Entry {
	if restated, has := d.entries[saved.Number]; has {
		return restated
	}
	return saved
}

func (d *draft) patch(p Patch) {
	if d.records == nil {
		d.records = map[recordID]json.RawMessage{}
	}
	d.records[p.id()] = p.After
}

// current reads a record as the command has left it.
func (c *Campaign) current(id recordID) json.RawMessage {
	if data, changed := c.draft.records[id]; changed {
		return data
	}
	return c.saved(id)
}

// patch changes a record, as part of the command's own entry.
func (c *Campaign) patch(p Patch) {
	c.effects.Patches = append(c.effects.Patches, p)
	c.draft.patch(p)
}
