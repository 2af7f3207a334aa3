package configs

import (
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"
)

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

// fitsInAFile reports that the book can be handed out with its comments, sent back, and kept.
func (b *Book) fitsInAFile() bool {
	return writtenSize(nodeOf(b.cells(), true))+len(printedText()) <= LargestRulesFile
}

// File writes the whole book with its comments, ready to edit. Laid over the book's host, it gives the same rules.
func (b *Book) File() []byte {
	if b.host == nil {
		return []byte(printedText())
	}
	b = b.withoutLostGame()
	if !b.fitsInAFile() {
		return b.ownRules()
	}
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(printedText()), &document); err != nil {
		panic(err) // Printed has read the same text
	}
	w := b.writer(document.Content[0])
	for _, keys := range append(b.differences(Printed()), b.differences(b.host)...) {
		// A row that replaces a printed one, or the host's, must spell out its empty cells.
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
	return append([]byte(document.HeadComment+"\n\n"), dump(w.root)...)
}

// ownRules is the file for a book that is too long to hand out whole.
func (b *Book) ownRules() []byte {
	const heading = "# Only the house rules: all the rules in force would not fit in one file.\n"
	return append([]byte(heading), dump(b.keep(slices.Concat(b.differences(b.host), b.removed)))...)
}
