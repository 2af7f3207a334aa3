package render

import (
	"strings"
	"unicode/utf8"
)

// Discord's limits, in characters. The footer's is what the others leave of an embed's 6,000.
const (
	longestContent     = 2000
	longestDescription = 4096
	longestFooter      = 1600
	longestLabel       = 80
	longestChoice      = 100
)

func fits(text string, most int) bool {
	return len(text) <= most || utf8.RuneCountInString(text) <= most
}

func cut(text string, most int) string {
	if fits(text, most) {
		return text
	}
	return strings.TrimRight(string([]rune(text)[:most-1]), `\`) + "…"
}

// wholeLines cuts at the end of a line where it can, so that no markup is left open.
func wholeLines(text string, most int) string {
	if fits(text, most) {
		return text
	}
	kept := cut(text, most)
	if end := strings.LastIndexByte(kept, '\n'); end > 0 {
		return kept[:end] + "\n…"
	}
	return kept
}
