package bot

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/render"
	"huntbot/commands/call"
)

// An interaction is read from the raw event. discordgo's own lacks the thread's parent, and comes
// out empty when a message has components that it does not know.
type interaction struct {
	address
	Type          discordgo.InteractionType `json:"type"`
	ApplicationID string                    `json:"application_id"`
	GuildID       string                    `json:"guild_id"`
	ChannelID     string                    `json:"channel_id"`
	Channel       struct {
		ID       string                `json:"id"`
		Type     discordgo.ChannelType `json:"type"`
		ParentID string                `json:"parent_id"`
	} `json:"channel"`
	Member member `json:"member"`
	User   user   `json:"user"`
	Data   struct {
		Name     string   `json:"name"`
		Options  []option `json:"options"`
		CustomID string   `json:"custom_id"`
		Values   []string `json:"values"`
		Resolved resolved `json:"resolved"`
	} `json:"data"`
	Message struct {
		ID         string       `json:"id"`
		Components []render.Row `json:"components"`
	} `json:"message"`

	received time.Time
	// unreadable is why only the address could be read.
	unreadable error
}

// An address is all that an answer needs.
type address struct {
	ID    string `json:"id"`
	Token string `json:"token"`
}

// read uses the successor to encoding/json, for its speed.
func read(event []byte) *interaction {
	i, lenient := &interaction{received: time.Now()}, jsontext.AllowInvalidUTF8(true)
	if err := json.Unmarshal(event, i, lenient, jsontext.AllowDuplicateNames(true)); err != nil {
		i = &interaction{received: i.received, unreadable: err}
		_ = json.Unmarshal(event, &i.address, lenient) // without one, there is nobody to tell
	}
	return i
}

type resolved struct {
	Users   map[string]user   `json:"users"`
	Members map[string]member `json:"members"`
	Roles   map[string]struct {
		Name string `json:"name"`
	} `json:"roles"`
	Attachments map[string]struct {
		URL  string `json:"url"`
		Size int64  `json:"size"`
	} `json:"attachments"`
}

type user struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
}

type member struct {
	User        user     `json:"user"`
	Nick        string   `json:"nick"`
	Permissions string   `json:"permissions"`
	Roles       []string `json:"roles"`
}

func (u user) shownAs(m member) string { return cmp.Or(m.Nick, u.GlobalName, u.Username) }

type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   jsontext.Value                         `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []option                               `json:"options"`
}

// text is the value as typed. A number that is still being typed arrives as a string.
func (o option) text() string {
	var text string
	if json.Unmarshal(o.Value, &text, jsontext.AllowInvalidUTF8(true)) != nil {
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
