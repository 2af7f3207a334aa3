package configs

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"huntbot/configs/words"
)

// A Change is one difference between two books. From is empty for an addition, and To for a removal.
type Change struct {
	Path, From, To string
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
	return startsWithKeys(c.Path, path) || startsWithKeys(path, c.Path)
}

func startsWithKeys(path, outer string) bool {
	rest, starts := strings.CutPrefix(path, outer)
	return starts && (rest == "" || rest[0] == '.')
}

// ChangesFrom lists how the book differs from an earlier one.
func (b *Book) ChangesFrom(earlier *Book) []Change {
	return changesUnder(nil, earlier.cells(), b.cells())
}

func changesUnder(keys []string, from, to reflect.Value) (changes []Change) {
	compare(keys, from, to, func(keys []string, from, to reflect.Value) {
		changes = append(changes, Change{Path: dotted(keys), From: describe(from), To: describe(to)})
	})
	return changes
}

// houseRules lists how the book differs from the printed one, sharing the work already done for its host.
func (b *Book) houseRules() []Change {
	if same(b.cells(), b.host.cells()) {
		return b.host.House
	}
	var house []Change
	for key, table := range cellsOf(b.cells()) {
		if !same(table, cellAt(b.host.cells(), key)) {
			house = append(house, changesUnder([]string{key}, cellAt(b.base().cells(), key), table)...)
			continue
		}
		for _, change := range b.host.House {
			if change.Bears(key) {
				house = append(house, change)
			}
		}
	}
	return house
}

// compare reports the smallest things that differ. A value is not valid where a book lacks it.
func compare(keys []string, from, to reflect.Value, differs func(keys []string, from, to reflect.Value)) {
	if same(from, to) {
		return
	}
	if !comparesByKey(from, to) {
		differs(keys, from, to)
		return
	}
	inner := keysOf(to)
	if to.Kind() == reflect.Map {
		inner = append(inner, keysOf(from)...)
		slices.Sort(inner)
		inner = slices.Compact(inner)
	}
	for _, key := range inner {
		compare(under(keys, key), cellAt(from, key), cellAt(to, key), differs)
	}
}

func comparesByKey(from, to reflect.Value) bool {
	if !from.IsValid() || !to.IsValid() {
		return false
	}
	return hasKeys(to.Type()) || isListOfRows(to.Type()) && from.Len() == to.Len()
}

func describe(value reflect.Value) string {
	switch {
	case !value.IsValid():
		return ""
	case isListOfRows(value.Type()):
		return fmt.Sprintf("%d rows", value.Len())
	}
	return words.Cut(inline(value), longestInline)
}

// longestInline is the most characters of a value in a message.
const longestInline = 120

// inline writes a value on one line for people to read, without the optional cells that are empty.
func inline(value reflect.Value) string {
	var parts []string
	switch {
	case value.Kind() == reflect.Slice:
		for _, item := range value.Seq2() {
			parts = append(parts, inline(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case hasKeys(value.Type()):
		for key, cell := range cellsOf(value) {
			if !isLeftOut(value, key) {
				parts = append(parts, key+": "+inline(cell))
			}
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return scalarText(value)
}

func isLeftOut(parent reflect.Value, key string) bool {
	return parent.Kind() == reflect.Struct && cellAt(parent, key).IsZero() && isOptional(rowOf(parent.Type()).fields[key].Tag)
}
