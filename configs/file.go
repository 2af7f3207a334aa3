package configs

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"huntbot/configs/words"
)

// LargestRulesFile is the most bytes in a house-rules file.
const LargestRulesFile = 256 << 10

// decodeText reads a file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark.
func decodeText(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// maxDepth is well past the nesting of any table.
const maxDepth = 12

// maxItems bounds the items in a file before the parser makes a node for each. Full tables have fewer.
const maxItems = 75_000

const tooLarge = "a rules file may be at most 256 KiB; keep only the lines that you changed"

// read returns a rules file's one mapping, or nil if it says nothing.
func read(file io.Reader) (*yaml.Node, error) {
	raw, err := io.ReadAll(io.LimitReader(file, LargestRulesFile+1))
	switch {
	case err != nil:
		return nil, err
	case len(raw) > LargestRulesFile:
		return nil, mistake(tooLarge)
	case len(raw) == 0: // more likely a failed save than a wish to drop every house rule
		return nil, mistake("the file is empty; save it again with the rules in it")
	}
	// Phones indent with no-break spaces. Normal forms can be longer, but only ligatures make them this long.
	const longest = 3 * LargestRulesFile
	text, err := io.ReadAll(io.LimitReader(norm.NFKC.Reader(decodeText(bytes.NewReader(raw))), longest+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > longest:
		return nil, mistake("with its ligatures spelt out, this is too long: " + tooLarge)
	}
	return parse(string(text))
}

// parse returns the text's one document, or nil if it is empty. Aliases stay unexpanded.
func parse(text string) (*yaml.Node, error) {
	if countItems(text) > maxItems {
		return nil, mistake("a rules file may hold at most %d lines, keys and list items; keep only those that you changed", maxItems)
	}
	limits := yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthValue(maxDepth)))
	documents, err := yaml.NewLoader(strings.NewReader(text), limits)
	if err != nil {
		return nil, err
	}
	var root *yaml.Node
	for {
		var document yaml.Node
		switch err := documents.Load(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, notYAML(err)
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case root != nil:
			return nil, Mistakes{{document.Line, "a second document starts here; take the --- line out"}}
		default:
			root = document.Content[0]
		}
	}
}

func notYAML(err error) error {
	const hint = "write “key: value”, indent with spaces, not tabs, and take out any lines of backticks"
	syntax, located := errors.AsType[*yaml.LoadError](err)
	if !located {
		return mistake("this is not YAML: %s", words.Cut(words.Clean(err.Error()), 200))
	}
	return Mistakes{{syntax.Mark.Line, fmt.Sprintf("this is not YAML (%s); %s", words.Cut(words.Clean(syntax.Message), 200), hint)}}
}

// countItems counts what can start an item of YAML.
func countItems(text string) int {
	marks := 0
	for _, mark := range []string{",", ":", "?", "[", "{", "\n", "\r", "- "} {
		marks += strings.Count(text, mark)
	}
	return marks
}
