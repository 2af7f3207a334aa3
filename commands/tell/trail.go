package tell

import (
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/dice"
)

type trailResult struct {
	Chance int  `json:"chance"`
	Found  bool `json:"found"`
}

// Trail tells one try at a trail. chance says what the chance was made of.
func Trail(v *prose.Voice, tracker, chance string, test dice.Test) reply.Reply {
	r := reply.Reply{Subject: tracker, Outcome: "loses the trail", Tone: reply.Quiet}
	colour := v.Phrase("the signs give out", "too faint to read", "the way is lost", "it goes cold")
	if test.Passed {
		r = reply.Reply{Subject: tracker, Outcome: "follows the trail", Tone: reply.Good}
		colour = v.Phrase("the signs are clear", "easy to read", "never lost", "the trail holds")
	}
	r.Scene = []string{"Chance: " + chance}
	r.Sections = []reply.Section{{Lines: []reply.Line{Tested(test, colour)}}}
	r.Result = reply.ResultOf(trailResult{Chance: max(0, test.Target), Found: test.Passed})
	return r
}
