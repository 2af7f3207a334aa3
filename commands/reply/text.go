package reply

import (
	"fmt"
	"strconv"
	"strings"
)

// Text holds two kinds of mark. Both are control characters, which are cleaned out of all input.
const (
	codeMark   = "\x05"
	personMark = "\x02"
)

// Text formats like fmt.Sprintf. `Backticks` in the format, but not in the arguments, mark something
// to type, written as on Discord: `/track wounded action:close-in`, or just `size:4`.
func Text(format string, args ...any) string {
	return fmt.Sprintf(Marked(format), args...)
}

// Marked is [Text] for a string of ours that has no arguments.
func Marked(text string) string { return strings.ReplaceAll(text, "`", codeMark) }

// Draw writes text with one function for its words and another for what is to be typed.
func Draw(text string, words, code func(string) string) string {
	return alternate(text, codeMark, words, code)
}

// Person stands for someone's name until the reply is shown, so that the log never holds the name.
func Person(number int) string { return personMark + strconv.Itoa(number) + personMark }

// NamesAPerson reports whether text holds a [Person].
func NamesAPerson(text string) bool { return strings.Contains(text, personMark) }

// Name puts a name in place of each [Person].
func Name(text string, nameOf func(number int) string) string {
	return alternate(text, personMark, Verbatim, func(digits string) string {
		number, _ := strconv.Atoi(digits)
		return nameOf(number)
	})
}

// Verbatim leaves text as it is.
func Verbatim(text string) string { return text }

func alternate(text, mark string, outside, inside func(string) string) string {
	if !strings.Contains(text, mark) {
		return outside(text)
	}
	parts := strings.Split(text, mark)
	for i, part := range parts {
		if i%2 == 0 {
			parts[i] = outside(part)
		} else {
			parts[i] = inside(part)
		}
	}
	return strings.Join(parts, "")
}
