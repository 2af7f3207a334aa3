package configs

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"

	"huntbot/configs/words"
	"huntbot/rules"
)

// maxEntries of one table, such as animals, keeps a campaign's rules quick to load.
const maxEntries = 500

// A decoder lays YAML over a host's tables, copying whatever it changes, and collects every mistake.
// The library's own decoder would replace a whole row to change one cell, and read 010 as 8.
type decoder struct {
	host   *Book
	tables *Tables
	// keysSet holds the keys of each cell, list and removal in the file.
	keysSet      [][]string
	removed      [][]string
	lines        map[string]int
	mistakes     Mistakes
	mistakePaths []string
	guesses      int
	// keptAnimals are the animals as a campaign's kept file left them.
	keptAnimals map[string]*rules.Animal
}

func newDecoder(host *Book) *decoder {
	tables := host.Tables
	return &decoder{host: host, tables: &tables, lines: map[string]int{}}
}

// A place is where a value goes. A new one has no earlier value to fall back on.
type place struct {
	keys   []string
	line   int
	tag    reflect.StructTag
	isNew  bool
	inList bool
}

func (p place) under(key string, line int) place {
	p.keys = under(p.keys, key)
	p.line = line
	return p
}

func (p place) on(line int) place {
	p.line = line
	return p
}

// apply reads a file's mapping over the tables as they stand.
func (d *decoder) apply(root *yaml.Node) {
	if root != nil {
		d.decode(root, d.tables.cells(), place{line: 1})
	}
}

// applyKept is apply for a file that was accepted earlier.
func (d *decoder) applyKept(root *yaml.Node) {
	d.apply(root)
	d.keptAnimals = d.tables.Animals
}

// book checks the tables, and lists how they differ from the printed ones.
func (d *decoder) book() (*Book, error) {
	book, err := d.check()
	if err != nil {
		return nil, err
	}
	book.House = book.houseRules()
	return book, nil
}

// check indexes the tables, and returns every mistake that was found in them.
func (d *decoder) check() (*Book, error) {
	book := &Book{Tables: *d.tables, host: d.host, removed: d.removed}
	book.index()
	for _, flaw := range d.flaws(book) {
		if !d.hasMistakeWithin(flaw.Path) {
			d.report(place{keys: []string{flaw.Path}, line: d.lineOf(flaw.Path)}, flaw.Problem)
		}
	}
	if len(d.mistakes) > 0 {
		slices.SortStableFunc(d.mistakes, func(a, b Mistake) int { return cmp.Compare(a.Line, b.Line) })
		return nil, d.mistakes
	}
	return book, nil
}

func (d *decoder) decode(node *yaml.Node, into reflect.Value, at place) {
	if !at.inList || isRow(into.Type()) {
		d.lines[dotted(at.keys)] = at.line
	}
	if !at.inList && !hasKeys(into.Type()) {
		d.keysSet = append(d.keysSet, at.keys)
	}
	switch {
	case d.hasEnoughMistakes():
	case node.Kind == yaml.AliasNode:
		d.report(at, "aliases (*name) are not read; write the value out")
	case into.Kind() == reflect.Slice:
		d.list(node, into, at)
	case !hasKeys(into.Type()):
		if problem := setCell(node, into, at); problem != "" {
			d.report(at, problem)
		}
	case node.Kind != yaml.MappingNode && !isNull(node):
		d.report(at, "expected “key: value” lines here, with a space after each colon")
	case into.Kind() == reflect.Map:
		d.entries(node, into, at)
	default:
		d.fields(node, into, at)
	}
}

func (d *decoder) fields(node *yaml.Node, into reflect.Value, at place) {
	row := rowOf(into.Type())
	pairs := d.pairs(node, into.Type(), at, func(typed *yaml.Node) (string, string) { return row.keyFor(textOf(typed)) })
	for _, pair := range pairs {
		inner := at.under(pair.key, pair.line)
		inner.tag = row.fields[pair.key].Tag
		d.decode(pair.value, cellAt(into, pair.key), inner)
	}
	for _, key := range row.keys {
		if at.isNew && !isOptional(row.fields[key].Tag) && !slices.ContainsFunc(pairs, func(p *pair) bool { return p.key == key }) {
			d.report(at.under(key, at.line), "a new entry needs this too")
		}
	}
}

