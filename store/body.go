package store

import (
	"bytes"
	"database/sql/driver"
	_ "embed"
	"encoding/json"
	"slices"

	"github.com/klauspost/compress/s2"
)

// commonText is what bodies often hold. Stored bodies point into it, so it can never change.
//
//go:embed body.dict
var commonText []byte

var dictionary = s2.MakeDict(commonText, nil)

// A body is the bulk of an entry, which is stored compressed: its effects on one line, and then its reply.
type body struct{ effects, reply json.RawMessage }

var endOfEffects = []byte("\n")

// Value compresses the body. That waits for the writer, as the encoder would grow each command's stack by 64 KiB.
func (b body) Value() (driver.Value, error) {
	return packBody(b.effects, b.reply), nil
}

func packBody(effects, reply []byte) []byte {
	return dictionary.Encode(nil, slices.Concat(effects, endOfEffects, reply))
}

// Scan unpacks what Value made. No other bytes come here: an import is text, and is compressed afresh.
func (b *body) Scan(stored any) error {
	packed, _ := stored.([]byte) // anything else is refused as corrupt
	text, err := dictionary.Decode(nil, packed)
	b.effects, b.reply, _ = bytes.Cut(text, endOfEffects)
	return err
}
