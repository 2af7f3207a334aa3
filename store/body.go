package store

import (
	"bytes"
	"database/sql/driver"
	_ "embed"
	"encoding/json"
	"slices"

	"github.com/klauspost/compress/s2"
)

// These hold text that is common in bodies. Stored bodies point into them, so they can never change.
var (
	//go:embed body.dict
	commonText []byte
	// A body points back from its dictionary's end, so text can be added at the start and older bodies still read.
	//
	//go:embed body_v6.dict
	addedText []byte
	// The first release worded its replies differently, and with commonText they would take twice the room.
	//
	//go:embed body_v1.dict
	commonTextV1 []byte

	dictionary   = s2.MakeDictManual(slices.Concat(addedText, commonText), uint16(len(addedText)))
	dictionaryV1 = s2.MakeDict(commonTextV1, nil)
)

// A body is the bulk of an entry, which is stored compressed: its effects on one line, and then its reply.
type body struct{ effects, reply json.RawMessage }

var (
	endOfEffects = []byte("\n")
	// prefixV1 marks a body that needs dictionaryV1. Any other starts with the length of its text, which is never 0.
	prefixV1 = []byte{0}
)

// Value compresses the body. It runs on the writer's goroutine, as the encoder would grow each command's stack by 64 KiB.
func (b body) Value() (driver.Value, error) {
	return compress(b.effects, b.reply), nil
}

func compress(effects, reply []byte) []byte { return compressWith(dictionary, effects, reply) }

func compressWith(dict *s2.Dict, effects, reply []byte) []byte {
	var textRoom, packedRoom [2 << 10]byte // most bodies fit, and then leave no garbage
	text := append(textRoom[:0], effects...)
	text = append(text, endOfEffects...)
	text = append(text, reply...)
	return bytes.Clone(dict.Encode(packedRoom[:], text))
}

// compressV1 makes the body of an entry that the first release wrote.
func compressV1(effects, reply []byte) []byte {
	return slices.Concat(prefixV1, compressWith(dictionaryV1, effects, reply))
}

// Scan decompresses a stored body. Untrusted bytes never reach it: an import is text, and is compressed afresh.
func (b *body) Scan(stored any) (err error) {
	block, _ := stored.([]byte) // anything else is refused as corrupt
	b.effects, b.reply, err = decompress(block)
	return err
}

func decompress(block []byte) (effects, reply []byte, err error) {
	dict := dictionary
	block, isV1 := bytes.CutPrefix(block, prefixV1)
	if isV1 {
		dict = dictionaryV1
	}
	text, err := dict.Decode(nil, block)
	effects, reply, _ = bytes.Cut(text, endOfEffects)
	return effects, reply, err
}
