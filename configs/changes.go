package configs

import (
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"huntbot/configs/words"
)

// A Change is one difference between two books. From is empty for an addition, and To for a removal.
type Change struct {
	Path, From, To string

	// keys lead to the smallest thing that a file can set to make the change, and value is that thing.
	keys  []string
	value reflect.Value
}

func (c Change) String() string {
	switch {
	case c.From == "":
		return fmt.Sprintf("%s: added, %s", c.Path, c.To)
	case c.To == "":
		return c.Path + ": taken away"
	}
	return fmt.Sprintf("%s: %s, was %s", c.Path, c.To, c.From)
}

// Bears reports whether the change is at, within or around a dotted path.
func (c Change) Bears(path string) bool {
	return strings.HasPrefix(c.Path+".", path+".") || strings.HasPrefix(path, c.Path+".")
}

// ChangesFrom lists how the book differs from an earlier one.
func (b *Book) ChangesFrom(earlier *Book) []Change {
	return compare(nil, reflect.ValueOf(earlier.Tables), reflect.ValueOf(b.Tables))
}

func compare(keys []string, from, to reflect.Value) (changes []Change) {
	under := func(key string) []string { return append(slices.Clip(keys), key) }
	comparable := from.IsValid() && to.IsValid()
	switch {
	case comparable && reflect.DeepEqual(from.Interface(), to.Interface()):
	case comparable && isRow(to.Type()):
		for field, value := range to.Fields() {
			changes = append(changes, compare(under(keyOf(field)), from.FieldByIndex(field.Index), value)...)
		}
	case comparable && to.Kind() == reflect.Map:
		names := map[string]reflect.Value{}
		for _, name := range append(from.MapKeys(), to.MapKeys()...) {
			names[name.String()] = name
		}
		for _, name := range slices.Sorted(maps.Keys(names)) {
			changes = append(changes, compare(under(name), from.MapIndex(names[name]), to.MapIndex(names[name]))...)
		}
	case comparable && to.Kind() == reflect.Slice && isRow(to.Type().Elem()) && from.Len() == to.Len():
		for i := range to.Len() {
			for _, change := range compare(under(strconv.Itoa(i+1)), from.Index(i), to.Index(i)) {
				change.keys, change.value = keys, to
				changes = append(changes, change)
			}
		}
	default:
		changes = []Change{{Path: strings.Join(keys, "."), From: describe(from), To: describe(to), keys: keys, value: to}}
	}
	return changes
}

func isRow(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && !t.Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

func describe(value reflect.Value) string {
	if !value.IsValid() {
		return ""
	}
	if value.Kind() == reflect.Slice && isRow(value.Type().Elem()) {
		return fmt.Sprintf("%d rows", value.Len())
	}
	node := nodeOf(value)
	node.Style |= yaml.FlowStyle
	return words.Cut(words.Clean(string(dump(node))), 120)
}

// nodeOf writes a value with each row on one line, as the embedded tables do.
func nodeOf(value reflect.Value) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Value: "null"}
	if !value.IsValid() {
		return node
	}
	if err := node.Encode(value.Interface()); err != nil {
		panic(err) // tables hold only what YAML can
	}
	rows := []*yaml.Node{node}
	if value.Kind() == reflect.Slice && isRow(value.Type().Elem()) {
		rows = node.Content
	}
	for _, row := range rows {
		if row.Kind != yaml.ScalarNode {
			row.Style = yaml.FlowStyle
		}
	}
	return node
}

func dump(node *yaml.Node) []byte {
	text, err := yaml.Dump(node, yaml.WithLineWidth(-1), yaml.WithCompactSeqIndent(false))
	if err != nil {
		panic(err) // the nodes are the library's own
	}
	return text
}

// write puts each change into a YAML mapping, keeping its comments.
func write(root *yaml.Node, changes []Change) {
	places := map[*yaml.Node]map[string]*yaml.Node{}
	for _, change := range changes {
		node := root
		for _, key := range change.keys {
			if places[node] == nil {
				places[node] = map[string]*yaml.Node{}
				for pair := range slices.Chunk(node.Content, 2) {
					places[node][pair[0].Value] = pair[1]
				}
			}
			if places[node][key] == nil {
				places[node][key] = &yaml.Node{Kind: yaml.MappingNode}
				node.Content = append(node.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: key}, places[node][key])
			}
			node = places[node][key]
		}
		comment := node.LineComment
		*node = *nodeOf(change.value)
		node.LineComment = comment
	}
}

// FileOver writes the shortest rules file that turns base into this book.
func (b *Book) FileOver(base *Book) []byte {
	root := &yaml.Node{Kind: yaml.MappingNode}
	write(root, b.ChangesFrom(base))
	return dump(root)
}

// File writes the whole book with its comments, ready to edit.
func (b *Book) File() []byte {
	if len(b.House) == 0 {
		return printedText()
	}
	var document yaml.Node
	if err := yaml.Unmarshal(printedText(), &document); err != nil {
		panic(err) // Printed has read the same text
	}
	write(document.Content[0], b.House)
	return dump(&document)
}
