package ask

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"huntbot/configs/words"
)

// A stat is a word of a character sheet, and the numbers that go with it. Numbers before any word have no label.
type stat struct {
	label   string
	figures []figure
}

// A figure that is signed is a modifier or a bonus.
type figure struct {
	value  int
	signed bool
}

func (s stat) unsigned() []figure {
	return slices.DeleteFunc(slices.Clone(s.figures), func(f figure) bool { return f.signed })
}

// respellings bring the ways of writing a thing down to one, in order.
var respellings = []struct {
	pattern *regexp.Regexp
	as      string
}{
	{regexp.MustCompile(`18 ?(?:/ ?\d+|\(\d\d\))`), "18"}, // exceptional Strength
	{regexp.MustCompile(`\+ `), "+"},
	{regexp.MustCompile(`\bthac[o0]`), " thac0 "},
	{regexp.MustCompile(`([+-]\d+) to[ -]hit\b`), " attack $1 "},
	{regexp.MustCompile(`\b(?:attack bonus|to[ -]hit|atk|bab)\b`), attack},
	{regexp.MustCompile(`\bpassive[a-z ()]*`), "passive "},
	{regexp.MustCompile(`\barmou?r class\b`), "ac "},
	{regexp.MustCompile(`\bhit points\b`), "hp"},
}

var (
	clauseEnd = regexp.MustCompile(`[,;\n]`)
	// "ac5" is one word only before a number. By itself it is an armour class.
	token = regexp.MustCompile(`thac0|ac5[ :=]+\d+|\pL+|[+-]?\d+`)
)

// statsIn finds the words of a text, each with its numbers.
func statsIn(text string) (stats []stat) {
	text = strings.ToLower(words.Figures(text))
	for _, r := range respellings {
		text = r.pattern.ReplaceAllString(text, r.as)
	}
	for _, clause := range clauseEnd.Split(text, -1) {
		found := statsOfClause(clause)
		if len(found) > 0 && found[0].label == "" && len(stats) > 0 { // the numbers are under their word
			last := &stats[len(stats)-1]
			last.figures = append(last.figures, found[0].figures...)
			found = found[1:]
		}
		stats = append(stats, found...)
	}
	return dealColumns(stats)
}

func statsOfClause(clause string) (stats []stat) {
	for _, text := range token.FindAllString(clause, -1) {
		if roll, isAC5 := strings.CutPrefix(text, "ac5"); isAC5 {
			stats = append(stats, stat{label: "ac5"})
			text = strings.TrimLeft(roll, " :=")
		}
		if !strings.ContainsAny(text[:1], "+-0123456789") {
			stats = append(stats, stat{label: text})
			continue
		}
		if len(stats) == 0 {
			stats = append(stats, stat{})
		}
		value, _ := strconv.ParseInt(text, 10, 32) // one that is too large stays too large
		last := &stats[len(stats)-1]
		last.figures = append(last.figures, figure{value: int(value), signed: text[0] == '+' || text[0] == '-'})
	}
	firstBare := slices.IndexFunc(stats, func(s stat) bool { return len(s.figures) == 0 })
	numbersComeFirst := len(stats) > 1 && stats[0].label == "" && firstBare == len(stats)-1
	if !numbersComeFirst {
		return stats
	}
	for i := range len(stats) - 1 { // "16 Dex 14 Wis"
		stats[i].label = stats[i+1].label
	}
	return stats[:len(stats)-1]
}

// dealColumns reads a row of labels over a row of as many scores.
func dealColumns(stats []stat) []stat {
	for last := range stats {
		scores := stats[last].unsigned()
		first := last + 1 - len(scores)
		isTaken := func(s stat) bool { return len(s.figures) > 0 }
		if len(scores) < 2 || first < 0 || slices.ContainsFunc(stats[first:last], isTaken) {
			continue
		}
		for i, score := range scores {
			stats[first+i].figures = []figure{score}
		}
	}
	return stats
}
