package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Endless stands for the open end of a span such as "176 or more".
const Endless = 1 << 30

// A Span is the totals that one row of a table covers, ends included.
type Span struct{ Low, High int }

// Everything is the span that an open-ended table must cover.
var Everything = Span{-Endless, Endless}

var spanForm = regexp.MustCompile(`^([+-]?\d{1,5})(?: ?(?:-|to) ?([+-]?\d{1,5})| or (more|less))?$`)

// Has reports whether total falls in the span.
func (s Span) Has(total int) bool { return s.Low <= total && total <= s.High }

func (s Span) String() string {
	switch {
	case s.Low == s.High:
		return strconv.Itoa(s.Low)
	case s.High == Endless:
		return fmt.Sprintf("%d or more", s.Low)
	case s.Low == -Endless:
		return fmt.Sprintf("%d or less", s.High)
	case s.Low < 0:
		return fmt.Sprintf("%d to %d", s.Low, s.High)
	}
	return fmt.Sprintf("%d-%d", s.Low, s.High)
}

// MarshalText writes the span as a book prints it.
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "7", "3-5", "-24 to 5", "31 or more" or "2 or less".
func (s *Span) UnmarshalText(text []byte) error {
	parts := spanForm.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(string(text)), " ")))
	if parts == nil {
		return fmt.Errorf("write a range like 7, 3-5, -24 to 5, 31 or more, or 2 or less")
	}
	first, _ := strconv.Atoi(parts[1])
	span := Span{first, first}
	switch {
	case parts[3] == "more":
		span.High = Endless
	case parts[3] == "less":
		span.Low = -Endless
	case parts[2] != "":
		span.High, _ = strconv.Atoi(parts[2])
	}
	if span.Low > span.High {
		return fmt.Errorf("put the lower number first")
	}
	*s = span
	return nil
}

// A Flaw is a mistake in a table. Path is its dotted key, relative to the tables that were checked.
type Flaw struct{ Path, Problem string }

// Covers finds the gaps and overlaps in rows, which must cover whole exactly once.
func Covers(path string, whole Span, rows []Span) []Flaw {
	var flaws []Flaw
	flaw := func(format string, span Span) { flaws = append(flaws, Flaw{path, fmt.Sprintf(format, span)}) }
	next := whole.Low
	for _, row := range slices.SortedFunc(slices.Values(rows), func(a, b Span) int { return cmp.Compare(a.Low, b.Low) }) {
		switch {
		case row.Low < whole.Low || row.High > whole.High:
			flaw("the die cannot roll all of %v", row)
		case row.Low > next:
			flaw("no row covers %v", Span{next, row.Low - 1})
		case row.Low < next:
			flaw("two rows cover %v", Span{row.Low, min(row.High, next-1)})
		}
		next = max(next, row.High+1)
	}
	if next <= whole.High {
		flaw("no row covers %v", Span{next, whole.High})
	}
	return flaws
}
