package words

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lithammer/fuzzysearch/fuzzy"
)

// mostAmong is as many choices as are worth listing in a question.
const mostAmong = 8

// synonyms are keyed by their squeezed form.
var synonyms = map[string]string{
	"fall": "autumn", "morning": "dawn", "sunrise": "dawn", "noon": "day", "midday": "day", "afternoon": "day",
	"daytime": "day", "evening": "dusk", "sunset": "dusk", "twilight": "dusk", "midnight": "night",
	"polar": "arctic", "tropic": "tropical", "subtropic": "subtropical",
	"wood": "forest", "woodland": "forest", "jungle": "forest", "grassland": "plains", "prairie": "plains",
	"steppe": "plains", "savanna": "plains", "tundra": "plains", "coast": "seacoast", "shore": "seacoast",
	"beach": "seacoast", "marsh": "swamp", "bog": "swamp", "fen": "swamp",
	"bow": "short-bow", "sling": "sling-bullet", "axe": "hand-axe", "knife": "dagger", "unarmed": "none",
	"sword": "melee", "longsword": "melee", "shortsword": "melee", "broadsword": "melee", "greatsword": "melee",
	"bastardsword": "melee", "twohandedsword": "melee", "scimitar": "melee", "rapier": "melee", "sabre": "melee",
	"saber": "melee", "cutlass": "melee", "falchion": "melee", "katana": "melee", "wakizashi": "melee", "naginata": "melee",
	"mace": "melee", "flail": "melee", "morningstar": "melee", "maul": "melee", "warhammer": "melee", "staff": "melee",
	"quarterstaff": "melee", "battleaxe": "melee", "greataxe": "melee", "halberd": "melee", "glaive": "melee",
	"pike": "melee", "polearm": "melee", "lance": "melee", "scythe": "melee", "sickle": "melee", "whip": "melee",
	"small": "S", "medium": "M", "large": "L", "elven": "elf", "smoking": "smoke", "smoked": "smoke",
	"true": "yes", "on": "yes", "false": "no", "off": "no",
}

func formsOf(all []string, form func(string) string) []string {
	forms := make([]string, len(all))
	for i, word := range all {
		forms[i] = form(word)
	}
	return forms
}

// Match finds the choice that typed means, forgiving case, accents, spacing, a plural and common synonyms.
func Match(typed string, choices []string) (string, bool) {
	if slices.Contains(choices, typed) {
		return typed, true
	}
	squeezed := formsOf(choices, squeeze)
	want := squeeze(typed)
	single := strings.TrimSuffix(want, "s")
	for _, form := range []string{want, single, want + "s", squeeze(synonyms[want]), squeeze(synonyms[single])} {
		if i := slices.Index(squeezed, form); i >= 0 && want != "" && form != "" {
			return choices[i], true
		}
	}
	return "", false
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
