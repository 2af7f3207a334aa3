package discordtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// A Form is a modal that is open in front of a user.
type Form struct {
	CustomID string  `json:"custom_id"`
	Title    string  `json:"title"`
	Fields   []Field `json:"components"`

	// on is the message whose button opened it, if any.
	on source
}

// A Field is a label, and the text input or menu under it.
type Field struct {
	Type        int       `json:"type"`
	Label       string    `json:"label"`
	Description string    `json:"description"`
	Input       Component `json:"component"`
}

// The kinds of component in a form.
const (
	menu      = 3
	textInput = 4
	label     = 18
)

// Form reads the body as a form. It has no fields if it is anything else.
func (s Sent) Form() Form {
	var callback struct {
		Type int
		Data Form
	}
	if json.Unmarshal(s.JSON, &callback) != nil || callback.Type != modal {
		return Form{}
	}
	callback.Data.on = s.pressed
	return callback.Data
}

// Text has a line for each field, with what it holds.
func (f Form) Text() string {
	lines := []string{f.Title}
	for _, field := range f.Fields {
		held := field.Input.Value
		for _, row := range field.Input.Options {
			if row.Default {
				held += "[" + row.Label + "]"
			}
		}
		lines = append(lines, field.Label+": "+held)
	}
	return strings.Join(lines, "\n")
}

// With gives the form with text typed into a field, or with just those rows of its menu ticked. It panics if there is no such field or row.
func (f Form) With(label string, values ...string) Form {
	f.Fields = slices.Clone(f.Fields)
	input := &f.Fields[slices.IndexFunc(f.Fields, func(field Field) bool { return field.Label == label })].Input
	if input.Type == textInput {
		input.Value = strings.Join(values, "\n")
	} else {
		*input = input.ticking(values)
	}
	return f
}

func (c Component) ticking(labels []string) Component {
	c.Options = slices.Clone(c.Options)
	for i := range c.Options {
		c.Options[i].Default = slices.Contains(labels, c.Options[i].Label)
	}
	if len(c.ticked()) != len(labels) || len(labels) > max(1, c.MaxValues) {
		panic(fmt.Sprintf("cannot tick %q in %+v", labels, c))
	}
	return c
}

func (c Component) ticked() []string {
	values := []string{}
	for _, row := range c.Options {
		if row.Default {
			values = append(values, row.Value)
		}
	}
	return values
}

func (c Component) values() string {
	list, _ := json.Marshal(c.ticked())
	return `"values":` + string(list)
}

// Submit sends a form as it stands.
func (d *Discord) Submit(from User, f Form) *Exchange {
	var fields []string
	for i, field := range f.Fields {
		answer := `"value":` + quote(field.Input.Value)
		if field.Input.Type == menu {
			answer = field.Input.values()
		}
		const shape = `{"type":18,"id":%d,"component":{"type":%d,"id":%d,"custom_id":%s,%s}}`
		fields = append(fields, fmt.Sprintf(shape, 2*i+1, field.Input.Type, 2*i+2, quote(field.Input.CustomID), answer))
	}
	data := fmt.Sprintf(`"data":{"custom_id":%s,"components":[%s]}`, quote(f.CustomID), strings.Join(fields, ","))
	if f.on.id == "" {
		return d.Raw(from, discordgo.InteractionModalSubmit, data)
	}
	return d.prepareOn(from, f.on, discordgo.InteractionModalSubmit, data).Deliver()
}

// Tick leaves just those rows of a message's menu ticked. It panics if there is no menu, or no such row.
func (d *Discord) Tick(from User, on Message, labels ...string) *Exchange {
	all := on.Buttons()
	c := all[slices.IndexFunc(all, func(c Component) bool { return c.Type == menu })].ticking(labels)
	data := fmt.Sprintf(`"data":{"component_type":%d,"custom_id":%s,%s}`, menu, quote(c.CustomID), c.values())
	e := d.prepareOn(from, sourceOf(on), discordgo.InteractionMessageComponent, data)
	if d.choose(on, pick{from.ID, c.values()}) {
		e.Deliver()
	}
	return e
}
