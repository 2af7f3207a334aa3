package bot

import (
	"cmp"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"huntbot/commands/engine"
)

// An interaction is read from the raw event. discordgo's own lacks the thread's parent, and comes
// out empty when a message has components that it does not know.
type interaction struct {
	credentials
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
		// ComponentType is what was pressed, and Components are the fields of a form.
		ComponentType discordgo.ComponentType `json:"component_type"`
		Components    []sentField             `json:"components"`
	} `json:"data"`
	Message struct {
		ID    string                 `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
		// Components is left unread, as few presses need it.
		Components jsontext.Value `json:"components"`
	} `json:"message"`

	received time.Time
	// created is when Discord created the interaction and its deadline began, on the host's clock.
	created time.Time
	// parseErr is set if only the credentials could be read.
	parseErr error
}

// credentials are all that is needed to answer an interaction.
type credentials struct {
	ID    string `json:"id"`
	Token string `json:"token"`
}

// parseInteraction uses the successor to encoding/json, for its speed.
func parseInteraction(event []byte) *interaction {
	i := &interaction{received: time.Now()}
	lenient := jsontext.AllowInvalidUTF8(true)
	if err := json.Unmarshal(event, i, lenient, jsontext.AllowDuplicateNames(true)); err != nil {
		i = &interaction{received: i.received, parseErr: err}
		_ = json.Unmarshal(event, &i.credentials, lenient) // without them, there is nobody to tell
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

func (u user) displayName(m member) string { return cmp.Or(m.Nick, u.GlobalName, u.Username) }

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
	name = i.Data.Name
	options = i.Data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		return name + " " + options[0].Name, options[0].Options
	}
	return name, options
}

// focused is the option that is being typed.
func (i *interaction) focused() option {
	_, options := i.command()
	for _, o := range options {
		if o.Focused {
			return o
		}
	}
	return option{}
}

// isPress reports whether the interaction comes from a message, as a form does if a button opened it.
func (i *interaction) isPress() bool {
	return i.Type == discordgo.InteractionMessageComponent || (i.isForm() && i.Message.ID != "")
}

func (i *interaction) isForm() bool { return i.Type == discordgo.InteractionModalSubmit }

// isPick reports whether the press is a choice from a menu, which may be to untick every row.
func (i *interaction) isPick() bool {
	return len(i.Data.Values) > 0 || i.Data.ComponentType == discordgo.SelectMenuComponent
}

func (i *interaction) isAutocomplete() bool {
	return i.Type == discordgo.InteractionApplicationCommandAutocomplete
}

func (i *interaction) caller() *user {
	if i.Member.User.ID == "" { // in a direct message
		return &i.User
	}
	return &i.Member.User
}

func (i *interaction) server() string {
	if i.GuildID == "" {
		return engine.DirectMessages(i.caller().ID)
	}
	return i.GuildID
}
