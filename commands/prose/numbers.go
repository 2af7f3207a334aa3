package prose

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
)

// Number writes a number up to twelve in words, for where it would run into a die's face.
func Number(n int) string {
	spelt := [...]string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}
	if n >= 1 && n <= len(spelt) {
		return spelt[n-1]
	}
	return strconv.Itoa(n)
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
	return fmt.Sprintf("%d h %02d", hours, minutes%60)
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

// Grouped writes 1,470.
func Grouped(n int) string { return humanize.Comma(int64(n)) }
