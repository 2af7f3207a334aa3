package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"unicode/utf8"
)

// limits gathers what is wrong with one body.
type limits []error

func (l *limits) require(ok bool, format string, args ...any) {
	if !ok {
		*l = append(*l, fmt.Errorf(format, args...))
	}
}

func (l *limits) length(what, text string, least, most int) int {
	n := utf8.RuneCountInString(text)
	l.require(n >= least && n <= most, "%s has %d characters, outside %d-%d: %.40q", what, n, least, most, text)
	return n
}

// CheckLimits checks a body against Discord's documented limits, and that mentions are off.
func CheckLimits(sent Sent) error {
	var l limits
	l.require(json.Valid(sent.JSON), "the body is not JSON")
	m := sent.Message()
	switch {
	case sent.Method == http.MethodPut:
		var commands []declaration
		l.require(json.Unmarshal(sent.JSON, &commands) == nil && len(commands) <= 100, "not a list of at most 100 commands")
		for _, command := range commands {
			l.require(l.declaration(command) <= 8000, "/%s has over 8,000 characters", command.Name)
		}
	case m.Type == autocomplete:
		l.require(m.Choices != nil && len(m.Choices) <= 25, "autocomplete needs a list of at most 25 choices")
		for _, choice := range m.Choices {
			l.length("a choice", choice.Name, 1, 100)
		}
	case m.Type == modal:
		l.form(sent.Form())
	case m.Type != deferred && m.Type != deferredUpdate:
		l.message(m)
	}
	return errors.Join(l...)
}

func (l *limits) message(m Message) {
	l.require(m.AllowedMentions != nil && m.AllowedMentions.Parse != nil && len(m.AllowedMentions.Parse) == 0, "mentions are not off")
	l.require(m.Content != "" || m.Sent.Method == http.MethodPatch || m.Type == update, "there is no plain content")
	l.length("the content", m.Content, 0, 2000)
	total := 0
	for _, embed := range m.Embeds {
		total += l.length("a title", embed.Title, 0, 256)
		total += l.length("a description", embed.Description, 0, 4096)
		total += l.length("a footer", embed.Footer.Text, 0, 2048)
	}
	l.require(total <= 6000, "the embeds have %d characters", total)
	l.require(!strings.ContainsFunc(m.Text(), isControl), "there is a control character in %q", m.Text())
	l.require(len(m.Components) <= 5, "there are %d rows", len(m.Components))
	for _, row := range m.Components {
		l.require(len(row.Components) >= 1 && len(row.Components) <= 5, "a row has %d components", len(row.Components))
	}
	ids := map[string]bool{}
	for _, c := range m.Buttons() {
		l.length("a custom_id", c.CustomID, 1, 100)
		l.length("a label", c.Label, 0, 80)
		l.require(!ids[c.CustomID], "%s is repeated", c.CustomID)
		ids[c.CustomID] = true
		if c.Type == menu {
			l.menu(c)
		}
	}
	for name, content := range m.Sent.Files {
		l.require(len(content) <= 10<<20, "%s is over 10 MiB", name)
	}
}

func (l *limits) menu(c Component) {
	most := max(1, c.MaxValues)
	l.require(len(c.Options) >= most && len(c.Options) <= 25, "a menu has %d options, and takes %d", len(c.Options), most)
	l.require(len(c.ticked()) <= most, "a menu that takes %d has %d ticked", most, len(c.ticked()))
	l.length("a menu's placeholder", c.Placeholder, 0, 150)
	values := map[string]bool{}
	for _, option := range c.Options {
		l.length("an option", option.Label, 1, 100)
		l.length("an option's value", option.Value, 1, 100)
		l.require(!values[option.Value], "two options have the value %q", option.Value)
		values[option.Value] = true
	}
}

func (l *limits) form(f Form) {
	l.length("a form's custom_id", f.CustomID, 1, 100)
	l.length("a form's title", f.Title, 1, 45)
	l.require(len(f.Fields) >= 1 && len(f.Fields) <= 5, "a form has %d fields", len(f.Fields))
	ids := map[string]bool{}
	for _, field := range f.Fields {
		c := field.Input
		l.require(field.Type == label && c.Label == "" && !c.Disabled, "%s is disabled, or is not named by a label alone", field.Label)
		l.length("a field's label", field.Label, 1, 45)
		l.length("a field's description", field.Description, 0, 100)
		l.length("a field's custom_id", c.CustomID, 1, 100)
		l.require(!ids[c.CustomID], "%s is repeated", c.CustomID)
		ids[c.CustomID] = true
		if c.Type == textInput {
			l.length("a field's placeholder", c.Placeholder, 0, 100)
			l.length("a field's text", c.Value, 0, min(cmp.Or(c.MaxLength, 4000), 4000))
			continue
		}
		l.menu(c)
		required := c.Required == nil || *c.Required
		l.require(!required || c.MinValues == nil || *c.MinValues > 0, "%s is required, but takes no choice", field.Label)
	}
}

func isControl(r rune) bool { return r < ' ' && r != '\n' }

type declaration struct {
	Name, Description string
	Autocomplete      bool
	Options           []declaration
	Choices           []struct{ Name, Value string }
}

var nameForm = regexp.MustCompile(`^[a-z0-9_-]{1,32}$`)

func (l *limits) declaration(d declaration) (characters int) {
	l.require(nameForm.MatchString(d.Name), "%q is not a valid name", d.Name)
	l.require(len(d.Options) <= 25 && len(d.Choices) <= 25, "%s has too many options or choices", d.Name)
	l.require(!d.Autocomplete || len(d.Choices) == 0, "%s has both autocomplete and choices", d.Name)
	characters = len(d.Name) + l.length(d.Name+"'s description", d.Description, 1, 100)
	names := map[string]bool{}
	for _, option := range d.Options {
		l.require(!names[option.Name], "%s has two options called %s", d.Name, option.Name)
		names[option.Name] = true
		characters += l.declaration(option)
	}
	for _, choice := range d.Choices {
		characters += l.length("a choice", choice.Name, 1, 100) + l.length("a value", choice.Value, 1, 100)
	}
	return characters
}
