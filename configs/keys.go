package configs

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"huntbot/configs/words"
)

// mostSuggestions is what Discord shows.
const mostSuggestions = 25

// A rule is what a dotted key leads to. Its value is not valid if the key is for something new.
type rule struct {
	keys   []string
	t      reflect.Type
	tag    reflect.StructTag
	value  reflect.Value
	holder reflect.Value
}

func typedKey(typed string) string {
	const longest = 3 * words.LongestName
	return strings.Trim(words.Clean(norm.NFKC.String(words.Cut(typed, longest))), " .:`")
}

// find follows a typed key as a file's would be. The rule is empty if no rule could have that key.
func (t *Tables) find(typed string) (r rule, found bool) {
	r = rule{t: reflect.TypeFor[Tables](), value: t.cells()}
	for more := true; more; {
		var first string
		first, typed, more = cutKey(typed, r.t)
		key, problem := r.keyFor(strings.TrimSpace(first))
		if problem != "" {
			return rule{}, false
		}
		inner := rule{keys: under(r.keys, key), tag: r.tag, value: cellAt(r.value, key), holder: r.value}
		if r.t.Kind() == reflect.Struct {
			inner.t = rowOf(r.t).fields[key].Type
			inner.tag = rowOf(r.t).fields[key].Tag
		} else {
			inner.t = r.t.Elem()
		}
		r = inner
	}
	return r, r.value.IsValid()
}

func (r rule) keyFor(typed string) (key, problem string) {
	switch {
	case isRow(r.t):
		return rowOf(r.t).keyFor(typed)
	case isListOfRows(r.t):
		return typed, ""
	case r.t.Kind() != reflect.Map:
		return "", "one value has no keys"
	}
	key, problem = nameIn(&yaml.Node{Kind: yaml.ScalarNode, Value: typed}, place{tag: r.tag})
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

// SuggestKeys lists the keys that typed could be. Among equals, house rules come first, then the shallowest.
func (b *Book) SuggestKeys(typed string) []string {
	typed = typedKey(typed)
	paths := b.paths()
	parts := strings.FieldsFunc(words.Fold(typed), func(r rune) bool { return r == '.' || r == '-' })
	want := strings.Join(parts, "-")
	var exact, started, holding []string
	for _, path := range paths {
		folded := strings.ReplaceAll(words.Fold(path), ".", "-")
		switch {
		case folded == want:
			exact = append(exact, path)
		case strings.HasPrefix(folded, want):
			started = append(started, path)
		case !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(folded, part) }):
			holding = append(holding, path)
		}
	}
	best := slices.Concat(exact, started, holding)
	if len(best) == 0 {
		best = words.Rank(typed, paths)
	}
	return best[:min(len(best), mostSuggestions)]
}

// paths lists every cell and list, and every entry that can be taken away. It takes one from each
// table in turn, so that the first few show the breadth of the rules.
func (b *Book) paths() []string {
	var paths []string
	seen := map[string]bool{}
	add := func(path string) {
		if !seen[path] {
			paths = append(paths, path)
		}
		seen[path] = true
	}
	for _, change := range b.House {
		add(change.Path)
	}
	var tables [][]string
	longest := 0
	for key, table := range cellsOf(b.cells()) {
		inner := pathsUnder(nil, key, table)
		slices.SortStableFunc(inner, func(a, b string) int { return strings.Count(a, ".") - strings.Count(b, ".") })
		tables = append(tables, inner)
		longest = max(longest, len(inner))
	}
	for i := range longest {
		for _, table := range tables {
			if i < len(table) {
				add(table[i])
			}
		}
	}
	return paths
}

func pathsUnder(paths []string, path string, value reflect.Value) []string {
	if !hasKeys(value.Type()) || value.Kind() == reflect.Map && value.Len() == 0 {
		paths = append(paths, path)
	}
	for key, cell := range cellsOf(value) {
		if value.Kind() == reflect.Map && isRow(cell.Type()) {
			paths = append(paths, path+"."+key)
		}
		paths = pathsUnder(paths, path+"."+key, cell)
	}
	return paths
}

// SuggestValues lists values for a key: the one in force, the printed one, then others that it can take.
func (b *Book) SuggestValues(key, typed string) []string {
	const longestSuggestion = 100
	rule, found := b.find(typedKey(key))
	if rule.t == nil {
		return nil
	}
	var values []string
	for _, value := range []reflect.Value{rule.value, cellAt(Printed().cells(), rule.keys...)} {
		if value.IsValid() && (value.Kind() != reflect.Map || value.Len() > 0) {
			values = append(values, inline(value))
		}
	}
	values = append(values, b.choicesFor(rule)...)
	if found && !rule.isFixed() && rule.t.Kind() != reflect.Slice {
		values = append(values, "null")
	}
	var fit []string
	seen := map[string]bool{}
	for _, value := range values {
		if len(value) <= longestSuggestion && !seen[value] {
			fit = append(fit, value)
		}
		seen[value] = true
	}
	typed = words.Signs(words.Clean(typed))
	if _, err := strconv.Atoi(typed); err == nil && rule.t.Kind() == reflect.Int {
		fit = slices.DeleteFunc(fit, func(value string) bool { return !strings.HasPrefix(value, typed) })
		slices.SortStableFunc(fit, func(a, b string) int { return len(a) - len(b) })
	} else {
		fit = words.Rank(typed, fit)
	}
	return fit[:min(len(fit), mostSuggestions)]
}

func (b *Book) choicesFor(r rule) []string {
	switch path := dotted(r.keys); {
	case path == "assumed.weapon":
		return b.WeaponNames
	case path == "assumed.scene.terrain":
		return b.TerrainsIn(b.Assumed.Scene.Climate)
	case r.t.Kind() == reflect.Bool:
		return []string{"true", "false"}
	case r.t.Kind() == reflect.Int:
		var numbers []string
		low, high := bounds(r.tag)
		for number := max(low, 0); number <= high; number++ {
			numbers = append(numbers, strconv.Itoa(number))
		}
		for number := -1; number >= low; number-- {
			numbers = append(numbers, strconv.Itoa(number))
		}
		return numbers
	case !r.value.IsValid() && isRow(r.t):
		return []string{r.example()}
	}
	return strings.Fields(r.tag.Get("oneof"))
}
