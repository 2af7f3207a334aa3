package discordtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A User is someone in a channel. With no Server they are in a direct message, and with a Parent in a thread.
type User struct {
	ID, Name                string
	Server, Channel, Parent string
	Roles                   []string
	Manager                 bool
	// Delay is how old their interactions are when they are delivered.
	Delay time.Duration
}

// A pick is the row of a menu that a user chose.
type pick struct{ user, value string }

// Press presses the button, or picks the menu row, whose label starts so. It panics if there is none.
// As on Discord, picking the same row again sends nothing until the message has been updated.
func (d *Discord) Press(from User, on Message, label string) *Exchange {
	prepare := func(c Component, values string) *Exchange {
		data := fmt.Sprintf(`"data":{"component_type":%d,"custom_id":%q%s}`, c.Type, c.CustomID, values)
		return d.prepareOn(from, sourceOf(on), discordgo.InteractionMessageComponent, data)
	}
	for _, c := range on.Buttons() {
		if strings.HasPrefix(c.Label, label) {
			return prepare(c, "").Deliver()
		}
		for _, row := range c.Options {
			if !strings.HasPrefix(row.Label, label) {
				continue
			}
			e := prepare(c, fmt.Sprintf(`,"values":[%q]`, row.Value))
			if d.choose(on, pick{from.ID, row.Value}) {
				e.Deliver()
			}
			return e
		}
	}
	panic(fmt.Sprintf("no button %q on:\n%s", label, on.Text()))
}

// A source is the message that an interaction comes from.
type source struct{ id, json string }

func sourceOf(m Message) source {
	m.AllowedMentions = nil
	message, _ := json.Marshal(m)
	return source{m.ID, string(message)}
}

func (d *Discord) prepareOn(from User, on source, kind discordgo.InteractionType, data string) *Exchange {
	e := d.prepare(from, kind, data+`,"message":`+on.json)
	d.Change(func() {
		e.original = on.id
		e.pressed = on
	})
	return e
}

// choose has a message's menu show a pick, and reports whether that changed it.
func (d *Discord) choose(on Message, p pick) (changed bool) {
	d.Change(func() {
		changed = d.picks[on.ID] != p
		d.picks[on.ID] = p
	})
	return changed
}

// Raw sends an interaction with the given fields, among the others that Discord's have.
func (d *Discord) Raw(from User, kind discordgo.InteractionType, fields string) *Exchange {
	return d.prepare(from, kind, fields).Deliver()
}

func (d *Discord) prepare(from User, kind discordgo.InteractionType, fields string) *Exchange {
	e := &Exchange{discord: d, kind: kind, server: from.Server, made: time.Now().Add(-from.Delay), sent: make(chan Sent, 8)}
	d.Change(func() {
		e.ID = d.newID(e.made)
		e.Token = e.ID + strings.Repeat("t", 214-len(e.ID))
		d.exchanges[e.Token] = e
	})
	channelType := discordgo.ChannelTypeGuildText
	switch {
	case from.Parent != "":
		channelType = discordgo.ChannelTypeGuildPublicThread
	case from.Server == "":
		channelType = discordgo.ChannelTypeDM
	}
	const form = `{"version":1,"type":%d,"id":%q,"token":%q,"application_id":%q,` +
		`"app_permissions":"0","locale":"en-US","entitlements":[],"attachment_size_limit":10485760,` +
		`"channel_id":%[5]q,"channel":{"id":%[5]q,"type":%d,"name":"table","parent_id":%q,"flags":0},%s,%s}`
	channel := cmp.Or(from.Channel, "1")
	parent := cmp.Or(from.Parent, "2") // a category
	e.payload = fmt.Appendf(nil, form, kind, e.ID, e.Token, Application, channel, channelType, parent, from.fields(), fields)
	return e
}

// fields describes the user, and in a server their membership.
func (u User) fields() string {
	user := fmt.Sprintf(`"user":{"id":%q,"username":"account","global_name":%s,"discriminator":"0",`+
		`"avatar":"0123456789abcdef0123456789abcdef","public_flags":0}`, u.ID, quote(u.Name))
	if u.Server == "" {
		return user
	}
	var permissions int64 = 2248473465835073 // an ordinary member's
	if u.Manager {
		permissions |= discordgo.PermissionManageServer
	}
	roles := "[]"
	if len(u.Roles) > 0 {
		roles = `["` + strings.Join(u.Roles, `","`) + `"]`
	}
	return fmt.Sprintf(`"guild_id":%[1]q,"guild_locale":"en-US","guild":{"id":%[1]q,"locale":"en-US","features":[]},`+
		`"member":{%s,"roles":%s,"permissions":"%d",`+
		`"nick":null,"joined_at":"2024-01-01T00:00:00.000000+00:00","deaf":false,"mute":false,"flags":0,"pending":false}`,
		u.Server, user, roles, permissions)
}

// counterBits is how much of an id lies below its time.
const counterBits = 22

// newID makes an id that holds a time, by Discord's clock. The caller has the lock.
func (d *Discord) newID(made time.Time) string {
	const epoch = 1420070400000
	d.idsMade++
	return strconv.FormatInt((made.Add(d.Skew).UnixMilli()-epoch)<<counterBits|d.idsMade%(1<<counterBits), 10)
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}
