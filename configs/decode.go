package configs

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"huntbot/configs/words"
)

// mostMistakes bounds the work done for a file that is not a rules file at all.
const mostMistakes = 200

// mostEntries of one table, such as animals, keeps a campaign's rules quick to load.
const mostEntries = 500

// A decoder lays YAML over tables, copying whatever it changes, and collects every mistake. The
// library's own decoder would replace a whole row to change one cell, and read 010 as 8.
type decoder struct {
	mistakes Mistakes
	faulted  []string
	lines    map[string]int
}

// A place is where a value goes. A fresh one has no earlier value to fall back on.
type place struct {
	path  string
	line  int
	tag   reflect.StructTag
	fresh bool
}

func (p place) under(key string, line int) place {
	p.path, p.line = strings.TrimPrefix(p.path+"."+key, "."), line
	return p
}

func (p place) bounds() (low, high int) {
	lowest, highest, bounded := strings.Cut(p.tag.Get("range"), " ")
	if !bounded {
		return -100, 100
	}
	low, _ = strconv.Atoi(lowest)
	high, _ = strconv.Atoi(highest)
	return low, high
}

func (d *decoder) fault(at place, problem string) {
	if at.path != "" {
		problem = at.path + ": " + problem
	}
	if len(d.mistakes) < mostMistakes {
		d.mistakes, d.faulted = append(d.mistakes, Mistake{at.line, problem}), append(d.faulted, at.path)
	}
}

// spoilt reports that a cell within path could not be read, so that a flaw there may be its echo.
func (d *decoder) spoilt(path string) bool {
	return slices.ContainsFunc(d.faulted, func(faulted string) bool { return strings.HasPrefix(faulted, path+".") })
}

// lineOf finds path in the file, or else the nearest thing that holds it.
func (d *decoder) lineOf(path string) int {
	for d.lines[path] == 0 && path != "" {
		path = path[:max(strings.LastIndex(path, "."), 0)]
	}
	return d.lines[path]
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

// textOf reads a scalar, without the curly quotes that a phone puts in place of straight ones.
func textOf(node *yaml.Node) string { return strings.Trim(words.Clean(node.Value), "“”‘’") }

func (d *decoder) decode(node *yaml.Node, into reflect.Value, at place) {
	d.lines[at.path] = at.line
	_, isText := into.Addr().Interface().(encoding.TextUnmarshaler)
	switch kind := into.Kind(); {
	case len(d.mistakes) >= mostMistakes:
	case node.Kind == yaml.AliasNode:
		d.fault(at, "aliases (*name) are not read; write the value out")
	case kind == reflect.Slice:
		d.list(node, into, at)
	case isText || kind != reflect.Struct && kind != reflect.Map:
		if problem := scalar(node, into, at); problem != "" {
			d.fault(at, problem)
		}
	case node.Kind != yaml.MappingNode && !isNull(node):
		d.fault(at, "expected “key: value” lines here, with a space after each colon")
	case kind == reflect.Map:
		d.entries(node, into, at)
	default:
		d.fields(node, into, at)
	}
}

func (d *decoder) fields(node *yaml.Node, into reflect.Value, at place) {
	keys, fields := []string{}, map[string]reflect.StructField{}
	for field := range into.Type().Fields() {
		if key := keyOf(field); key != "-" {
			keys, fields[key] = append(keys, key), field
		}
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		typed, value := textOf(pair[0]), pair[1]
		if first, rest, dotted := strings.Cut(typed, "."); dotted { // wsg.party_penalty: flat
			inner := &yaml.Node{Kind: yaml.ScalarNode, Value: rest, Line: pair[0].Line}
			typed, value = first, &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{inner, value}}
		}
		key, known := words.Match(typed, keys)
		inner := at.under(key, pair[0].Line)
		switch {
		case len(d.mistakes) >= mostMistakes:
		case !known:
			nearest, _ := words.Nearest(typed, keys)
			d.fault(place{path: at.path, line: inner.line}, fmt.Sprintf("there is no key “%s”; did you mean %s?", words.Cut(typed, words.LongestName), nearest))
		case d.lines[inner.path] > 0 && value.Kind != yaml.MappingNode:
			d.fault(inner, fmt.Sprintf("this was already set on line %d; keep one", d.lines[inner.path]))
		default:
			inner.tag, inner.fresh, seen[key] = fields[key].Tag, at.fresh && !seen[key], true
			d.decode(value, into.FieldByIndex(fields[key].Index), inner)
		}
	}
	for _, key := range keys {
		if at.fresh && !seen[key] && !strings.HasSuffix(fields[key].Tag.Get("yaml"), ",omitempty") {
			d.fault(at.under(key, at.line), "a new entry needs this too")
		}
	}
}

