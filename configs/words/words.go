// Package words reads words as people type them.
package words

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// LongestName is the most characters in the name of a hunter, campaign, animal or the like.
const LongestName = 64

// Clean makes text one line, without the control characters that could steer a terminal or
// reorder a message.
func Clean(text string) string {
	if isPlain(text) {
		return text
	}
	return joinWords(text, ' ', func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), r >= utf8.RuneSelf && (unicode.Is(unicode.Bidi_Control, r) || r == '\ufeff' || r == '\u200b'):
			return -1
		}
		return r
	})
}

// Fold gives the form under which a word is looked up: lower case, without accents, and with
// hyphens for spaces and underscores. Stored keys are made by it, so its results must not change.
func Fold(word string) string {
	if isPlain(word) {
		return word
	}
	return cmp.Or(joinWords(norm.NFKD.String(word), '-', unaccented), word)
}

// isPlain reports one word of small letters and digits, as most are, which needs no work.
func isPlain(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
}

// joinWords maps each character, dropping it for -1, and puts one gap for each run of spaces between words.
func joinWords(text string, gap rune, mapping func(rune) rune) string {
	var joined strings.Builder
	joined.Grow(len(text))
	apart := false
	for _, typed := range text {
		switch r := mapping(typed); {
		case r == ' ':
			apart = joined.Len() > 0
		case r >= 0:
			if apart {
				joined.WriteRune(gap)
			}
			joined.WriteRune(r)
			apart = false
		}
	}
	return joined.String()
}

// unpunctuated makes a space of whatever parts words, and straightens an apostrophe.
func unpunctuated(r rune) rune {
	switch {
	case r == '-' || r == '_' || r >= '‐' && r <= '—' || unicode.IsSpace(r):
		return ' '
	case r == '’':
		return '\''
	}
	return r
}

func unaccented(r rune) rune {
	if r >= '\u0300' && r <= '\u036f' {
		return -1
	}
	return unicode.ToLower(unpunctuated(r))
}

// unexpanded puts a private character for each ligature that stands for a whole phrase, such as
// U+FDFA, which would otherwise make a name eighteen times as long to compare.
func unexpanded(word string) string {
	const privateUse = 0xf0000
	return strings.Map(func(r rune) rune {
		if r >= '\ufdf0' && r <= '\ufdfc' {
			return privateUse + r
		}
		return r
	}, word)
}

// squeeze gives the form in which words are compared: folded, and without gaps.
func squeeze(word string) string { return strings.ReplaceAll(Fold(unexpanded(word)), "-", "") }

// Spaced writes a folded word for a sentence.
func Spaced(word string) string { return strings.ReplaceAll(word, "-", " ") }

// Signs turns the dashes and minus signs of phone keyboards into hyphens.
var Signs = strings.NewReplacer("−", "-", "–", "-", "—", "-").Replace

// Cut shortens text to at most so many characters, ending in an ellipsis if any were lost.
func Cut(text string, most int) string {
	if len(start(text, most)) == len(text) {
		return text
	}
	return start(text, most-1) + "…"
}

func start(text string, characters int) string {
	for i := range text {
		if characters <= 0 {
			return text[:i]
		}
		characters--
	}
	return text
}
