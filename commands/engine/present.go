package engine

import (
	"cmp"
	"errors"
	"maps"

	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

// present is the last thing done to any reply.
func present(in *Input, r *reply.Reply) {
	privateToGM := r.Private && in.Asker.GM
	if !privateToGM && !in.Asker.Host {
		r.ForGM = nil
	}
	r.Rewrite(func(text string) string { return withNames(in.campaign, text) })
	if in.Asker.Host { // only the terminal shows a button's options
		for i, button := range r.Buttons {
			r.Buttons[i].Options = withMentions(in.campaign, button.Options)
		}
	}
}

// presentRefusal puts people's names into a refusal, and passes on any other error.
func presentRefusal(campaign *store.Campaign, err error) error {
	if refusal, is := errors.AsType[*reply.Refusal](err); is && campaign != nil {
		refusal.Reason = withNames(campaign, refusal.Reason)
		for i, detail := range refusal.Details {
			refusal.Details[i] = withNames(campaign, detail)
		}
	}
	return err
}

// withNames puts people's present names into text.
func withNames(campaign *store.Campaign, text string) string {
	return reply.Name(text, saved.Read(campaign).NameOf)
}

// withMentions gives a stored button's options as they were typed. A person in them was a mention, until the entry was upgraded.
func withMentions(campaign *store.Campaign, options map[string]string) map[string]string {
	mention := func(person int) string { return "<@" + cmp.Or(campaign.Person(person).UserID, "0") + ">" }
	for name, value := range options {
		if reply.NamesAPerson(value) {
			options = maps.Clone(options)
			options[name] = reply.Name(value, mention)
		}
	}
	return options
}
