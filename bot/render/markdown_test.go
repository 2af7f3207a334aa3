package render

import (
	"testing"

	"huntbot/commands/reply"
)

func TestASuggestedCommandCanBeTapped(t *testing.T) {
	ids := func(name string) (string, bool) { return "7", name != "day" }
	for text, want := range map[string]string{
		reply.Marked("Try `/hunt`."):             "Try </hunt:7>.",
		reply.Marked("`/hunt size:2`"):           "</hunt:7> `size:2`",
		reply.Marked("`/hunter set name:Bo Li`"): "</hunter set:7> `name:Bo Li`",
		reply.Marked("`/day` or `days:2`"):       "`/day` or `days:2`",
		reply.Marked("`/hunt><@1`"):              "`/hunt><@1`",
		"A hunter called </hunt:7>":              `A hunter called \</hunt\:7>`,
	} {
		if got := Refused(&reply.Refusal{Reason: text}, ids).Content; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
