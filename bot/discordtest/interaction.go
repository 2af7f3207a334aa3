package discordtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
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

// An Exchange is one interaction, and whatever the bot sends for it.
type Exchange struct {
	ID, Token string

	discord      *Discord
	server       string
	payload      []byte
	made         time.Time
	sent         chan Sent
	acknowledged bool
	// original is the message that was pressed, until the first response makes another.
	original string
}

// Next waits for the bot's next request about this interaction.
func (e *Exchange) Next(patience time.Duration) (sent Sent, came bool) {
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	select {
	case sent = <-e.sent:
		return sent, true
	case <-timeout.C:
		return sent, false
	}
}

// Deliver sends the interaction to every connection with its server's shard. It may be repeated.
func (e *Exchange) Deliver() *Exchange {
	server, _ := strconv.Atoi(e.server)
	for _, c := range e.discord.Connections() {
		if c.shard[1] < 2 || (server>>22)%c.shard[1] == c.shard[0] {
			c.dispatch("INTERACTION_CREATE", e.payload)
		}
	}
	return e
}

// Expire forgets the interaction, as Discord does when its token runs out.
func (e *Exchange) Expire() { e.discord.Change(func() { delete(e.discord.exchanges, e.Token) }) }

var optionForm = regexp.MustCompile(`([a-z0-9-]+):(?:'([^']*)'|(\S*))`)

// Command sends a line such as "hunt attempts:3 dice:'18 5 3'". A last value that ends in an
// ellipsis is still being typed, and asks for autocomplete.
func (d *Discord) Command(from User, line string) *Exchange {
	const command, autocomplete = 2, 4
	kind, resolved := command, ""
	var options []string
	for _, parts := range optionForm.FindAllStringSubmatch(line, -1) {
		name, value := parts[1], parts[2]+parts[3]
		optionType, encoded, focused := 3, quote(value), ""
		_, notNumber := strconv.Atoi(value)
		switch typing, isTyping := strings.CutSuffix(value, "…"); {
		case isTyping && name == "entry":
			kind, optionType, encoded, focused = autocomplete, 4, quote(typing), `,"focused":true`
		case isTyping:
			kind, encoded, focused = autocomplete, quote(typing), `,"focused":true`
		case name == "user" || name == "player":
			optionType, resolved = 6, fmt.Sprintf(`"users":{%[1]s:{"id":%[1]s,"username":"user%s"}}`, encoded, value)
		case name == "role":
			optionType, resolved = 8, fmt.Sprintf(`"roles":{%[1]s:{"id":%[1]s,"name":"role%s"}}`, encoded, value)
		case name == "file":
			optionType, resolved = 11, d.resolveAttachment(value)
		case value == "true" || value == "false":
			optionType, encoded = 5, value
		case notNumber == nil && parts[2] == "":
			optionType, encoded = 4, value
		}
		options = append(options, fmt.Sprintf(`{"name":%q,"type":%d,"value":%s%s}`, name, optionType, encoded, focused))
	}
	names, list := strings.Fields(optionForm.ReplaceAllString(line, "")), "["+strings.Join(options, ",")+"]"
	if len(names) > 1 {
		list = fmt.Sprintf(`[{"name":%q,"type":1,"options":%s}]`, names[1], list)
	}
	const data = `"data":{"id":"800000000000000001","type":1,"name":%q,"options":%s,"resolved":{%s}}`
	return d.Raw(from, kind, fmt.Sprintf(data, names[0], list, resolved))
}

// Upload makes a file available, and returns the value for a file option.
func (d *Discord) Upload(content []byte) (id string) {
	d.Change(func() {
		id = strconv.Itoa(len(d.attachments) + 1)
		d.attachments[id] = content
	})
	return id
}

