package discordtest

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
)

var optionForm = regexp.MustCompile(`([a-z0-9-]+):(?:'([^']*)'|(\S*))`)

// Command sends a line such as "hunt attempts:3 dice:'18 5 3'". A last value that ends in an
// ellipsis is still being typed, and asks for autocomplete.
func (d *Discord) Command(from User, line string) *Exchange {
	kind := discordgo.InteractionApplicationCommand
	var resolved string
	var options []string
	for _, parts := range optionForm.FindAllStringSubmatch(line, -1) {
		o := d.option(parts[1], parts[2], parts[3])
		if o.focused {
			kind = discordgo.InteractionApplicationCommandAutocomplete
		}
		resolved = cmp.Or(o.resolved, resolved)
		options = append(options, o.String())
	}
	names := strings.Fields(optionForm.ReplaceAllString(line, ""))
	list := "[" + strings.Join(options, ",") + "]"
	if len(names) > 1 {
		list = fmt.Sprintf(`[{"name":%q,"type":1,"options":%s}]`, names[1], list)
	}
	const data = `"data":{"id":"800000000000000001","type":1,"name":%q,"options":%s,"resolved":{%s}}`
	return d.Raw(from, kind, fmt.Sprintf(data, names[0], list, resolved))
}

// An option has its value, and what Discord resolves that to, as JSON.
type option struct {
	name     string
	kind     discordgo.ApplicationCommandOptionType
	value    string
	resolved string
	focused  bool
}

func (o option) String() string {
	fields := fmt.Sprintf(`"name":%q,"type":%d,"value":%s`, o.name, o.kind, o.value)
	if o.focused {
		fields += `,"focused":true`
	}
	return "{" + fields + "}"
}

// option tells an option's type from its name and its value, which is either quoted or bare.
func (d *Discord) option(name, quoted, bare string) option {
	text, focused := strings.CutSuffix(quoted+bare, "…")
	o := option{name: name, kind: discordgo.ApplicationCommandOptionString, value: quote(text), focused: focused}
	_, notNumber := strconv.Atoi(bare)
	switch {
	case focused:
		if name == "entry" {
			o.kind = discordgo.ApplicationCommandOptionInteger
		}
	case name == "user" || name == "player":
		o.kind = discordgo.ApplicationCommandOptionUser
		o.resolved = fmt.Sprintf(`"users":{%[1]s:{"id":%[1]s,"username":"user%s"}}`, o.value, text)
	case name == "role":
		o.kind = discordgo.ApplicationCommandOptionRole
		o.resolved = fmt.Sprintf(`"roles":{%[1]s:{"id":%[1]s,"name":"role%s"}}`, o.value, text)
	case name == "file":
		o.kind = discordgo.ApplicationCommandOptionAttachment
		o.resolved = d.resolveAttachment(text)
	case text == "true" || text == "false":
		o.kind = discordgo.ApplicationCommandOptionBoolean
		o.value = text
	case notNumber == nil:
		o.kind = discordgo.ApplicationCommandOptionInteger
		o.value = text
	}
	return o
}
