package bot

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"github.com/segmentio/encoding/json"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/render"
	"huntbot/commands/call"
)

// An interaction is read from the raw event. discordgo's own lacks the thread's parent, and comes
// out empty when a message has components that it does not know.
type interaction struct {
	ID, Token     string
	Type          discordgo.InteractionType
	ApplicationID string `json:"application_id"`
	GuildID       string `json:"guild_id"`
	ChannelID     string `json:"channel_id"`
	Channel       struct {
		ID       string
		Type     discordgo.ChannelType
		ParentID string `json:"parent_id"`
	}
	Member member
	User   user
	Data   struct {
		option
		CustomID string `json:"custom_id"`
		Values   []string
		Resolved struct {
			Users       map[string]user
			Members     map[string]member
			Roles       map[string]struct{ Name string }
			Attachments map[string]struct {
				URL  string
				Size int64
			}
		}
	}
	Message struct {
		ID         string
		Components []render.Row
	}

	received time.Time
}

type user struct {
	ID, Username string
	GlobalName   string `json:"global_name"`
}

type member struct {
	User              user
	Nick, Permissions string
	Roles             []string
}

func (u user) shownAs(m member) string { return cmp.Or(m.Nick, u.GlobalName, u.Username) }

type option struct {
	Name    string
	Type    discordgo.ApplicationCommandOptionType
	Value   json.RawMessage
	Focused bool
	Options []option
}

// text is the value as typed. A number that is still being typed arrives as a string.
func (o option) text() string {
	var text string
	if json.Unmarshal(o.Value, &text) != nil {
		return string(o.Value)
	}
	return text
}

// command is the command's full name and its options.
func (i *interaction) command() (name string, options []option) {
	name, options = i.Data.Name, i.Data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		return name + " " + options[0].Name, options[0].Options
	}
	return name, options
}

func (i *interaction) caller() user { return cmp.Or(i.Member.User, i.User) }

func (i *interaction) server() string {
	if i.GuildID == "" {
		return call.DirectMessages(i.caller().ID)
	}
	return i.GuildID
}

func (b *Bot) request(i *interaction) call.Request {
	permissions, _ := strconv.ParseUint(i.Member.Permissions, 10, 64)
	r := call.Request{ID: i.ID, Caller: call.Caller{
		ID: i.caller().ID, Name: i.caller().shownAs(i.Member),
		Roles:   append(i.Member.Roles, i.GuildID), // the server's id is its @everyone role
		Manager: i.GuildID == "" || permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0,
	}}
	r.Server, r.Channel = i.server(), cmp.Or(i.ChannelID, i.Channel.ID)
	if (&discordgo.Channel{Type: i.Channel.Type}).IsThread() { // elsewhere the parent is a category
		r.Parent = i.Channel.ParentID
	}
	if r.Button = i.Data.CustomID; len(i.Data.Values) > 0 {
		r.Button = i.Data.Values[0]
	}
	var options []option
	if r.Command, options = i.command(); len(options) == 0 {
		return r
	}
	r.Options, r.Names = map[string]string{}, map[string]string{}
	for _, o := range options {
		r.Options[o.Name] = o.text()
	}
	resolved := &i.Data.Resolved
	for id, u := range resolved.Users {
		r.Names[id] = u.shownAs(resolved.Members[id])
	}
	for id, role := range resolved.Roles {
		r.Names[id] = role.Name
	}
	r.Open = func(ctx context.Context, id string) (call.Upload, error) {
		body, err := b.rest.fetch(ctx, resolved.Attachments[id].URL)
		return call.Upload{ReadCloser: body, Size: resolved.Attachments[id].Size}, err
	}
	return r
}
