package configs

import (
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"huntbot/configs/words"
)

// longestValue is the most characters in one typed rule: room for the longest printed list.
const longestValue = 2000

// Set changes one house rule of a campaign's kept file, and keeps the others. The key is dotted,
// and the value is what a file would have after it. A refusal is [Mistakes] without lines.
func (b *Book) Set(kept []byte, key, value string) (book *Book, newKept []byte, err error) {
	d, err := b.reopen(string(kept))
	if err != nil {
		return nil, nil, withoutLines(err)
	}
	key = typedKey(key)
	own := &Book{Tables: *d.tables}
	rule, found := own.find(key)
	if rule.typ == nil {
		return nil, nil, own.noRule(key)
	}
	node, err := rule.read(value)
	switch {
	case err != nil:
		return nil, nil, err
	case isRemoval(node) && !found:
		return nil, nil, own.noRule(key)
	}
	for _, key := range slices.Backward(rule.keys) {
		node = mappingOf(nameNode(key), node)
	}
	d.apply(node)
	book, newKept, err = d.adopt()
	return book, newKept, withoutLines(err)
}

// Unset drops the campaign's house rules at or within a dotted key, so that the host's apply again.
func (b *Book) Unset(kept []byte, key string) (book *Book, newKept []byte, err error) {
	d, err := b.reopen(string(kept))
	if err != nil {
		return nil, nil, withoutLines(err)
	}
	key = typedKey(key)
	own := &Book{Tables: *d.tables}
	rule, _ := own.find(key)
	if rule.typ == nil {
		return nil, nil, own.noRule(key)
	}
	isUnset := func(keys []string) bool {
		return slices.EqualFunc(keys[:min(len(keys), len(rule.keys))], rule.keys, foldAlike)
	}
	others := slices.DeleteFunc(slices.Clone(d.keysSet), isUnset)
	list := slices.IndexFunc(d.keysSet, func(keys []string) bool { return isWithin(rule.keys, keys) })
	switch {
	case len(others) < len(d.keysSet):
		rest := newDecoder(b)
		rest.applyKept(own.write(others))
		book, newKept, err = rest.adopt()
		return book, newKept, withoutLines(err)
	case list >= 0 && cellAt(own.cells(), d.keysSet[list]...).Kind() == reflect.Slice:
		return b.unsetInList(kept, rule.keys, d.keysSet[list])
	}
	return nil, nil, mistake("this campaign has no house rule for %s, so there is nothing to reset", dotted(rule.keys))
}

func foldAlike(a, b string) bool { return a == b || words.Fold(a) == words.Fold(b) }

// unsetInList puts the host's value back in a list, which is kept whole until it is all the host's.
func (b *Book) unsetInList(kept []byte, keys, list []string) (*Book, []byte, error) {
	hosts := nodeOf(cellAt(b.cells(), keys...), true)
	book, kept, err := b.Set(kept, dotted(keys), string(dump(hosts)))
	if err != nil || !same(cellAt(book.cells(), list...), cellAt(b.cells(), list...)) {
		return book, kept, err
	}
	return b.Unset(kept, dotted(list))
}

func isWithin(keys, outer []string) bool {
	return len(keys) >= len(outer) && slices.Equal(keys[:len(outer)], outer)
}

func (b *Book) noRule(key string) error {
	own := Book{Tables: b.Tables, House: b.ChangesFrom(Printed())}
	near := own.SuggestKeys(key)
	if key == "" || len(near) == 0 {
		return mistake("there is no rule “%s”; pick one from the suggestions, such as larder.keeps_days", words.Cut(key, 80))
	}
	return mistake("there is no rule “%s”; did you mean %s?", words.Cut(key, 80), near[0])
}

// read parses a typed value apart from its key, so that it can set nothing beyond it. A list may
// leave out its brackets, and a row its braces.
func (r rule) read(typed string) (*yaml.Node, error) {
	if utf8.RuneCountInString(typed) > longestValue {
		return nil, mistake("a value may be at most %d characters; send a longer one in a file", longestValue)
	}
	typed = words.Clean(norm.NFKC.String(typed))
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: typed}
	text := typed
	switch {
	case typed == "":
		return nil, mistake("%s: give a value", dotted(r.keys))
	case strings.EqualFold(typed, "null") && r.isFixed():
		return nil, mistake("%s cannot be taken away; give it a value, or reset it", dotted(r.keys))
	case strings.EqualFold(typed, "null"):
		return scalarOf(reflect.Value{}), nil
	case r.typ.Kind() != reflect.Slice && !hasKeys(r.typ):
		node.Value = strings.Trim(typed, `"'`)
		return node, nil
	case r.typ.Kind() == reflect.Slice && !strings.HasPrefix(typed, "["):
		text = "[" + typed + "]"
	case hasKeys(r.typ) && !strings.HasPrefix(typed, "{"):
		text = "{" + typed + "}"
	}
	if hasKeys(r.typ) {
		text = strings.ReplaceAll(words.JoinThousands(text), ";", ",")
	}
	node, err := parse(spaceAfterColons.Replace(text))
	if err != nil || hasKeys(r.typ) && !strings.Contains(typed, ":") {
		return nil, mistake("%s: “%s” will not do; write it like %s", dotted(r.keys), words.Cut(typed, 40), r.example())
	}
	return node, nil
}

var spaceAfterColons = strings.NewReplacer(":", ": ")

func (r rule) isFixed() bool {
	return r.parent.Kind() == reflect.Struct && !isOptional(r.tag) && r.typ.Kind() != reflect.Slice
}

// example shows the form of a row or list, by its own value or a neighbour's.
func (r rule) example() string {
	example := r.value
	for _, neighbour := range cellsOf(r.parent) {
		if !example.IsValid() {
			example = neighbour
		}
	}
	if !example.IsValid() || example.Kind() == reflect.Map && example.Len() == 0 {
		return "{key: value, key: value}"
	}
	return words.Cut(inline(example), longestInline)
}
