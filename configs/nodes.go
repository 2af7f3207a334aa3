package configs

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

func scalarOf(value reflect.Value) *yaml.Node {
	switch {
	case isNothing(value):
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Value: "null"}
	case value.Kind() == reflect.String:
		return nameNode(value.String())
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: scalarText(value)}
}

func isNothing(value reflect.Value) bool {
	return !value.IsValid() || value.Kind() == reflect.String && value.Len() == 0
}

func scalarText(value reflect.Value) string {
	switch {
	case isNothing(value):
		return "null"
	case value.Kind() == reflect.String:
		return value.String()
	}
	return fmt.Sprint(value.Interface())
}

// nameNode quotes a name that would be read as a dotted key, or as taking something away.
func nameNode(name string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: name}
	if strings.Contains(name, ".") || name == "~" || name == "<<" || strings.EqualFold(name, "null") {
		node.Style = yaml.SingleQuotedStyle
	}
	return node
}

// nodeOf writes a value with each row on one line, as the embedded tables do. In full, it writes
// the empty optional cells too, so that they override the host's.
func nodeOf(value reflect.Value, inFull bool) *yaml.Node {
	if !value.IsValid() || !hasKeys(value.Type()) && value.Kind() != reflect.Slice {
		return scalarOf(value)
	}
	node := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
	if value.Kind() != reflect.Slice {
		for key, cell := range cellsOf(value) {
			if inFull || !isLeftOut(value, key) {
				node.Content = append(node.Content, nameNode(key), nodeOf(cell, inFull))
			}
		}
		return node
	}
	node.Kind = yaml.SequenceNode
	if isListOfRows(value.Type()) {
		node.Style = 0
	}
	for _, item := range value.Seq2() {
		node.Content = append(node.Content, nodeOf(item, false)) // a list is replaced whole
	}
	return node
}

// dump writes a long mapping an entry at a time, since the library holds all that one call has written, at 400 bytes an item.
func dump(node *yaml.Node) []byte {
	if !isLongMapping(node) {
		return dumpWhole(node)
	}
	var text []byte
	for entry := range slices.Chunk(node.Content, 2) {
		if !isLongMapping(entry[1]) {
			text = append(text, dumpWhole(mappingOf(entry...))...)
			continue
		}
		text = append(text, dumpWhole(mappingOf(entry[0], &yaml.Node{Kind: yaml.ScalarNode}))...)
		for line := range bytes.Lines(dump(entry[1])) {
			text = append(text, "  "...)
			text = append(text, line...)
		}
	}
	return text
}

func isLongMapping(node *yaml.Node) bool {
	const long = 16 << 10
	return node.Kind == yaml.MappingNode && node.Style == 0 && writtenSize(node) > long
}

func dumpWhole(node *yaml.Node) []byte {
	text, err := yaml.Dump(node, yaml.WithLineWidth(-1), yaml.WithCompactSeqIndent(false))
	if err != nil {
		panic(err) // tables hold only what YAML can
	}
	return text
}

// writtenSize is the most bytes that a node takes in a file. It costs far less than writing it.
func writtenSize(node *yaml.Node) int {
	const gap = len(", ")
	const quotes = len("''")
	const indentAndBraces = 10
	const longestEscape = len(`\U0001F600`)
	size := gap
	if node.Kind == yaml.MappingNode {
		size += indentAndBraces
	}
	if node.Kind == yaml.SequenceNode || strings.ContainsFunc(node.Value, func(r rune) bool { return !unicode.IsLetter(r) }) {
		size += quotes
	}
	for _, r := range node.Value {
		switch {
		case r > 0xffff || !unicode.IsPrint(r):
			size += longestEscape
		case r == '\'' || r == '"' || r == '\\':
			size += 2
		default:
			size += utf8.RuneLen(r)
		}
	}
	for _, inner := range node.Content {
		size += writtenSize(inner)
	}
	return size
}
