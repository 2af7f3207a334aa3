// Package prose is English: plurals, articles, lists and sums.
package prose

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"huntbot/configs/words"
	"huntbot/rules"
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

// Food writes an amount of food.
func Food(personDays int) string { return Count(personDays, "person-day") }

// A puts "a" or "an" before a noun.
func A(noun string) string {
	word := words.Fold(noun)
	vowel := word != "" && strings.ContainsRune("aeiou", rune(word[0]))
	for _, soundsLikeYou := range []string{"uni", "ewe", "eu", "one-"} {
		vowel = vowel && !strings.HasPrefix(word, soundsLikeYou)
	}
	return If(vowel, "an ", "a ") + noun
}

// Animals writes "an elk" or "3 geese".
func Animals(n int, animal rules.Species) string {
	switch {
	case n == 1:
		return A(animal.Name)
	case animal.Plural != "":
		return strconv.Itoa(n) + " " + animal.Plural
	}
	return Count(n, animal.Name)
}

// Number writes a number up to twelve in words, for where it would run into a die's face.
func Number(n int) string {
	spelt := [...]string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}
	if n >= 1 && n <= len(spelt) {
		return spelt[n-1]
	}
	return strconv.Itoa(n)
}

// Spelt writes a text's leading [Number] in words.
func Spelt(text string) string {
	digits, rest, _ := strings.Cut(text, " ")
	if n, err := strconv.Atoi(digits); err == nil {
		return Number(n) + " " + rest
	}
	return text
}

// And writes "a, b and c".
func And(items ...string) string { return list(items, " and ") }

// Or writes "a, b or c".
func Or(items ...string) string { return list(items, " or ") }

func list(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + strings.TrimPrefix(items[len(items)-1], "and ") // as [AndMore] ends
}

// AndMore keeps at most so many of a list's total items, and counts the rest in a last one.
func AndMore(items []string, most, total int) []string {
	if total <= most {
		return items
	}
	return append(items[:min(most, len(items))], fmt.Sprintf("and %d more", total-most))
}

// Capital starts a sentence. It is for our own words, never for a name.
func Capital(text string) string {
	first, width := utf8.DecodeRuneInString(text)
	if width == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[width:]
}

// Ordinal writes "2nd" or "13th".
func Ordinal(n int) string {
	endings := [...]string{"th", "st", "nd", "rd"}
	if n%10 >= len(endings) || n%100/10 == 1 {
		return strconv.Itoa(n) + "th"
	}
	return strconv.Itoa(n) + endings[n%10]
}

// Term continues a sum with " + 3" or " - 5 party", and leaves out a 0.
func Term(n int, label string) string {
	if n == 0 {
		return ""
	}
	return strings.TrimRight(If(n > 0, " + ", " - ")+strconv.Itoa(max(n, -n))+" "+label, " ")
}

// Duration writes minutes as "40 min", "2 hours" or "2 h 40".
func Duration(minutes int) string {
	hours := minutes / 60
	switch {
	case hours < 2 && minutes != 60:
		return strconv.Itoa(minutes) + " min"
	case minutes%60 == 0:
		return Count(hours, "hour")
	}
	return strconv.Itoa(hours) + fmt.Sprintf(" h %02d", minutes%60)
}

// Percent writes a chance, and never rounds it to a certainty that it is not.
func Percent(p float64) string {
	const roundingError = 1e-12
	switch {
	case p > roundingError && p < 0.005:
		return "<1%"
	case p < 1-roundingError && p >= 0.995:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*p+1e-9)
}

// OrLess says what a die had to show to pass at or under a target.
func OrLess(target int) string { return strconv.Itoa(target) + " or less" }

// OrMore says what a die had to show to pass at or over a target.
func OrMore(target int) string { return strconv.Itoa(target) + " or more" }

// If picks one of two wordings.
func If(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// Size writes a size for a sentence.
func Size(size rules.Size) string {
	switch size {
	case rules.Small:
		return "small"
	case rules.Large:
		return "large"
	}
	return "medium"
}
