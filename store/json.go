package store

import (
	"encoding/json"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// lenient reads what encoding/json does, in about half the time.
var lenient = jsonv2.JoinOptions(
	jsonv2.MatchCaseInsensitiveNames(true), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// decode reads stored JSON, and reports whether it could.
func (tx *Tx) decode(data []byte, into any) bool {
	return tx.ok(jsonv2.Unmarshal(data, into, lenient))
}

// ReadReply decodes what the command layer stored.
func (e *Entry) ReadReply(into any) error { return jsonv2.Unmarshal(e.Reply, into, lenient) }

func (tx *Tx) encode(value any) json.RawMessage {
	data, err := json.Marshal(value)
	tx.ok(err)
	return data
}

// An object is JSON of which only some fields matter here.
type object map[string]json.RawMessage
