package configs

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"huntbot/configs/words"
)

// maxSuggestions is what Discord shows.
const maxSuggestions = 25

// A suggestion is a dotted key, with the form in which what was typed is looked for in it.
type suggestion struct{ path, folded string }

func suggestionsOf(paths []string) []suggestion {
	all := make([]suggestion, len(paths))
	for i, path := range paths {
		all[i] = suggestion{path, strings.ReplaceAll(words.Fold(path), ".", "-")}
	}
	return all
}

// printedKeys takes a key from each table in turn, shallowest first, so that the first few show the breadth of the rules.
var printedKeys = sync.OnceValue(func() []suggestion {
	var tables [][]string
	longest := 0
	for key, table := range cellsOf(Printed().cells()) {
		inner := pathsUnder(nil, key, table)
		slices.SortStableFunc(inner, func(a, b string) int { return strings.Count(a, ".") - strings.Count(b, ".") })
		tables = append(tables, inner)
		longest = max(longest, len(inner))
	}
	var paths []string
	for i := range longest {
		for _, table := range tables {
			if i < len(table) {
				paths = append(paths, table[i])
			}
		}
	}
	return suggestionsOf(paths)
})

// houseKeys lists the keys of the house rules, and then those within them.
func (b *Book) houseKeys() []suggestion {
	var changed, within []string
	for _, change := range b.House {
		changed = append(changed, change.Path)
		if rule, found := b.find(change.Path); found {
			within = pathsUnder(within, change.Path, rule.value)
		}
	}
	return suggestionsOf(append(changed, within...))
}

// SuggestKeys lists the keys that typed could be. Among equals, house rules come first, then the shallowest.
func (b *Book) SuggestKeys(typed string) (paths []string) {
	for _, path := range rankKeys(typedKey(typed), b.houseKeys(), printedKeys()) {
		if len(paths) == maxSuggestions {
			break
		}
		if !slices.Contains(paths, path) && b.canSetOrReset(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// canSetOrReset is false of a printed key within something that a house rule took away.
func (b *Book) canSetOrReset(path string) bool {
	holdsPath := func(c Change) bool { return c.Path != path && c.Bears(path) }
	if !slices.ContainsFunc(b.House, holdsPath) {
		return true
	}
	_, found := b.find(path)
	return found || slices.ContainsFunc(b.House, func(c Change) bool { return c.Path == path })
}

func rankKeys(typed string, lists ...[]suggestion) []string {
	parts := strings.FieldsFunc(words.Fold(typed), func(r rune) bool { return r == '.' || r == '-' })
	want := strings.Join(parts, "-")
	var exact, started, holding []string
	for _, list := range lists {
		for _, key := range list {
			switch {
			case key.folded == want:
				exact = append(exact, key.path)
			case strings.HasPrefix(key.folded, want):
				started = append(started, key.path)
			case !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(key.folded, part) }):
				holding = append(holding, key.path)
			}
		}
	}
	if best := slices.Concat(exact, started, holding); len(best) > 0 {
		return best
	}
	var paths []string
	for _, key := range slices.Concat(lists...) {
		paths = append(paths, key.path)
	}
	return words.Rank(typed, paths)
}

// pathsUnder adds every cell and list, and every entry that can be taken away.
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
	if rule.typ == nil {
		return nil
	}
	var values []string
	for _, value := range []reflect.Value{rule.value, cellAt(Printed().cells(), rule.keys...)} {
		if value.IsValid() && (value.Kind() != reflect.Map || value.Len() > 0) {
			values = append(values, inline(value))
		}
	}
	values = append(values, b.choicesFor(rule)...)
	if found && !rule.isFixed() && rule.typ.Kind() != reflect.Slice {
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
	if answer, known := words.Match(typed, []string{"yes", "no"}); known && rule.typ.Kind() == reflect.Bool {
		typed = strconv.FormatBool(answer == "yes")
	}
	if number, isNumber := words.Number(typed); isNumber && rule.typ.Kind() == reflect.Int {
		typed = strconv.Itoa(number)
		fit = slices.DeleteFunc(fit, func(value string) bool { return !strings.HasPrefix(value, typed) })
		slices.SortStableFunc(fit, func(a, b string) int { return len(a) - len(b) })
	} else {
		fit = words.Suggest(typed, fit)
	}
	return fit[:min(len(fit), maxSuggestions)]
}

func (b *Book) choicesFor(r rule) []string {
	switch path := dotted(r.keys); {
	case path == "assumed.weapon":
		return b.WeaponNames
	case path == "assumed.scene.terrain":
		return b.TerrainsIn(b.Assumed.Scene.Climate)
	case r.typ.Kind() == reflect.Bool:
		return []string{"true", "false"}
	case r.typ.Kind() == reflect.Int:
		var numbers []string
		low, high := bounds(r.tag)
		for number := max(low, 0); number <= high; number++ {
			numbers = append(numbers, strconv.Itoa(number))
		}
		for number := -1; number >= low; number-- {
			numbers = append(numbers, strconv.Itoa(number))
		}
		return numbers
	case !r.value.IsValid() && isRow(r.typ):
		return []string{r.example()}
	}
	return strings.Fields(r.tag.Get("oneof"))
}
