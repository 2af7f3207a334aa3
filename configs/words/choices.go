package words

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lithammer/fuzzysearch/fuzzy"
)

// mostAmong is as many choices as are worth listing in a question.
const mostAmong = 8

func formsOf(all []string, form func(string) string) []string {
	forms := make([]string, len(all))
	for i, word := range all {
		forms[i] = form(word)
	}
	return forms
}

// Match finds the choice that typed means, forgiving case, accents, spacing, a plural, the order of words and common synonyms.
func Match(typed string, choices []string) (string, bool) {
	if slices.Contains(choices, typed) {
		return typed, true
	}
	squeezed := formsOf(choices, squeeze)
	for _, want := range append([]string{squeeze(typed)}, reorderings(typed)...) {
		for _, form := range meaningsOf(want) {
			if i := slices.Index(squeezed, form); i >= 0 {
				return choices[i], true
			}
		}
	}
	return "", false
}

// meaningsOf lists what a squeezed word may stand for, likeliest first.
func meaningsOf(want string) []string {
	if want == "" {
		return nil
	}
	single := strings.TrimSuffix(want, "s")
	forms := []string{want, single, want + "s", squeeze(synonyms[want]), squeeze(synonyms[single])}
	return slices.DeleteFunc(forms, func(form string) bool { return form == "" })
}

// reorderings squeezes two or three words in every order, since books list "Crossbow, heavy" and "Bow (long)".
func reorderings(typed string) []string {
	w := strings.FieldsFunc(Fold(unexpanded(typed)), func(r rune) bool { return strings.ContainsRune("-,、()", r) })
	switch len(w) {
	case 2:
		return []string{w[0] + w[1], w[1] + w[0]}
	case 3:
		a, b, c := w[0], w[1], w[2]
		return []string{a + b + c, a + c + b, b + a + c, b + c + a, c + a + b, c + b + a}
	}
	return nil
}

// Choose finds the choice that typed means by [Match], or is the start of, or else is a whole word of.
// Failing that, among holds the few that it could be, or the one that it is a slip for.
func Choose(typed string, choices []string) (choice string, among []string) {
	choice, known := Match(typed, choices)
	want := squeeze(typed)
	if known || want == "" {
		return choice, nil
	}
	word := Fold(unexpanded(typed))
	var started, worded, slipped []string
	for _, choice := range choices {
		squeezed := squeeze(choice)
		parts := "-" + Fold(unexpanded(choice)) + "-"
		switch {
		case strings.HasPrefix(squeezed, want):
			started = append(started, choice)
		case strings.Contains(parts, "-"+word+"-"), strings.Contains(parts, "-"+strings.TrimSuffix(word, "s")+"-"):
			worded = append(worded, choice)
		case isSlip(want, squeezed):
			slipped = append(slipped, choice)
		}
	}
	among = slices.Concat(started, worded)
	switch {
	case len(started) == 1 || len(among) == 1:
		return among[0], nil
	case len(among) == 0 && len(slipped) > 0:
		nearest, _ := Nearest(typed, slipped)
		return "", []string{nearest}
	}
	return "", among[:min(len(among), mostAmong)]
}

// Nearest finds the choice that typed is most like, and how many letters they differ by.
func Nearest(typed string, choices []string) (nearest string, distance int) {
	typed = squeeze(Cut(typed, LongestName))
	for i, choice := range choices {
		if d := fuzzy.LevenshteinDistance(differing(typed, squeeze(choice))); i == 0 || d < distance {
			nearest = choice
			distance = d
		}
	}
	return nearest, distance
}

// differing drops what two words share at each end, and bounds the rest: a distance costs the product of the lengths.
func differing(a, b string) (string, string) {
	for a != "" {
		_, size := utf8.DecodeRuneInString(a)
		if !strings.HasPrefix(b, a[:size]) {
			break
		}
		a = a[size:]
		b = b[size:]
	}
	for a != "" {
		_, size := utf8.DecodeLastRuneInString(a)
		if !strings.HasSuffix(b, a[len(a)-size:]) {
			break
		}
		a = a[:len(a)-size]
		b = b[:len(b)-size]
	}
	return start(a, LongestName), start(b, LongestName)
}

// isSlip reports one wrong letter or two swapped, or two wrong letters in a long word.
func isSlip(typed, meant string) bool {
	const short = 3
	const long = 8
	letters := max(utf8.RuneCountInString(typed), utf8.RuneCountInString(meant))
	typed, meant = differing(typed, meant)
	wrong := []rune(typed)
	switch {
	case letters < short:
		return false
	case len(wrong) == 2 && string([]rune{wrong[1], wrong[0]}) == meant:
		return true
	case letters < long:
		return fuzzy.LevenshteinDistance(typed, meant) <= 1
	}
	return fuzzy.LevenshteinDistance(typed, meant) <= 2
}
