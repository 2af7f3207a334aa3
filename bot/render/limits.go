package render

import (
	"strings"
	"unicode/utf8"
)

// Discord's limits, in characters. The footer's is what the others leave of an embed's 6,000.
const (
	maxContent     = 2000
	maxDescription = 4096
	maxFooter      = 1600
	maxLabel       = 80
	maxChoice      = 100
)

func fits(text string, limit int) bool {
	return len(text) <= limit || utf8.RuneCountInString(text) <= limit
}

func truncate(text string, limit int) string {
	if fits(text, limit) {
		return text
	}
	return strings.TrimRight(string([]rune(text)[:limit-1]), `\`) + "…"
}

// truncateLines cuts at the end of a line where it can, so that no markup is left open.
func truncateLines(text string, limit int) string {
	if fits(text, limit) {
		return text
	}
	kept := truncate(text, limit)
	if end := strings.LastIndexByte(kept, '\n'); end > 0 {
		return kept[:end] + "\n…"
	}
	return kept
}
