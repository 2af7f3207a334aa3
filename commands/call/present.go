package call

import (
	"cmp"
	"errors"

	"huntbot/commands/reply"
	"huntbot/store"
)

// present is the last thing done to any reply.
func present(in *Input, r *reply.Reply) {
	privateToGM := r.Private && in.Asker.GM
	if !privateToGM && !in.Asker.Host {
		r.ForGM = nil
	}
	r.Rewrite(func(text string) string { return WithNames(in.Campaign, text) })
}

// presentRefusal puts people's names into a refusal, and passes on any other error.
func presentRefusal(campaign *store.Campaign, err error) error {
	if refusal, is := errors.AsType[*reply.Refusal](err); is && campaign != nil {
		refusal.Reason = WithNames(campaign, refusal.Reason)
		for i, detail := range refusal.Details {
			refusal.Details[i] = WithNames(campaign, detail)
		}
	}
	return err
}

// WithNames puts people's present names into text.
func WithNames(campaign *store.Campaign, text string) string {
	return reply.Name(text, func(number int) string { return cmp.Or(campaign.Person(number).Name, "Someone") })
}
