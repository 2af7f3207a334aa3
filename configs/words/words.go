// Package words reads words as people type them.
package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lithammer/fuzzysearch/fuzzy"
	"golang.org/x/text/unicode/norm"
)

// LongestName is the most characters in the name of a hunter, campaign, animal or the like.
const LongestName = 64

// Clean makes text one line, without the control characters that could steer a terminal or
// reorder a message.
func Clean(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), r >= utf8.RuneSelf && (unicode.Is(unicode.Bidi_Control, r) || r == '\ufeff' || r == '\u200b'):
			return -1
		}
		return r
	}, text)), " ")
}

// Fold gives the form under which a word is looked up: lower case, without accents, and with
// hyphens for spaces and underscores.
func Fold(word string) string {
	folded := strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case r == '-' || r == '_' || r >= '‐' && r <= '—':
			return ' '
		case r == '’':
			return '\''
		case r >= '\u0300' && r <= '\u036f':
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(word))), "-")
	if folded == "" {
		return word
	}
	return folded
}

// Spaced writes a folded word for a sentence.
func Spaced(word string) string { return strings.ReplaceAll(word, "-", " ") }

// Signs turns the dashes and minus signs of phone keyboards into hyphens.
var Signs = strings.NewReplacer("−", "-", "–", "-", "—", "-").Replace

var synonyms = map[string]string{
	"fall": "autumn", "morning": "dawn", "sunrise": "dawn", "noon": "day", "midday": "day", "afternoon": "day",
	"daytime": "day", "evening": "dusk", "sunset": "dusk", "twilight": "dusk", "midnight": "night",
	"polar": "arctic", "tropic": "tropical", "subtropic": "subtropical",
	"wood": "forest", "woodland": "forest", "jungle": "forest", "grassland": "plains", "prairie": "plains",
	"steppe": "plains", "savanna": "plains", "tundra": "plains", "coast": "seacoast", "shore": "seacoast",
	"beach": "seacoast", "marsh": "swamp", "bog": "swamp", "fen": "swamp",
	"bow": "short-bow", "sling": "sling-bullet", "axe": "hand-axe", "knife": "dagger", "sword": "melee", "unarmed": "none",
	"small": "S", "medium": "M", "large": "L", "elven": "elf", "smoking": "smoke", "smoked": "smoke",
	"true": "yes", "on": "yes", "false": "no", "off": "no",
}

// Match finds the choice that typed means, forgiving case, accents, spacing, a plural and common synonyms.
func Match(typed string, choices []string) (string, bool) {
	if slices.Contains(choices, typed) {
		return typed, true
	}
	want := squeeze(typed)
	single := strings.TrimSuffix(want, "s")
	for _, form := range []string{want, single, want + "s", squeeze(synonyms[want]), squeeze(synonyms[single])} {
		if i := slices.IndexFunc(choices, func(choice string) bool { return squeeze(choice) == form }); i >= 0 {
			return choices[i], true
		}
	}
	return "", false
}

func squeeze(word string) string { return strings.ReplaceAll(Fold(word), "-", "") }

// Nearest finds the choice that typed is most like, and how many letters they differ by.
func Nearest(typed string, choices []string) (nearest string, distance int) {
	typed = squeeze(Cut(typed, LongestName))
	for i, choice := range choices {
		if d := fuzzy.LevenshteinDistance(typed, squeeze(choice)); i == 0 || d < distance {
			nearest, distance = choice, d
		}
	}
	return nearest, distance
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
		case letters > 2 && fuzzy.LevenshteinDistance(typed, start(folded, letters)) <= min(letters/2, 2):
			tiers[3] = append(tiers[3], choice)
		}
	}
	return slices.Concat(tiers[:]...)
}

// Cut shortens text to at most so many characters, ending in an ellipsis if any were lost.
func Cut(text string, most int) string {
	if len(start(text, most)) == len(text) {
		return text
	}
	return start(text, most-1) + "…"
}

func start(text string, characters int) string {
	for i := range text {
		if characters--; characters < 0 {
			return text[:i]
		}
	}
	return text
}