func (r *row) keyFor(typed string) (key, problem string) {
	typed = words.Cut(typed, words.LongestName)
	key, known := words.Match(typed, r.keys)
	if known {
		return key, ""
	}
	if _, isNumber := words.Number(typed); isNumber && len(typed) == len("000") {
		return "", "a comma within { } starts another key, so write 1000, not 1,000"
	}
	nearest, _ := words.Nearest(typed, r.keys)
	return "", fmt.Sprintf("there is no key “%s”; did you mean %s?", typed, nearest)
}

// entries sets a table of names. A printed entry that the host took away comes back if the file
// sets a cell of it, so that a campaign's rules outlast the host's changes.
func (d *decoder) entries(node *yaml.Node, into reflect.Value, at place) {
	printed := cellAt(d.host.base().cells(), at.keys...)
	inherited := append(keysOf(into), keysOf(printed)...)
	spellings := map[string]string{}
	for _, name := range inherited {
		spellings[words.Fold(name)] = name
	}
	pairs := d.pairs(node, into.Type(), at, func(typed *yaml.Node) (string, string) {
		name, problem := nameIn(typed, at)
		folded := words.Fold(name)
		spellings[folded] = cmp.Or(spellings[folded], name)
		return spellings[folded], problem
	})
	entries := reflect.MakeMapWithSize(into.Type(), into.Len())
	for name, value := range into.Seq2() {
		entries.SetMapIndex(name, value)
	}
	for _, pair := range pairs {
		inner := at.under(pair.key, pair.line)
		old := cellAt(into, pair.key)
		if !old.IsValid() {
			old = cellAt(printed, pair.key)
		}
		before := len(d.mistakes)
		setEntry(entries, pair.key, d.entry(pair.value, entryType(into.Type()), old, inner))
		if !old.IsValid() && len(d.mistakes) > before {
			if nearest, distance := d.guess(pair.key, inherited); nearest != "" && distance <= 2 {
				d.report(inner, fmt.Sprintf("this name is new; did you mean %s?", nearest))
			}
		}
	}
	if entries.Len() > maxEntries {
		d.report(at, tooManyEntries)
	}
	replace(into, entries)
}

// setEntry takes the entry away if value is not valid.
func setEntry(table reflect.Value, name string, value reflect.Value) {
	if value.IsValid() && table.Type().Elem().Kind() == reflect.Pointer {
		value = value.Addr()
	}
	table.SetMapIndex(reflect.ValueOf(name), value)
}

var tooManyEntries = fmt.Sprintf("a table holds at most %d entries, the printed ones included", maxEntries)

// entry reads one entry of a table or list over its old value. The result is not valid if it is taken away.
func (d *decoder) entry(node *yaml.Node, t reflect.Type, old reflect.Value, at place) reflect.Value {
	if isRemoval(node) {
		if !at.inList {
			d.lines[dotted(at.keys)] = at.line
			d.keysSet = append(d.keysSet, at.keys)
			d.removed = append(d.removed, at.keys)
		}
		return reflect.Value{}
	}
	value := reflect.New(t).Elem()
	at.isNew = !old.IsValid()
	if !at.isNew {
		value.Set(old)
	}
	d.decode(node, value, at)
	if same(value, old) {
		return old
	}
	return value
}

// replace leaves an equal table or list in place, so that books share it.
func replace(into, value reflect.Value) {
	if into.Len()+value.Len() > 0 && !same(into, value) {
		into.Set(value)
	}
	if into.Kind() == reflect.Slice && into.Len() == 0 {
		into.SetZero()
	}
}
