package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The quotation marks of various keyboards. Any may close any other of its kind, as languages differ on which does.
const (
	doubleQuotes = `"“”„‟«»＂「」『』〝〞〟`
	singleQuotes = "'‘’‚‛‹›＇`"
)

// Unquote takes off a pair of quotation marks that are round the whole of a text.
func Unquote(text string) string {
	letters := []rune(text)
	if len(letters) < 2 {
		return text
	}
	first := letters[0]
	last := letters[len(letters)-1]
	inner := letters[1 : len(letters)-1]
	for _, marks := range []string{doubleQuotes, singleQuotes} {
		if strings.ContainsRune(marks, first) && strings.ContainsRune(marks, last) && !hasQuote(inner, marks) {
			return strings.TrimSpace(string(inner))
		}
	}
	return text
}

// hasQuote finds one of marks that is not within a word, as an apostrophe is.
func hasQuote(text []rune, marks string) bool {
	isLetter := func(at int) bool { return 0 <= at && at < len(text) && unicode.IsLetter(text[at]) }
	for i, r := range text {
		if strings.ContainsRune(marks, r) && !(isLetter(i-1) && isLetter(i+1)) {
			return true
		}
	}
	return false
}

// UnquoteSoFar is [Unquote] for a text that is being typed, whose closing mark may be yet to come.
func UnquoteSoFar(text string) string {
	first, _ := utf8.DecodeRuneInString(text)
	closed := text + string(first)
	if inner := Unquote(closed); inner != closed {
		return inner
	}
	return Unquote(text)
}
