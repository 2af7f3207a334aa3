package configs

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"huntbot/configs/words"
)

// LargestRulesFile is the most bytes in a house-rules file.
const LargestRulesFile = 256 << 10

// A Mistake is one thing wrong with a rules file. Line is 0 for the file as a whole.
type Mistake struct {
	Line    int
	Problem string
}

func (m Mistake) String() string {
	if m.Line == 0 {
		return m.Problem
	}
	return fmt.Sprintf("line %d: %s", m.Line, m.Problem)
}

// Mistakes is why a rules file was refused.
type Mistakes []Mistake

func (all Mistakes) Error() string {
	var lines []string
	for _, mistake := range all {
		lines = append(lines, mistake.String())
	}
	return strings.Join(lines, "\n")
}

// asText reads a file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark.
func asText(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// With lays a house-rules file over the book. A file with [Mistakes] changes nothing.
func (b *Book) With(file io.Reader) (*Book, error) {
	raw, err := io.ReadAll(io.LimitReader(file, LargestRulesFile+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > LargestRulesFile {
		return nil, Mistakes{{Problem: "a rules file may be at most 256 KiB; keep only the lines that you changed"}}
	}
	if len(raw) == 0 { // more likely a failed save than a wish to drop every house rule
		return nil, Mistakes{{Problem: "the file is empty; save it again with the rules in it"}}
	}
	text, err := io.ReadAll(norm.NFKC.Reader(asText(bytes.NewReader(raw)))) // phones indent with no-break spaces
	if err != nil {
		return nil, err
	}
	book, err := load(b, text, false)
	if err != nil {
		return nil, err
	}
	book.House = book.ChangesFrom(Printed())
	return book, nil
}

// load reads text over base. If whole, the text must leave nothing out.
func load(base *Book, text []byte, whole bool) (*Book, error) {
	root, err := parse(text)
	if err != nil {
		return nil, err
	}
	tables := base.Tables
	d := decoder{lines: map[string]int{}}
	if root != nil {
		d.decode(root, reflect.ValueOf(&tables).Elem(), place{fresh: whole, line: 1})
	}
	book := bind(tables, base, d.lines["animals"] > 0)
	for _, flaw := range book.check(base.Tables, func(path string) bool { return d.lines[path] > 0 }) {
		if !d.spoilt(flaw.Path) {
			d.fault(place{path: flaw.Path, line: d.lineOf(flaw.Path)}, flaw.Problem)
		}
	}
	if len(d.mistakes) > 0 {
		slices.SortStableFunc(d.mistakes, func(a, b Mistake) int { return cmp.Compare(a.Line, b.Line) })
		return nil, d.mistakes
	}
	return book, nil
}

// parse returns the file's one mapping, or nil if it is empty. Aliases stay unexpanded.
func parse(text []byte) (*yaml.Node, error) {
	var root *yaml.Node
	for documents := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		err := documents.Decode(&document)
		if errors.Is(err, io.EOF) {
			return root, nil
		}
		if syntax, located := errors.AsType[*yaml.LoadError](err); located {
			return nil, Mistakes{{syntax.Mark.Line, "this is not YAML (" + words.Clean(syntax.Message) + "); write “key: value”, indent with spaces, not tabs, and take out any lines of backticks"}}
		}
		switch {
		case err != nil:
			return nil, Mistakes{{Problem: "this is not YAML: " + words.Cut(words.Clean(err.Error()), 200)}}
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case root != nil:
			return nil, Mistakes{{document.Line, "a second document starts here; take the --- line out"}}
		default:
			root = document.Content[0]
		}
	}
}
