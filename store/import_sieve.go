package store

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"
)

// The limits on the shape of a line, each well above what play can make.
const (
	deepest       = 12
	mostTokens    = 400_000
	mostItems     = 15_000 // in one list or object
	longestText   = 32 << 10
	longestFile   = 1 << 20
	largestNumber = 1 << 40
	mostNamed     = 500 // different people in the text of one line
)

// Text may hold a person's number between two U+0002, and something to type between two codeMarks.
const codeMark = "\x05"

var marks = regexp.MustCompile("\x02[0-9]{1,9}\x02|" + codeMark)

// A sieve refuses JSON that would be costly to decode, and cleans every string in the rest.
type sieve struct {
	clean   func(string) string
	decoder jsontext.Decoder
	named   map[string]bool
	// path is the latest name at each depth. The decoder's own would be built afresh for each string.
	path [deepest + 1]string
}

func (s *sieve) sift(line []byte) (sifted []byte, err error) {
	s.decoder.Reset(bytes.NewBuffer(line))
	s.named = map[string]bool{}
	var copied int64
	for tokens := 0; tokens == 0 || s.decoder.StackDepth() > 0; tokens++ {
		if s.decoder.PeekKind() != '"' {
			err = s.skipToken()
		} else {
			var quoted, cleaned []byte
			quoted, cleaned, err = s.readString()
			if cleaned != nil {
				end := s.decoder.InputOffset()
				sifted = append(sifted, line[copied:end-int64(len(quoted))]...)
				sifted = append(sifted, cleaned...)
				copied = end
			}
		}
		if err == nil {
			err = s.checkShape(tokens)
		}
		if err != nil {
			return nil, err
		}
	}
	if sifted == nil {
		return line, nil
	}
	return append(sifted, line[copied:]...), nil
}

func (s *sieve) checkShape(tokens int) error {
	depth := s.decoder.StackDepth()
	_, items := s.decoder.StackIndex(depth)
	switch {
	case depth > deepest:
		return errors.New("it is nested too deeply")
	case tokens > mostTokens || items > mostItems:
		return errors.New("it holds too many things")
	case len(s.named) > mostNamed:
		return errors.New("it names too many people")
	}
	return nil
}

func (s *sieve) skipToken() error {
	if s.decoder.PeekKind() != '0' {
		_, err := s.decoder.ReadToken()
		return err
	}
	const longestNumber = 32
	digits, err := s.decoder.ReadValue()
	if err != nil {
		return err
	}
	if len(digits) <= longestNumber {
		number, _ := strconv.ParseFloat(string(digits), 64) // infinite if it is out of range
		if math.Abs(number) < largestNumber {
			return nil
		}
	}
	return errors.New("a number is too large")
}

// readString gives a string as it is written, and what to write in its place unless it is clean.
func (s *sieve) readString() (quoted, cleaned []byte, err error) {
	quoted, err = s.decoder.ReadValue()
	if err != nil {
		return nil, nil, err
	}
	unquoted, err := jsontext.AppendUnquote(nil, quoted)
	if err != nil {
		return nil, nil, err
	}
	text := string(unquoted)
	clean := s.cleanText
	longest := longestText
	depth := s.decoder.StackDepth()
	container, items := s.decoder.StackIndex(depth)
	if container == '{' && items%2 == 1 {
		s.path[depth] = text
	} else if s.atWholeRecord(depth) {
		clean = cleanFile
		longest = longestFile
	}
	if len(text) > longest {
		return nil, nil, fmt.Errorf("a text is over %d KiB long", longest>>10)
	}
	wanted := clean(text)
	if wanted == text {
		return quoted, nil, nil
	}
	cleaned, err = jsontext.AppendQuote(nil, wanted)
	return quoted, cleaned, err
}

// atWholeRecord reports a value that is all of a record or of a patch's side. If it is a string, it is a file such as house rules.
func (s *sieve) atWholeRecord(depth int) bool {
	const (
		inRecord = 2
		inPatch  = 5
	)
	name := s.path[depth]
	switch depth {
	case inRecord:
		return s.path[1] == "record" && name == "data"
	case inPatch:
		return s.path[2] == "effects" && (name == "before" || name == "after")
	}
	return false
}

// cleanText cleans round the marks that are well formed, and drops the others.
func (s *sieve) cleanText(text string) string {
	if !strings.ContainsAny(text, "\x02"+codeMark) {
		return s.clean(text)
	}
	if strings.Count(text, codeMark)%2 == 1 {
		last := strings.LastIndex(text, codeMark)
		text = text[:last] + text[last+1:]
	}
	var cleaned strings.Builder
	for {
		at := marks.FindStringIndex(text)
		if at == nil {
			cleaned.WriteString(s.cleanPart(text))
			return strings.TrimSpace(cleaned.String())
		}
		mark := text[at[0]:at[1]]
		s.named[mark] = true
		cleaned.WriteString(s.cleanPart(text[:at[0]]))
		cleaned.WriteString(mark)
		text = text[at[1]:]
	}
}

// cleanPart keeps a space at either end, where the words meet a mark.
func (s *sieve) cleanPart(part string) string {
	fenced := s.clean("|" + part + "|")
	return fenced[1 : len(fenced)-1]
}

// cleanFile keeps a file's lines and their indents.
func cleanFile(file string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !strings.ContainsRune("\t\r\n", r) {
			return -1
		}
		return r
	}, file)
}
