package configs

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// list replaces a list, or sets some of its items by number, as in wsg.game.3.size.
func (d *decoder) list(node *yaml.Node, into reflect.Value, at place) {
	low, high := bounds(at.tag)
	item := place{keys: at.keys, inList: true, isNew: true, tag: reflect.StructTag(`oneof:"` + at.tag.Get("oneof") + `"`)}
	if !isListOfRows(into.Type()) {
		node = itemised(node, at)
	}
	var items reflect.Value
	switch {
	case node.Kind == yaml.MappingNode && isListOfRows(into.Type()):
		items = d.numbered(node, into, item)
	case node.Kind == yaml.SequenceNode && len(node.Content) <= high:
		items = reflect.MakeSlice(into.Type(), len(node.Content), len(node.Content))
		for i, value := range node.Content {
			d.decode(value, items.Index(i), item.under(strconv.Itoa(i+1), value.Line))
		}
	case isRemoval(node):
		items = reflect.Zero(into.Type())
	}
	if !items.IsValid() || items.Len() < low || items.Len() > high {
		d.report(at, fmt.Sprintf("expected a list of %d to %d items, such as [a, b]", low, high))
		return
	}
	replace(into, items)
}

var (
	betweenItems = regexp.MustCompile(`[,;、]`)
	// betweenWords is only for a list that names nothing in another table, where a name might be “rock and ice”.
	betweenWords = regexp.MustCompile(`(?i)[,;、/&|]|\s(?:and|or)\s`)
)

// itemised makes a list of one that was written without brackets, or with something other than commas between its items.
func itemised(node *yaml.Node, at place) *yaml.Node {
	written := node.Content
	switch {
	case node.Kind == yaml.ScalarNode && !isNull(node):
		written = []*yaml.Node{{Kind: yaml.ScalarNode, Value: node.Value, Line: node.Line}}
	case node.Kind != yaml.SequenceNode:
		return node
	}
	between := betweenItems
	if at.tag.Get("text") == "words" {
		between = betweenWords
	}
	_, most := bounds(at.tag)
	list := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range written {
		text := " " + textOf(item) // so that a last item may start with “and”
		isQuoted := item.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
		if isQuoted || !between.MatchString(text) {
			list.Content = append(list.Content, item)
			continue
		}
		for _, part := range between.Split(text, -1) {
			if strings.TrimSpace(part) != "" && len(list.Content) <= most {
				list.Content = append(list.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: part, Line: item.Line})
			}
		}
	}
	return list
}

func (d *decoder) numbered(node *yaml.Node, list reflect.Value, at place) reflect.Value {
	numbers := append(keysOf(list), strconv.Itoa(list.Len()+1))
	pairs := d.pairs(node, list.Type(), at, func(typed *yaml.Node) (string, string) {
		if !slices.Contains(numbers, textOf(typed)) {
			return "", fmt.Sprintf("this is a list; give a row's number from 1 to %d, or %d for a new row", list.Len(), len(numbers))
		}
		return textOf(typed), ""
	})
	items := reflect.MakeSlice(list.Type(), 0, len(numbers))
	for _, number := range numbers {
		item := cellAt(list, number)
		if i := slices.IndexFunc(pairs, func(p *pair) bool { return p.key == number }); i >= 0 {
			item = d.entry(pairs[i].value, list.Type().Elem(), item, at.under(number, pairs[i].line))
		}
		if item.IsValid() {
			items = reflect.Append(items, item)
		}
	}
	return items
}
