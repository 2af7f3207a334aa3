package render

import (
	"strings"
	"testing"

	"huntbot/commands/reply"
)

func TestPlainTextKeepsTheTotalsOfALongReply(t *testing.T) {
	long := reply.Reply{Outcome: "A *deer*", Totals: reply.Totals("30 in all"), Entry: 7}
	long.Sections = []reply.Section{reply.List("", strings.Repeat("é", 3000))}
	text := PlainText(long).Content
	if !strings.HasPrefix(text, `A \*deer\*`) || !strings.Contains(text, "30 in all") || !strings.HasSuffix(text, "#7") {
		t.Errorf("it is:\n%s", text)
	}
}
