package campaign

import (
	"cmp"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/store"
)

const (
	mostCampaigns = 25
	mostGMs       = 50
)

var (
	user   = call.NewText(call.Option{Name: "user", Kind: call.User, Help: "The person"})
	role   = call.NewText(call.Option{Name: "role", Kind: call.Role, Help: "Everyone with this role"})
	remove = call.NewFlag(call.Option{Name: "remove", Help: "Stop them being a GM"})

	gmCommand = &call.Command{Name: "campaign gm", Summary: "Name or remove a GM of this campaign", Access: call.Manager, Options: []call.Declared{user, role, remove}, Changes: nameGM}

	name = call.NewText(call.Option{Name: "name", Help: "The campaign; a new name creates it", Suggest: func(c *call.Call, typed string) []call.Suggestion {
		var names []string
		for _, sibling := range c.Campaign.Siblings() {
			names = append(names, sibling.Name)
		}
		return call.SuggestFrom(typed, names)
	}})
	unbind = call.NewFlag(call.Option{Name: "reset", Help: "Go back to the parent channel's or the server's campaign"})

	useCommand = &call.Command{Name: "campaign use", Summary: "Give this channel or thread a campaign of its own", Access: call.Manager, Options: []call.Declared{name, unbind}, Changes: use}
)

func describeGM(gm store.GM) string {
	return prose.If(gm.Role == "", reply.Person(gm.Person), "the role "+gm.Name)
}

func listGMs(c *call.Call) reply.Section {
	names := []string{"Anyone with Manage Server"}
	if c.Host || c.Server == call.DirectMessages(c.Caller.ID) {
		names = []string{"You"}
	}
	for _, gm := range store.GMs.All(c.Campaign) {
		names = append(names, describeGM(gm.Value))
	}
	return reply.List("GMs", prose.And(names...))
}

func nameGM(c *call.Call) (r reply.Reply, err error) {
	var named []store.GM
	if id := user.Value(c); id != "" {
		named = append(named, store.GM{Person: c.Meet(id).Number})
	}
	if id := role.Value(c); id != "" {
		named = append(named, store.GM{Role: id, Name: cmp.Or(words.Clean(c.Names[id]), id)})
	}
	if len(named) == 0 {
		return r, reply.Refuse("Say who, with `user` or `role`. `/campaign show` lists the GMs.")
	}
	var names []string
	for _, gm := range named {
		switch _, already := store.GMs.Get(c.Campaign, gm.Key()); {
		case remove.On(c) && !already:
			return r, reply.Refuse("That changes nothing: %s was not named as a GM here. `/campaign show` lists those who were.", describeGM(gm))
		case remove.On(c):
			store.GMs.Delete(c.Campaign, gm.Key())
		case !already && store.GMs.Count(c.Campaign)+len(named) > mostGMs:
			return r, reply.Refuse("A campaign can name at most %d GMs. Name a `role` instead.", mostGMs)
		default:
			store.GMs.Put(c.Campaign, gm.Key(), gm)
		}
		names = append(names, describeGM(gm))
	}
	r.Outcome = prose.If(remove.On(c), "No longer GM: ", "Now GM: ") + prose.And(names...)
	return r, nil
}

func use(c *call.Call) (r reply.Reply, err error) {
	c.Unlogged()
	switch {
	case name.Typed(c) == unbind.On(c):
		return r, reply.Refuse("Give either `name`, for a campaign of this channel's own, or `reset:true` to go back.")
	case unbind.On(c) && !c.Campaign.Unbind(c.Channel):
		return r, reply.Refuse("This channel has no campaign of its own, and uses %s. Give it one with `name`.", c.Campaign.Name)
	case unbind.On(c):
		return reply.Reply{Outcome: "This channel no longer has a campaign of its own", Next: []string{c.Campaign.Name + " is kept, and can be used again."}}, nil
	}
	siblings, wanted := c.Campaign.Siblings(), store.Listing{Name: name.Value(c)}
	if i := slices.IndexFunc(siblings, func(l store.Listing) bool { return words.Fold(l.Name) == words.Fold(wanted.Name) }); i >= 0 {
		wanted = siblings[i]
	} else if len(siblings) >= mostCampaigns {
		return r, reply.Refuse("A server can have at most %d campaigns. Use one of them, or make room with `/campaign delete`.", mostCampaigns)
	} else {
		if wanted.ID = c.Campaign.AddSibling(wanted.Name); words.Fold(wanted.Name) == words.Fold(store.FirstName) {
			c.Campaign.Bind("", wanted.ID) // the server's own was deleted, and would be made again under this name
		}
		r.Next = []string{reply.Text("It is new, and ready to `/hunt` in. `/campaign set` sets its scene.")}
	}
	c.Campaign.Bind(c.Channel, wanted.ID)
	r.Outcome = "This channel now plays " + wanted.Name
	return r, nil
}
