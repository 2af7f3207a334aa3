package store

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"
)

var (
	errLongLine      = fmt.Errorf("%w, with too much text", ErrOversized)
	errTooManyThings = fmt.Errorf("%w, with too many things", ErrOversized)
)

// A lineFilter copies a line of JSON, cleans its strings, and refuses it if it would be costly to decode.
// The JSON library has no such limits, and three bytes of a line, "{},", can decode to 150.
type lineFilter struct {
	limits lineLimits
	clean  func(string) string

	in     jsontext.Decoder
	out    jsontext.Encoder
	copied bytes.Buffer
	// named holds the marks that the line has had so far.
	named map[string]bool
}

// apply returns the copy, which is valid until the next call.
func (f *lineFilter) apply(line []byte) ([]byte, error) {
	if escapedLength(line) > f.limits.bytes {
		return nil, errLongLine
	}
	f.named = map[string]bool{}
	f.copied.Reset()
	f.copied.Grow(len(line) + 1)
	f.in.Reset(bytes.NewBuffer(line), jsontext.AllowDuplicateNames(true)) // the encoder refuses them, once they are clean
	f.out.Reset(&f.copied)
	var previous string
	for tokens := 1; tokens == 1 || f.in.StackDepth() > 0; tokens++ {
		token, err := f.in.ReadToken()
		if err != nil {
			return nil, err
		}
		text := ""
		switch token.Kind() {
		case '"':
			text = token.String()
			if len(text) > longestText {
				return nil, fmt.Errorf("a text is over %d MiB long", longestText>>20)
			}
			token = jsontext.String(f.cleanString(previous, text))
		case '0':
			if number, err := token.Float(); err != nil || math.Abs(number) > largestNumber {
				return nil, errors.New("a number is too large")
			}
		}
		previous = text
		if err := f.out.WriteToken(token); err != nil {
			return nil, err
		}
		if err := f.checkLimits(tokens); err != nil {
			return nil, err
		}
	}
	if len(bytes.TrimSpace(f.in.UnreadBuffer())) > 0 {
		return nil, errors.New("there is more after its object")
	}
	return f.copied.Bytes(), nil
}

// escapedLength is how long a line will be once it is stored, when each of &, < and > takes six bytes.
func escapedLength(line []byte) int {
	escaped := bytes.Count(line, []byte("&")) + bytes.Count(line, []byte("<")) + bytes.Count(line, []byte(">"))
	return len(line) + 5*escaped
}

func (f *lineFilter) checkLimits(tokens int) error {
	depth := f.in.StackDepth()
	_, items := f.in.StackIndex(depth)
	switch {
	case depth > mostLevels:
		return errors.New("it is nested too deeply")
	case tokens > f.limits.tokens || items > int64(f.limits.items):
		return errTooManyThings
	case len(f.named) > mostNamed:
		return errors.New("it names too many people")
	}
	return nil
}

// cleanString tells a file from other text by the name before it: a record that is one string is a file, such as house rules.
func (f *lineFilter) cleanString(name, text string) string {
	const (
		inRecord = 2
		inPatch  = 5
	)
	depth := f.in.StackDepth()
	if depth == inRecord && name == "data" || depth == inPatch && (name == "before" || name == "after") {
		return cleanFile(text)
	}
	return f.cleanText(text)
}

// Text may hold a person's number between two U+0002, and something to type between two codeMarks.
const codeMark = "\x05"

var marks = regexp.MustCompile("\x02[0-9]{1,9}\x02|" + codeMark)

// cleanText leaves the marks and the spacing of text that a command could have written. Any other is cleaned as if it were typed.
func (f *lineFilter) cleanText(text string) string {
	cleaned := f.clean(text)
	if cleaned == text {
		return text
	}
	unmarked := marks.ReplaceAllStringFunc(text, func(mark string) string {
		f.named[mark] = true
		return ""
	})
	letters := strings.ReplaceAll(unmarked, " ", "")
	if f.clean(letters) == letters && strings.Count(text, codeMark)%2 == 0 {
		return strings.TrimLeft(text, " ") // Discord would draw an indented heading or list
	}
	return cleaned
}

// cleanFile keeps a file's lines and their indents.
func cleanFile(file string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control) && !strings.ContainsRune("\t\r\n", r) {
			return -1
		}
		return r
	}, file)
}
