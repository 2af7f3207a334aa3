package bot

import (
	"cmp"
	"context"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands/engine"
)

// request puts an interaction in the terms that both front ends share.
func (b *Bot) request(i *interaction) *engine.Request {
	r := &engine.Request{ID: i.ID, Caller: callerOf(i), Button: i.Data.CustomID}
	r.Server = i.server()
	r.Channel = cmp.Or(i.ChannelID, i.Channel.ID)
	if (&discordgo.Channel{Type: i.Channel.Type}).IsThread() { // elsewhere the parent is a category
		r.Parent = i.Channel.ParentID
	}
	switch {
	case i.isForm():
		r.Answers = i.answers()
		r.Card = b.cardOf(i)
	case i.isPick() && engine.IsStanding(r.Button):
		r.Ticks = i.ticks()
		r.Card = b.cardOf(i)
	case len(i.Data.Values) > 0: // a menu is never used up
		r.Button = i.Data.Values[0]
	case i.isPress():
		r.Card = b.cardOf(i)
	}
	name, options := i.command()
	r.Command = name
	if len(options) == 0 {
		return r
	}
	r.Options = map[string]string{}
	for _, o := range options {
		r.Options[o.Name] = o.text()
	}
	r.Names = i.Data.Resolved.names()
	r.Open = func(ctx context.Context, id string) (engine.Upload, error) {
		attachment := i.Data.Resolved.Attachments[id]
		body, err := b.download(ctx, attachment.URL)
		return engine.Upload{ReadCloser: body, Size: attachment.Size}, err
	}
	return r
}

func callerOf(i *interaction) engine.Caller {
	permissions, _ := strconv.ParseUint(i.Member.Permissions, 10, 64)
	return engine.Caller{
		ID:      i.caller().ID,
		Name:    i.caller().displayName(i.Member),
		Roles:   append(i.Member.Roles, i.GuildID), // the server's id is its @everyone role
		Manager: i.GuildID == "" || permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0,
	}
}

func (r *resolved) names() map[string]string {
	names := map[string]string{}
	for id, u := range r.Users {
		names[id] = u.displayName(r.Members[id])
	}
	for id, role := range r.Roles {
		names[id] = role.Name
	}
	return names
}
