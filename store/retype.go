package store

import (
	"encoding/json"
	"fmt"
)

// retyped is a record that was decoded to its own type and encoded again. lastDay is 0 unless it spoils.
type retyped struct {
	data    json.RawMessage
	lastDay int
}

func retypeAs(kind string, data json.RawMessage) (retyped, error) {
	if kinds[kind] == nil || kind == GMs.name {
		return retyped{}, fmt.Errorf("there is no kind of record called %.20q", kind)
	}
	return kinds[kind](data)
}

func retype[T any](data []byte) (retyped, error) {
	var value T
	if err := json.Unmarshal(data, &value); err != nil {
		return retyped{}, err
	}
	data, err := json.Marshal(value)
	return retyped{data, lastDayOf(value)}, err
}

// canonical writes a record as an import would, since an undo may have left its fields in another order.
func canonical(kind string, data json.RawMessage) json.RawMessage {
	record, err := retypeAs(kind, data)
	if err != nil {
		return data // an export must never fail for what it holds
	}
	return record.data
}
