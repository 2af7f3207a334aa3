package words

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lithammer/fuzzysearch/fuzzy"
)

// Suggest is [Rank] with the choices that typed is another word for, so that whatever [Match] accepts is offered first.
func Suggest(typed string, choices []string) []string {
	typed = Cut(typed, LongestName)
	ranked := Rank(typed, choices)
	want := squeeze(typed)
	if want == "" {
		return ranked
	}
	var first []string
	if meant, known := Match(typed, choices); known {
		first = append(first, meant)
	}
	for _, choice := range ranked {
		if strings.Contains(squeeze(choice), want) {
			first = append(first, choice)
		}
	}
	for _, choice := range choices {
		if startsASynonym(want, choice) {
			first = append(first, choice)
		}
	}
	return withoutRepeats(append(first, ranked...))
}

func withoutRepeats(all []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(all, func(one string) bool {
		repeated := seen[one]
		seen[one] = true
		return repeated
	})
}

// Rank orders the choices that typed could be the start of, a part of, or a slip for; best first.
func Rank(typed string, choices []string) []string {
	typed = squeeze(Cut(typed, LongestName))
	letters := utf8.RuneCountInString(typed)
	var tiers [4][]string
	for _, choice := range choices {
		switch folded := squeeze(choice); {
		case strings.HasPrefix(folded, typed):
			tiers[0] = append(tiers[0], choice)
		case strings.Contains(folded, typed):
			tiers[1] = append(tiers[1], choice)
		case fuzzy.Match(typed, folded):
			tiers[2] = append(tiers[2], choice)
		case letters > 2 && fuzzy.LevenshteinDistance(differing(typed, start(folded, letters))) <= min(letters/2, 2):
			tiers[3] = append(tiers[3], choice)
		}
	}
	return slices.Concat(tiers[:]...)
}
