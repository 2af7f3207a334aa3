package configs

import (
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
	case !value.IsValid() || value.Kind() == reflect.String && value.Len() == 0:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Value: "null"}
	case value.Kind() == reflect.String:
		return nameNode(value.String())
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value.Interface())}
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
// the empty optional cells too, so that nothing shows through from beneath.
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

func dump(node *yaml.Node) []byte {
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

// A writer puts a book's cells into a YAML mapping, keeping its comments.
type writer struct {
	book   *Book
	root   *yaml.Node
	places map[*yaml.Node]map[string]*yaml.Node
	// whole holds the values already written, and so everything within them.
	whole map[*yaml.Node]bool
}

func (b *Book) writer(root *yaml.Node) *writer {
	return &writer{book: b, root: root, places: map[*yaml.Node]map[string]*yaml.Node{}, whole: map[*yaml.Node]bool{}}
}

// put writes what the book has at keys, or the whole list or the removal that they lie within.
func (w *writer) put(keys []string, inFull bool) {
	node := w.root
	value := w.book.cells()
	for _, key := range keys {
		if !value.IsValid() || value.Kind() == reflect.Slice {
			break
		}
		if value.Kind() == reflect.Struct && len(node.Content) == 0 && len(keys) > 2 && !hasKeys(cellAt(value, key).Type()) {
			node.Style = yaml.FlowStyle
		}
		node = w.place(node, key)
		value = cellAt(value, key)
		if w.whole[node] {
			return
		}
	}
	comment := node.LineComment
	*node = *nodeOf(value, inFull)
	node.LineComment = comment
	w.whole[node] = true
}

func (w *writer) place(mapping *yaml.Node, key string) *yaml.Node {
	if w.places[mapping] == nil {
		w.places[mapping] = map[string]*yaml.Node{}
		for pair := range slices.Chunk(mapping.Content, 2) {
			w.places[mapping][pair[0].Value] = pair[1]
		}
	}
	if w.places[mapping][key] == nil {
		w.places[mapping][key] = mappingOf()
		mapping.Content = append(mapping.Content, nameNode(key), w.places[mapping][key])
	}
	return w.places[mapping][key]
}

// differences lists the keys at which the book differs from another.
func (b *Book) differences(other *Book) (all [][]string) {
	compare(nil, other.cells(), b.cells(), func(keys []string, _, _ reflect.Value) { all = append(all, keys) })
	return all
}

// FileOver writes the shortest rules file that turns base into this book.
func (b *Book) FileOver(base *Book) []byte {
	w := b.writer(mappingOf())
	for _, keys := range b.differences(base) {
		w.put(keys, cellAt(Printed().cells(), keys...).IsValid())
	}
	return dump(w.root)
}

// fitsInAFile reports that the book can be handed out with its comments, sent back, and kept.
func (b *Book) fitsInAFile() bool {
	return writtenSize(nodeOf(b.cells(), true))+len(printedText()) <= LargestRulesFile
}

// File writes the whole book with its comments, ready to edit. Laid over the book's host, it gives the same rules.
func (b *Book) File() []byte {
	if b.host == nil {
		return []byte(printedText())
	}
	if !b.fitsInAFile() {
		return b.ownRules()
	}
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(printedText()), &document); err != nil {
		panic(err) // Printed has read the same text
	}
	w := b.writer(document.Content[0])
	for _, keys := range append(b.differences(Printed()), b.differences(b.host)...) {
		// Where a row lies beneath this one, its empty cells must be said.
		w.put(keys, cellAt(Printed().cells(), keys...).IsValid() || cellAt(b.host.cells(), keys...).IsValid())
	}
	for book := b; book != nil; book = book.host {
		for _, keys := range book.removed {
			if !cellAt(b.cells(), keys...).IsValid() {
				w.put(keys, false)
			}
		}
	}
	if len(w.whole) == 0 {
		return []byte(printedText())
	}
	return dump(&document)
}

// ownRules is the file for a book that is too long to hand out whole.
func (b *Book) ownRules() []byte {
	root := b.keep(slices.Concat(b.differences(b.host), b.removed))
	root.HeadComment = "Only the house rules: all the rules in force would not fit in one file."
	return dump(root)
}
