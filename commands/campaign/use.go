package campaign

import (
	"slices"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/configs/words"
	"huntbot/store"
)

const mostCampaigns = 25

var (
	name   = engine.NewText(engine.Option{Name: "name", Help: "The campaign; a new name creates it", Suggest: suggestCampaign})
	unbind = engine.NewFlag(engine.Option{Name: "reset", Help: "Go back to the parent channel's or the server's campaign"})
	parent = engine.NewFlag(engine.Option{Name: "parent", Help: "In a thread or forum post: do it for the whole channel or forum"})

	useCommand = &engine.Command{
		Name:              "campaign use",
		Summary:           "Give this channel or thread a campaign of its own",
		Access:            engine.Manager,
		Options:           []engine.Declared{name, unbind, parent},
		IgnoresHouseRules: true,
		AllowedOverQuota:  true, // or a full server could not reach a campaign to delete it
		Changes:           engine.OnCampaign(use),
	}
)

func suggestCampaign(in engine.Input, typed string) []engine.Suggestion {
	var names []string
	for _, sibling := range in.Saved.Siblings() {
		names = append(names, sibling.Name)
	}
	return engine.SuggestFrom(typed, names)
}

func use(in engine.Input, campaign *store.Campaign) (r reply.Reply, err error) {
	if name.In(in.Typed) == unbind.On(in.Typed) {
		return r, reply.Refuse("Give either `name`, for a campaign of this channel's own, or `reset:true` to go back.")
	}
	r.Logging = reply.Unlogged
	channel := in.Asker.Channel
	here := "This channel"
	if parent.On(in.Typed) {
		if in.Asker.Parent == "" {
			return r, reply.Refuse("`parent` is for a thread or a forum post, and this is neither. " +
				"Leave it out, or type this in one of the posts.")
		}
		channel = in.Asker.Parent
		here = "This thread's channel"
	}
	if unbind.On(in.Typed) {
		if !campaign.Unbind(channel) {
			return r, reply.Refuse("%s has no campaign of its own, and you are in %s. Give it one with `name`.", here, campaign.Name)
		}
		r.Outcome = here + " no longer has a campaign of its own"
		r.Next = []string{campaign.Name + " is kept, and can be used again."}
		return r, nil
	}
	wanted, isNew, err := findOrAdd(campaign, name.Value(in.Typed))
	if err != nil {
		return r, err
	}
	campaign.Bind(channel, wanted.ID)
	if parent.On(in.Typed) {
		campaign.Unbind(in.Asker.Channel) // so that this thread follows its channel
	}
	r.Outcome = here + " now plays " + wanted.Name
	if isNew {
		r.Next = []string{reply.Text("It is new, and ready to `/hunt` in. `/campaign set` sets its scene.")}
	}
	return tell.LeadWithNextStep(r), nil
}

func findOrAdd(campaign *store.Campaign, called string) (wanted store.Listing, isNew bool, err error) {
	siblings := campaign.Siblings()
	folded := words.Fold(called)
	if at := slices.IndexFunc(siblings, func(l store.Listing) bool { return words.Fold(l.Name) == folded }); at >= 0 {
		return siblings[at], false, nil
	}
	if len(siblings) >= mostCampaigns {
		return wanted, false, reply.Refuse("A server can have at most %d campaigns. "+
			"Use one of them, or make room with `/campaign delete`.", mostCampaigns)
	}
	wanted = store.Listing{ID: campaign.AddSibling(called), Name: called}
	if folded == words.Fold(store.FirstName) {
		campaign.Bind("", wanted.ID) // the server's own was deleted, and would be made again under this name
	}
	return wanted, true, nil
}
