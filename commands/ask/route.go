package ask

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/rules"
)

// Route is the option that lists the legs of a trip.
var Route = engine.NewText(engine.Option{
	Name:    "route",
	Help:    "The legs of the trip, such as 3 hills, 6 desert, town, 4 forest river",
	Max:     1000,
	Suggest: suggestRoute,
})

// The limits on a route.
const (
	MostLegs     = 20
	LongestRoute = 60
)

const (
	routeExample = "3 hills, 6 desert, town, 4 forest river"
	daysInAWeek  = 7
)

// A Leg is as much of some days as a route says. Water is River or Dry.
type Leg struct {
	Days                     int
	Terrain, Climate, Season string
	Water                    string
	Halt, Half, Fishing      bool
}

// The words of a leg, besides those of a scene.
const (
	River   = "river"
	Dry     = "dry"
	halt    = "halt"
	half    = "half"
	angling = "fishing"
)

var (
	legWords     = []string{halt, half, angling, River, Dry}
	joiningWords = strings.Fields("day days d of in on at by a an the and with for through across along over into to " +
		"aboard rations ration x")
	// routeTotal is what a suggestion adds to a route.
	routeTotal = regexp.MustCompile(`= *\d+ days?`)
	// fraction is a length that would be read as half rations, and weeksByDays is one whose two parts would be multiplied.
	fraction    = regexp.MustCompile(`\bhalf (a|days?|weeks?)\b|\band a half\b`)
	weeksByDays = regexp.MustCompile(`\bweeks?\b.*\b(days?|d)\b|\b(days?|d)\b.*\bweeks?\b`)
	// weeksThenDays finds the two numbers of "2 weeks and a day".
	weeksThenDays = regexp.MustCompile(`(\S+) weeks? (?:[&+] |and )?(\S+) (?:days?|d)(?: |$)`)
)

func wordsOfARoute(book *configs.Book) []string {
	return slices.Concat(book.PlaceNames, rules.Climates, rules.Seasons, legWords)
}

// ReadRoute reads "3 days of hills, 6 desert, town, 4 forest river".
func ReadRoute(book *configs.Book, text string) (legs []Leg, err error) {
	phrases := phrasesIn(routeTotal.ReplaceAllString(text, ""), "then")
	phrases = slices.DeleteFunc(phrases, func(p phrase) bool { return p.String() == "and" }) // as in "hills, and then desert"
	if len(phrases) > MostLegs {
		return nil, reply.Refuse("A route has at most %d legs. Plan it in two parts.", MostLegs)
	}
	known := words.NewChoices(wordsOfARoute(book))
	for _, p := range phrases {
		leg, err := readLeg(book, known, p)
		if err != nil {
			return nil, err
		}
		legs = append(legs, leg)
	}
	switch days := daysOf(legs); {
	case days == 0:
		return nil, reply.Refuse("`route` has no legs. Write it like `route:%s`.", routeExample)
	case days > LongestRoute:
		return nil, reply.Refuse("That route takes %d days, and the most is %d. Plan it in two parts.", days, LongestRoute)
	}
	return legs, nil
}

func daysOf(legs []Leg) (days int) {
	for _, leg := range legs {
		days += leg.Days
	}
	return days
}

func readLeg(book *configs.Book, known *words.Choices, whole phrase) (leg Leg, err error) {
	p := whole.inDays()
	if fraction.MatchString(whole.String()) || weeksByDays.MatchString(p.String()) {
		return leg, refuseDays(whole.String())
	}
	var number string
	daysInEach := 1
	leg.Days = 1
	for len(p) > 0 && err == nil {
		word, rest := p.name(known)
		count, isANumber := p.count()
		if word == "" {
			rest = p[1:]
		}
		switch {
		case word != "":
			err = leg.add(book, whole, word)
		case isANumber && (count < 1 || count > LongestRoute):
			err = refuseDays(p[0])
		case isANumber:
			err = setOnce(whole, &number, p[0], number != "")
			leg.Days = count
		case p[0] == "week" || p[0] == "weeks":
			daysInEach = daysInAWeek
		case !slices.Contains(joiningWords, p[0]):
			err = leg.addStart(book, known, whole, p[0])
		}
		p = rest
	}
	leg.Days *= daysInEach
	return leg, err
}

// inDays writes "2 weeks and a day" as "15 days". It leaves any other length as it is.
func (p phrase) inDays() phrase {
	found := weeksThenDays.FindStringSubmatch(p.String())
	if found == nil {
		return p
	}
	weeks := howMany(found[1])
	days := howMany(found[2])
	if min(weeks, days) < 1 || max(weeks, days) > LongestRoute {
		return p
	}
	total := strconv.Itoa(weeks*daysInAWeek + days)
	return strings.Fields(strings.Replace(p.String(), found[0], total+" days ", 1))
}

// howMany reads a number or "a". It gives less than 1 for any other word.
func howMany(word string) int {
	if word == "a" {
		return 1
	}
	number, _ := phrase{word}.count()
	return number
}

// addStart adds the one word that a typed one is the start of, as sea is of seacoast.
func (l *Leg) addStart(book *configs.Book, known *words.Choices, whole phrase, typed string) error {
	const shortest = 3
	word, _ := words.Choose(typed, known.All)
	if word == "" || utf8.RuneCountInString(typed) < shortest {
		return refuseWord("route", typed, known.All, routeExample)
	}
	return l.add(book, whole, word)
}

func (l *Leg) add(book *configs.Book, whole phrase, word string) error {
	set := func(part *string) error { return setOnce(whole, part, word, *part != "" && *part != word) }
	switch {
	case slices.Contains(book.PlaceNames, word):
		return set(&l.Terrain)
	case slices.Contains(rules.Climates, word):
		return set(&l.Climate)
	case slices.Contains(rules.Seasons, word):
		return set(&l.Season)
	case word == River || word == Dry:
		return set(&l.Water)
	}
	l.Halt = l.Halt || word == halt
	l.Half = l.Half || word == half
	l.Fishing = l.Fishing || word == angling
	return nil
}

func setOnce(whole phrase, part *string, word string, clashes bool) error {
	if clashes {
		return reply.Refuse("In `route`, “%s” says both %s and %s. Put a comma between legs, as in `route:%s`.",
			words.Cut(whole.String(), 60), words.Spaced(*part), words.Spaced(word), routeExample)
	}
	*part = word
	return nil
}

func refuseDays(typed string) error {
	return reply.Refuse("In `route`, “%s” is not a whole number of days from 1 to %d. Write it like `route:%s`.",
		words.Cut(typed, 30), LongestRoute, routeExample)
}

// String writes a leg as it could be typed.
func (l Leg) String() string {
	parts := []string{
		strconv.Itoa(l.Days), l.Climate, words.Spaced(l.Terrain), l.Season, l.Water,
		prose.If(l.Fishing, angling, ""), prose.If(l.Halt, halt, ""), prose.If(l.Half, half, ""),
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// WriteRoute writes legs as they could be typed, with their total.
func WriteRoute(legs []Leg) string {
	var parts []string
	for _, leg := range legs {
		parts = append(parts, leg.String())
	}
	return strings.Join(parts, ", ") + " = " + prose.Count(daysOf(legs), "day")
}

func suggestRoute(in engine.Input, typed string) []engine.Suggestion {
	return suggestReadings(cmp.Or(typed, routeExample), wordsOfARoute(in.Book), func(text string) (string, error) {
		legs, err := ReadRoute(in.Book, text)
		return WriteRoute(legs), err
	})
}
