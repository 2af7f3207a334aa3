package words

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Figures writes any keyboard's digits, commas and minus signs in ASCII.
func Figures(text string) string { return strings.Map(inASCII, Signs(norm.NFKC.String(text))) }

func inASCII(r rune) rune {
	switch {
	case r == '、' || r == '،':
		return ','
	case r == 'ー': // what the minus key gives in Japanese
		return '-'
	case !unicode.IsDigit(r):
		return r
	}
	zero := r // Unicode lists each script's digits in order, and some scripts back to back
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}

var thousands = regexp.MustCompile(`\b[1-9]\d{0,2}(?:[, ]\d{3})+\b`)

var withoutGaps = strings.NewReplacer(",", "", " ", "").Replace

// JoinThousands writes each 1,000 or 1 000 in a text as 1000.
func JoinThousands(text string) string { return thousands.ReplaceAllStringFunc(text, withoutGaps) }

// Number reads a whole number, which may be a percentage.
func Number(text string) (number int, isNumber bool) {
	number, err := strconv.Atoi(strings.TrimRight(JoinThousands(Figures(text)), " %"))
	return number, err == nil
}
