// Package prose is the English that asking, telling and the engine share: plurals, articles, lists and sums.
package prose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"huntbot/configs/words"
)

// Plural gives the regular plural of a noun.
func Plural(noun string) string {
	ends := func(endings ...string) bool {
		for _, ending := range endings {
			if strings.HasSuffix(noun, ending) {
				return true
			}
		}
		return false
	}
	switch {
	case ends("deer", "sheep", "fish", "elk", "fowl", "moose"):
		return noun
	case noun == "ox" || ends(" ox"):
		return noun + "en"
	case ends("s", "x", "z", "ch", "sh"):
		return noun + "es"
	case ends("y") && !ends("ay", "ey", "oy", "uy"):
		return noun[:len(noun)-1] + "ies"
	case ends("lf"):
		return noun[:len(noun)-1] + "ves"
	}
	return noun + "s"
}

// Count writes "1 shot" or "3 shots".
func Count(n int, noun string) string {
	return strconv.Itoa(n) + " " + If(n == 1, noun, Plural(noun))
}

// A puts "a" or "an" before a noun.
func A(noun string) string {
	word := words.Fold(noun)
	vowel := word != "" && strings.ContainsRune("aeiou", rune(word[0]))
	for _, soundsLikeYou := range []string{"uni", "ewe", "eu", "one-"} {
		vowel = vowel && !strings.HasPrefix(word, soundsLikeYou)
	}
	return If(vowel, "an ", "a ") + noun
}

// UpTo is [And] for the first few names, and counts the rest.
func UpTo(most int, names []string) string { return And(FirstFew(most, names)...) }

// FirstFew keeps so many names, and counts the rest in a last one.
func FirstFew(most int, names []string) []string {
	if len(names) <= most {
		return names
	}
	return append(slices.Clip(names[:most]), strconv.Itoa(len(names)-most)+" more")
}

// And writes "a, b and c".
func And(items ...string) string { return list(items, " and ") }

// Or writes "a, b or c".
func Or(items ...string) string { return list(items, " or ") }

func list(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// AndMore keeps at most so many of a list's total items, and counts the rest in a last one.
func AndMore(items []string, most, total int) []string {
	if total <= most {
		return items
	}
	kept := slices.Clip(items[:min(most, len(items))])
	return append(kept, fmt.Sprintf("and %d more", total-most))
}

// Capital starts a sentence. It is for our own words, never for a name.
func Capital(text string) string {
	first, width := utf8.DecodeRuneInString(text)
	if width == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[width:]
}

// If picks one of two wordings.
func If(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
