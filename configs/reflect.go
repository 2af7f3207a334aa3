package configs

import (
	"encoding"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A row is a struct that a file sets key by key. These are its keys, in order, and their fields.
type row struct {
	keys   []string
	fields map[string]reflect.StructField
}

var rows sync.Map // of reflect.Type to *row

func rowOf(t reflect.Type) *row {
	if known, found := rows.Load(t); found {
		return known.(*row)
	}
	r := &row{fields: map[string]reflect.StructField{}}
	for field := range t.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); key != "-" {
			r.keys = append(r.keys, key)
			r.fields[key] = field
		}
	}
	rows.Store(t, r)
	return r
}

func isText(t reflect.Type) bool { return t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) }

func isRow(t reflect.Type) bool { return t.Kind() == reflect.Struct && !isText(t) }

func isListOfRows(t reflect.Type) bool { return t.Kind() == reflect.Slice && isRow(t.Elem()) }

// entryType is what a table or list holds, whether by value or by pointer.
func entryType(parent reflect.Type) reflect.Type {
	if parent.Elem().Kind() == reflect.Pointer {
		return parent.Elem().Elem()
	}
	return parent.Elem()
}

// hasKeys reports a row or a table of names.
func hasKeys(t reflect.Type) bool { return isRow(t) || t.Kind() == reflect.Map }

func isOptional(tag reflect.StructTag) bool { return strings.HasSuffix(tag.Get("yaml"), ",omitempty") }

// bounds are the least and most of a number, or of a list's length.
func bounds(tag reflect.StructTag) (low, high int) {
	lowest, highest, bounded := strings.Cut(tag.Get("range"), " ")
	if !bounded {
		return -100, 100
	}
	low, _ = strconv.Atoi(lowest)
	high, _ = strconv.Atoi(highest)
	return low, high
}

// keysOf lists the keys of a row, the names of a table in alphabetical order, or the numbers of a list's rows.
func keysOf(value reflect.Value) (keys []string) {
	switch {
	case !value.IsValid():
	case isRow(value.Type()):
		return rowOf(value.Type()).keys
	case value.Kind() == reflect.Map:
		for _, name := range value.MapKeys() {
			keys = append(keys, name.String())
		}
		slices.Sort(keys)
	case isListOfRows(value.Type()):
		for i := range value.Len() {
			keys = append(keys, strconv.Itoa(i+1))
		}
	}
	return keys
}

// cellAt follows exact keys. The result is not valid if nothing is there.
func cellAt(value reflect.Value, keys ...string) reflect.Value {
	for _, key := range keys {
		switch value.Kind() {
		case reflect.Struct:
			value = value.FieldByIndex(rowOf(value.Type()).fields[key].Index)
		case reflect.Map:
			value = reflect.Indirect(value.MapIndex(reflect.ValueOf(key)))
		case reflect.Slice:
			number, _ := strconv.Atoi(key)
			if number < 1 || number > value.Len() {
				return reflect.Value{}
			}
			value = value.Index(number - 1)
		}
	}
	return value
}

func cellsOf(value reflect.Value) iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		for _, key := range keysOf(value) {
			if !yield(key, cellAt(value, key)) {
				return
			}
		}
	}
}

func same(a, b reflect.Value) bool {
	switch {
	case !a.IsValid() || !b.IsValid():
		return a.IsValid() == b.IsValid()
	case a.CanAddr() && b.CanAddr(): // so that a whole table is not copied to be compared
		return reflect.DeepEqual(a.Addr().Interface(), b.Addr().Interface())
	}
	return reflect.DeepEqual(a.Interface(), b.Interface())
}

func under(keys []string, key string) []string { return append(slices.Clip(keys), key) }

func dotted(keys []string) string { return strings.Join(keys, ".") }

func (t *Tables) cells() reflect.Value { return reflect.ValueOf(t).Elem() }