// resolveAttachment takes an id from Upload, or else a URL.
func (d *Discord) resolveAttachment(id string) string {
	var content []byte
	d.Change(func() { content = d.attachments[id] })
	url := id
	if content != nil {
		url = d.URL + "/attachments/" + id
	}
	return fmt.Sprintf(`"attachments":{%[1]q:{"id":%[1]q,"filename":"upload","size":%d,"url":%q}}`, id, len(content), url)
}

// Press presses the button, or picks the menu row, whose label starts so. It panics if there is none.
func (d *Discord) Press(from User, on Message, label string) *Exchange {
	const component = 3
	on.AllowedMentions = nil
	message, _ := json.Marshal(on)
	press := func(c Component, values string) *Exchange {
		const fields = `"data":{"component_type":%d,"custom_id":%q%s},"message":%s`
		e := d.prepare(from, component, fmt.Sprintf(fields, c.Type, c.CustomID, values, message))
		d.Change(func() { e.original = on.ID })
		return e.Deliver()
	}
	for _, c := range on.Buttons() {
		if strings.HasPrefix(c.Label, label) {
			return press(c, "")
		}
		for _, row := range c.Options {
			if strings.HasPrefix(row.Label, label) {
				return press(c, fmt.Sprintf(`,"values":[%q]`, row.Value))
			}
		}
	}
	panic(fmt.Sprintf("no button %q on:\n%s", label, on.Text()))
}

// Raw sends an interaction with the given fields, among the others that Discord's have.
func (d *Discord) Raw(from User, kind int, fields string) *Exchange {
	return d.prepare(from, kind, fields).Deliver()
}

func (d *Discord) prepare(from User, kind int, fields string) *Exchange {
	e := &Exchange{discord: d, server: from.Server, made: time.Now().Add(-from.Delay), sent: make(chan Sent, 8)}
	d.Change(func() {
		e.ID = d.newID(e.made)
		e.Token = e.ID + strings.Repeat("t", 214-len(e.ID))
		d.exchanges[e.Token] = e
	})
	who := fmt.Sprintf(`"user":{"id":%q,"username":"account","global_name":%s,"discriminator":"0",`+
		`"avatar":"0123456789abcdef0123456789abcdef","public_flags":0}`, from.ID, quote(from.Name))
	channelType, permissions, roles := 1, "2248473465835073", "[]"
	if from.Manager {
		permissions = "2248473465835105"
	}
	if len(from.Roles) > 0 {
		roles = `["` + strings.Join(from.Roles, `","`) + `"]`
	}
	if from.Server != "" {
		channelType = 0
		who = fmt.Sprintf(`"guild_id":%[1]q,"guild_locale":"en-US","guild":{"id":%[1]q,"locale":"en-US","features":[]},`+
			`"member":{%s,"roles":%s,"permissions":%q,`+
			`"nick":null,"joined_at":"2024-01-01T00:00:00.000000+00:00","deaf":false,"mute":false,"flags":0,"pending":false}`,
			from.Server, who, roles, permissions)
	}
	if from.Parent != "" {
		channelType = 11
	}
	e.payload = fmt.Appendf(nil, `{"version":1,"type":%d,"id":%q,"token":%q,"application_id":%q,`+
		`"app_permissions":"0","locale":"en-US","entitlements":[],`+
		`"attachment_size_limit":10485760,`+
		`"channel_id":%[5]q,"channel":{"id":%[5]q,"type":%d,"name":"table","parent_id":%q,"flags":0},%s,%s}`,
		kind, e.ID, e.Token, Application, cmp.Or(from.Channel, "1"), channelType, cmp.Or(from.Parent, "2"), who, fields)
	return e
}

// newID makes an id that holds a time, by Discord's clock. The caller has the lock.
func (d *Discord) newID(made time.Time) string {
	const epoch = 1420070400000
	const counterBits = 22
	d.idsMade++
	return strconv.FormatInt((made.Add(d.Skew).UnixMilli()-epoch)<<counterBits|d.idsMade%(1<<counterBits), 10)
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}