func (d *decoder) entries(node *yaml.Node, into reflect.Value, at place) {
	entries, names := reflect.MakeMap(into.Type()), map[string]string{}
	for name, value := range into.Seq2() {
		entries.SetMapIndex(name, value)
		names[words.Fold(name.String())] = name.String()
	}
	into.Set(entries)
	inherited := make([]string, 0, len(names))
	for _, name := range names {
		inherited = append(inherited, name)
	}
	slices.Sort(inherited)
	for pair := range slices.Chunk(node.Content, 2) {
		name, problem := nameIn(pair[0], at)
		if problem != "" {
			d.fault(place{path: at.path, line: pair[0].Line}, problem)
			continue
		}
		if known, exists := names[words.Fold(name)]; exists {
			name = known
		}
		if names[words.Fold(name)] = name; len(names) > mostEntries {
			d.fault(place{path: at.path, line: pair[0].Line}, fmt.Sprintf("a table holds at most %d entries, the printed ones included", mostEntries))
			return
		}
		key, inner := reflect.ValueOf(name), at.under(name, pair[0].Line)
		value, old := reflect.New(into.Type().Elem()).Elem(), entries.MapIndex(key)
		if inner.fresh = !old.IsValid(); !inner.fresh {
			value.Set(old)
		}
		before := len(d.mistakes)
		switch {
		case d.lines[inner.path] > 0:
			d.fault(inner, fmt.Sprintf("this was already set on line %d; keep one", d.lines[inner.path]))
		case isNull(pair[1]) && pair[1].Value != "":
			d.lines[inner.path] = inner.line
			entries.SetMapIndex(key, reflect.Value{})
		default:
			d.decode(pair[1], value, inner)
			entries.SetMapIndex(key, value)
		}
		if inner.fresh && len(d.mistakes) > before {
			if nearest, distance := words.Nearest(name, inherited); nearest != "" && distance <= 2 {
				d.fault(inner, fmt.Sprintf("this name is new; did you mean %s?", nearest))
			}
		}
	}
}

func (d *decoder) list(node *yaml.Node, into reflect.Value, at place) {
	if low, high := at.bounds(); node.Kind != yaml.SequenceNode || len(node.Content) < low || len(node.Content) > high {
		d.fault(at, fmt.Sprintf("expected a list of %d to %d items, such as [a, b] or lines that start with a dash", low, high))
		return
	}
	into.SetZero()
	into.Grow(len(node.Content))
	into.SetLen(len(node.Content))
	for i, item := range node.Content {
		inner := at.under(strconv.Itoa(i+1), item.Line)
		inner.fresh, inner.tag = true, reflect.StructTag(fmt.Sprintf("oneof:%q", at.tag.Get("oneof")))
		d.decode(item, into.Index(i), inner)
	}
}

// scalar sets one cell, or says what is wrong with it.
func scalar(node *yaml.Node, into reflect.Value, at place) (problem string) {
	if node.Kind != yaml.ScalarNode || isNull(node) {
		return "expected one value here"
	}
	text := textOf(node)
	wrong := func(cure string) string { return fmt.Sprintf("“%s” will not do; %s", words.Cut(text, 40), cure) }
	if cell, isText := into.Addr().Interface().(encoding.TextUnmarshaler); isText {
		before := reflect.ValueOf(into.Interface())
		if err := cell.UnmarshalText([]byte(words.Signs(text))); err != nil {
			into.Set(before)
			return wrong(err.Error())
		}
		return ""
	}
	switch choices := strings.Fields(at.tag.Get("oneof")); {
	case into.Kind() == reflect.Int:
		low, high := at.bounds()
		number, err := strconv.Atoi(strings.TrimRight(words.Signs(text), " %"))
		if err != nil || number < low || number > high {
			return wrong(fmt.Sprintf("use a whole number from %d to %d", low, high))
		}
		into.SetInt(int64(number))
	case into.Kind() == reflect.Bool:
		answer, known := words.Match(text, []string{"yes", "no"})
		if !known {
			return wrong("use true or false")
		}
		into.SetBool(answer == "yes")
	case len(choices) > 0:
		choice, known := words.Match(text, choices)
		if !known {
			return wrong("use one of " + strings.Join(choices, ", "))
		}
		into.SetString(choice)
	default:
		text, problem = nameIn(node, at)
		into.SetString(text)
	}
	return problem
}

// nameIn reads a name: as written where it is shown in replies, and otherwise folded.
func nameIn(node *yaml.Node, at place) (name, problem string) {
	if name = textOf(node); at.tag.Get("text") != "name" {
		name = words.Fold(name)
	}
	switch {
	case node.Kind != yaml.ScalarNode || name == "" || utf8.RuneCountInString(name) > words.LongestName:
		return "", fmt.Sprintf("a name must be 1 to %d characters", words.LongestName)
	case strings.ContainsRune(name, utf8.RuneError):
		return "", "a letter of this name is unreadable; save the file as UTF-8"
	}
	return name, ""
}
