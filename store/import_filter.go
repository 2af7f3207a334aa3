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

// A lineFilter is one run of [filterLine].
type lineFilter struct {
	limits lineLimits
	clean  func(string) string
	in     *jsontext.Decoder

	tokens, objects int
	// previous is the latest token, if that was a string.
	previous string
	// named holds the marks that the line has had so far.
	named map[string]bool
}

// filterLine copies a line of JSON with its strings cleaned, and refuses one that would be costly to decode.
// The JSON library has no such limits, and three bytes of a line, "{},", can decode to 150.
func filterLine(line []byte, limits lineLimits, clean func(string) string) ([]byte, error) {
	if escapedLength(line) > limits.bytes {
		return nil, errLongLine
	}
	in := jsontext.NewDecoder(bytes.NewBuffer(line), jsontext.AllowDuplicateNames(true)) // out refuses them, once they are clean
	copied := bytes.NewBuffer(make([]byte, 0, len(line)+1))
	out := jsontext.NewEncoder(copied)
	f := lineFilter{limits: limits, clean: clean, in: in, named: map[string]bool{}}
	for f.tokens == 0 || in.StackDepth() > 0 {
		token, err := f.next()
		if err != nil {
			return nil, err
		}
		if err := out.WriteToken(token); err != nil {
			return nil, err
		}
	}
	if len(bytes.TrimSpace(in.UnreadBuffer())) > 0 {
		return nil, errors.New("there is more after its object")
	}
	return copied.Bytes(), nil
}

// next reads a token, and cleans and checks it.
func (f *lineFilter) next() (jsontext.Token, error) {
	token, err := f.in.ReadToken()
	if err != nil {
		return token, err
	}
	f.tokens++
	text := ""
	switch token.Kind() {
	case '{':
		f.objects++
	case '"':
		text = token.String()
		if len(text) > longestText {
			return token, fmt.Errorf("a text is over %d MiB long", longestText>>20)
		}
		token = jsontext.String(f.cleanString(f.previous, text))
	case '0':
		if number, err := token.Float(); err != nil || math.Abs(number) > largestNumber {
			return token, errors.New("a number is too large")
		}
	}
	f.previous = text
	return token, f.checkLimits()
}

// escapedLength is how long a line will be once it is stored, when each of &, < and > takes six bytes.
func escapedLength(line []byte) int {
	escaped := bytes.Count(line, []byte("&")) + bytes.Count(line, []byte("<")) + bytes.Count(line, []byte(">"))
	return len(line) + 5*escaped
}

func (f *lineFilter) checkLimits() error {
	depth := f.in.StackDepth()
	_, items := f.in.StackIndex(depth)
	switch {
	case depth > mostLevels:
		return errors.New("it is nested too deeply")
	case f.tokens > f.limits.tokens || f.objects > f.limits.objects || items > int64(f.limits.items):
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
	letters := strings.ReplaceAll(f.withoutMarks(text), " ", "")
	if f.clean(letters) == letters && strings.Count(text, codeMark)%2 == 0 {
		return strings.TrimLeft(text, " ") // Discord would draw an indented heading or list
	}
	return cleaned
}

// withoutMarks takes the marks out of text, and notes them.
func (f *lineFilter) withoutMarks(text string) string {
	if !strings.ContainsAny(text, "\x02"+codeMark) {
		return text
	}
	return marks.ReplaceAllStringFunc(text, func(mark string) string {
		f.named[mark] = true
		return ""
	})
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
