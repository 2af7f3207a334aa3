package configs

import (
	"reflect"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"huntbot/configs/words"
)

// A rule is what a dotted key leads to. Its value is not valid if the key is for something new.
type rule struct {
	keys   []string
	typ    reflect.Type
	tag    reflect.StructTag
	value  reflect.Value
	parent reflect.Value
}

func typedKey(typed string) string {
	const longest = 3 * words.LongestName
	return strings.Trim(words.Clean(norm.NFKC.String(words.Cut(typed, longest))), " .:`")
}

// find follows a typed key as a file's would be. The rule is empty if no rule could have that key.
func (t *Tables) find(typed string) (r rule, found bool) {
	r = rule{typ: reflect.TypeFor[Tables](), value: t.cells()}
	for more := true; more; {
		var first string
		first, typed, more = cutKey(typed, r.typ)
		key, problem := r.keyFor(strings.TrimSpace(first))
		if problem != "" {
			return rule{}, false
		}
		inner := rule{keys: under(r.keys, key), tag: r.tag, value: cellAt(r.value, key), parent: r.value}
		if r.typ.Kind() == reflect.Struct {
			inner.typ = rowOf(r.typ).fields[key].Type
			inner.tag = rowOf(r.typ).fields[key].Tag
		} else {
			inner.typ = entryType(r.typ)
		}
		r = inner
	}
	return r, r.value.IsValid()
}

func (r rule) keyFor(typed string) (key, problem string) {
	switch {
	case isRow(r.typ):
		return rowOf(r.typ).keyFor(typed)
	case isListOfRows(r.typ):
		return typed, ""
	case r.typ.Kind() != reflect.Map:
		return "", "one value has no keys"
	}
	key, problem = nameIn(&yaml.Node{Kind: yaml.ScalarNode, Value: typed}, place{tag: r.tag})
	if cellAt(r.value, key).IsValid() {
		return key, problem
	}
	for _, name := range keysOf(r.value) {
		if foldAlike(name, key) {
			return name, problem
		}
	}
	return key, problem
}

// ValueOf gives the right spelling of a typed key, and its value as it would be typed.
func (b *Book) ValueOf(key string) (path, value string, found bool) {
	rule, found := b.find(typedKey(key))
	if !found {
		return "", "", false
	}
	return dotted(rule.keys), inline(rule.value), true
}
