package configs

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"huntbot/configs/words"
)

// A pair is everything that a mapping says under one key.
type pair struct {
	key   string
	line  int
	value *yaml.Node
}

func mappingOf(content ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Content: content}
}

// pairs reads a mapping for a parent of type t, splitting dotted keys and gathering those that start alike.
func (d *decoder) pairs(node *yaml.Node, t reflect.Type, at place, keyFor func(*yaml.Node) (key, problem string)) []*pair {
	var pairs []*pair
	seen := map[string]*pair{}
	for written := range slices.Chunk(node.Content, 2) {
		typed, value := splitDottedKey(written[0], written[1], t)
		key, problem := keyFor(typed)
		earlier := seen[key]
		switch {
		case d.hasEnoughMistakes():
			return nil
		case problem != "":
			d.report(at.on(typed.Line), problem)
		case len(pairs) > 2*maxEntries:
			d.report(at.on(typed.Line), tooManyEntries)
			return nil
		case earlier == nil:
			own := *value
			own.Content = slices.Clip(own.Content)
			seen[key] = &pair{key, typed.Line, &own}
			pairs = append(pairs, seen[key])
		case earlier.value.Kind == yaml.MappingNode && value.Kind == yaml.MappingNode:
			earlier.value.Content = append(earlier.value.Content, value.Content...)
		case isNull(earlier.value) && !isRemoval(earlier.value) && value.Kind == yaml.MappingNode:
			earlier.value = mappingOf(slices.Clip(value.Content)...)
		default:
			d.report(at.under(key, typed.Line), fmt.Sprintf("this was already set on line %d; keep one", earlier.line))
		}
	}
	return pairs
}

// splitDottedKey turns “a.b: value” into “a: {b: value}”. A name in quotes is taken whole.
func splitDottedKey(key, value *yaml.Node, parent reflect.Type) (*yaml.Node, *yaml.Node) {
	isQuoted := key.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
	if !strings.Contains(key.Value, ".") || isQuoted && parent.Kind() == reflect.Map {
		return key, value
	}
	first, rest, found := cutKey(textOf(key), parent)
	if !found {
		return key, value
	}
	part := func(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text, Line: key.Line} }
	return part(first), mappingOf(part(rest), value)
}

// cutKey parts a dotted key. A name may have dots of its own, so it ends only where a key of its row follows.
func cutKey(typed string, parent reflect.Type) (first, rest string, found bool) {
	if parent.Kind() != reflect.Map || parent.Elem().Kind() == reflect.Map {
		return strings.Cut(typed, ".")
	}
	if !isRow(entryType(parent)) {
		return typed, "", false
	}
	const maxDots = 4
	end := 0
	for range maxDots {
		dot := strings.Index(typed[end:], ".")
		if dot < 0 {
			break
		}
		end += dot + 1
		next, _, _ := strings.Cut(typed[end:], ".")
		if _, isKey := words.Match(words.Cut(next, words.LongestName), rowOf(entryType(parent)).keys); isKey {
			return typed[:end-1], typed[end:], true
		}
	}
	return typed, "", false
}
