package ask

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
)

// A phrase is the words and numbers of one item in a typed list, such as "3 days of hills".
type phrase []string

var (
	// A number keeps any minus, point or range that it was typed with, so that it can be refused whole.
	phraseWord  = regexp.MustCompile(`(?:^|\s)-\d+|\d+(?:[./⁄-]\d+)*|[\pL\pM']+|[,;.、。،؛→>&+]|[^\s()"“”:*×-]`)
	phraseBreak = regexp.MustCompile(`^[,;.、。،؛→>]$`)
)

// phrasesIn parts a list at its punctuation, and at any of some words. Its words are in small letters.
func phrasesIn(list string, breaks ...string) (phrases []phrase) {
	list = strings.ToLower(words.Figures(list))
	var next phrase
	for _, word := range append(phraseWord.FindAllString(list, -1), ",") {
		switch {
		case !phraseBreak.MatchString(word) && !slices.Contains(breaks, word):
			next = append(next, strings.TrimSpace(word))
		case len(next) > 0:
			phrases = append(phrases, next)
			next = nil
		}
	}
	return phrases
}

func (p phrase) String() string { return strings.Join(p, " ") }

var spelt = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen " +
	"sixteen seventeen eighteen nineteen twenty")

// count reads the first word as a number. One that is negative, or not whole, is -1.
func (p phrase) count() (number int, isANumber bool) {
	if at := slices.Index(spelt, p[0]); at >= 0 {
		return at, true
	}
	if !strings.ContainsAny(p[0], "0123456789") {
		return 0, false
	}
	number, err := strconv.Atoi(p[0])
	if err != nil || number < 0 {
		return -1, true
	}
	return number, true
}

// name finds the longest run of first words that is one of some names, and gives what follows it.
func (p phrase) name(names *words.Choices) (name string, rest phrase) {
	const mostWords = 5
	for end := min(len(p), mostWords); end > 0; end-- {
		if name, found := names.Match(p[:end].String()); found {
			return name, p[end:]
		}
	}
	return "", p
}

// refuseWord names a word that cannot be read, with any that it looks like.
func refuseWord(option, word string, known []string, example string) *reply.Refusal {
	refusal := reply.Refuse("In `%s`, “%s” is not understood. ", option, words.Cut(word, 30))
	if _, like := words.Choose(word, known); len(like) > 0 {
		refusal.Reason += "Did you mean " + prose.Or(prose.FirstFew(3, like)...) + "? "
	}
	refusal.Reason += reply.Text("Write it like `%s:%s`.", option, example)
	return refusal
}

// suggestReadings shows how a list is read so far, and then with its last word finished in each likely way.
// A reading is also a way to type the list, since Discord may send a suggestion's label.
func suggestReadings(typed string, known []string, read func(string) (string, error)) (suggestions []engine.Suggestion) {
	const mostEndings = 6
	start := strings.TrimRightFunc(typed, unicode.IsLetter)
	endings := words.Rank(typed[len(start):], known)
	texts := []string{typed}
	for _, ending := range endings[:min(len(endings), mostEndings)] {
		if start != typed || !strings.ContainsFunc(typed, unicode.IsLetter) {
			texts = append(texts, start+" "+ending)
		}
	}
	var problem error
	for _, text := range texts {
		reading, err := read(text)
		problem = cmp.Or(problem, err)
		suggestion := engine.Suggestion{Label: reading, Value: reading}
		fits := utf8.RuneCountInString(reading) <= engine.LongestLabel
		if err == nil && fits && !slices.Contains(suggestions, suggestion) {
			suggestions = append(suggestions, suggestion)
		}
	}
	if len(suggestions) == 0 && problem != nil && utf8.RuneCountInString(typed) <= engine.LongestLabel {
		return []engine.Suggestion{{Label: problem.Error(), Value: typed}}
	}
	return suggestions
}
