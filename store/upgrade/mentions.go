package upgrade

import (
	"bytes"
	"fmt"
	"regexp"
)

// These match JSON, in which the brackets of a mention may be escaped.
var (
	buttonOptions = regexp.MustCompile(`"options"\s*:\s*\{(?:"(?:[^"\\]|\\.)*"|[\s:,])*\}`)
	mention       = regexp.MustCompile(`(?:<|\\u003c)@!?(\d{1,20})(?:>|\\u003e)`)
)

// Mentions rewrites JSON that holds a reply of release 0.2.0 or earlier, whose buttons kept a mention as it was typed.
// Each becomes the mark of the user's number in the campaign, which tells nothing once they are forgotten.
func Mentions(text []byte, numberOf func(userID string) int) []byte {
	if !bytes.Contains(text, []byte("@")) {
		return text
	}
	return buttonOptions.ReplaceAllFunc(text, func(options []byte) []byte {
		return mention.ReplaceAllFunc(options, func(typed []byte) []byte {
			return fmt.Appendf(nil, `\u0002%d\u0002`, numberOf(string(mention.FindSubmatch(typed)[1])))
		})
	})
}
