package store

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
)

// Effects is everything that one entry changed.
type Effects struct {
	Patches []Patch `json:"patches,omitempty"`
	Counts  []Count `json:"counts,omitempty"`
	// Replaces lists the entries that this one amends. The first so many of its changes take theirs back.
	Replaces  []int  `json:"replaces,omitempty"`
	TakenBack Extent `json:"taken_back,omitzero"`
}

// An Extent is a number of each kind of change.
type Extent struct {
	Patches int `json:"patches,omitempty"`
	Counts  int `json:"counts,omitempty"`
}

// Own leaves out the changes that take back other entries'.
func (e Effects) Own() Effects {
	return Effects{Patches: e.Patches[e.TakenBack.Patches:], Counts: e.Counts[e.TakenBack.Counts:]}
}

// A Patch is a change to one record. Before or After is nil where the record was not there, and
// New marks a key that had never been used.
type Patch struct {
	Kind    string          `json:"kind"`
	Key     string          `json:"key"`
	Before  json.RawMessage `json:"before,omitempty"`
	After   json.RawMessage `json:"after,omitempty"`
	LastDay int             `json:"last_day,omitempty"`
	New     bool            `json:"new,omitempty"`
}

func (p Patch) id() recordID { return recordID{p.Kind, p.Key} }

// Dated reports whether the effects were worked out from the game day.
func (e Effects) Dated() bool {
	makesPerishable := func(p Patch) bool { return p.New && p.LastDay != 0 }
	return slices.ContainsFunc(e.Counts, func(n Count) bool { return n.Day != 0 }) || slices.ContainsFunc(e.Patches, makesPerishable)
}

func (e Effects) reversed() Effects {
	back := Effects{Patches: slices.Clone(e.Patches), Counts: slices.Clone(e.Counts)}
	slices.Reverse(back.Patches)
	for i, p := range back.Patches {
		back.Patches[i].Before, back.Patches[i].After = p.After, p.Before
	}
	for i := range back.Counts {
		back.Counts[i].Amount *= -1
	}
	return back
}

// fields names what the patch changes, as dotted paths; the whole record is "".
func (p Patch) fields() []string {
	if p.Before == nil || p.After == nil {
		return []string{""}
	}
	var fields []string
	mergeJSON("", p.Before, p.Before, p.After, func(field string, _ bool) { fields = append(fields, field) })
	return fields
}

// onto moves the patch onto a record whose other fields may have changed since. It names the
// fields that no longer are as the patch found them.
func (p Patch) onto(current json.RawMessage) (moved Patch, clashes []string) {
	if p.Before == nil || p.After == nil || current == nil {
		if !sameRecord(current, p.Before) {
			clashes = []string{""}
		}
		return p, clashes
	}
	p.After = mergeJSON("", current, p.Before, p.After, func(field string, clash bool) {
		if clash {
			clashes = append(clashes, field)
		}
	})
	return p, clashes
}

// sameRecord pays no heed to the order of fields. A record that is not there is nil.
func sameRecord(a, b json.RawMessage) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return len(Patch{Before: a, After: b}.fields()) == 0
}

// mergeJSON makes in current the changes from before to after, and reports each field changed.
func mergeJSON(path string, current, before, after json.RawMessage, changed func(field string, clash bool)) json.RawMessage {
	if bytes.Equal(before, after) {
		return current
	}
	merged, currentIsObject := asObject(current)
	old, beforeIsObject := asObject(before)
	wanted, afterIsObject := asObject(after)
	if !currentIsObject || !beforeIsObject || !afterIsObject {
		changed(path, !bytes.Equal(current, before))
		return after
	}
	either := maps.Clone(old)
	maps.Copy(either, wanted)
	for key := range either {
		merged[key] = mergeJSON(path+"."+key, merged[key], old[key], wanted[key], changed)
		if merged[key] == nil {
			delete(merged, key)
		}
	}
	data, _ := json.Marshal(merged) // its values have all been read as JSON
	return data
}

// asObject takes a field that is not there for an empty object.
func asObject(data json.RawMessage) (fields object, is bool) {
	fields = object{}
	if data == nil {
		return fields, true
	}
	if data[0] != '{' {
		return nil, false
	}
	err := json.Unmarshal(data, &fields)
	return fields, err == nil
}
