package tell

import "huntbot/commands/reply"

// LeadWithNextStep moves a card's first next step into its headline, which is the one place where a phone can tap a command.
// It is for a step that has no button, on a card that is not logged, since the log lists headlines.
func LeadWithNextStep(r reply.Reply) reply.Reply {
	if len(r.Next) > 0 {
		r.Outcome += ". " + r.Next[0]
		r.Next = r.Next[1:]
	}
	return r
}
