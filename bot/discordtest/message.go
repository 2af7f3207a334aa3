package discordtest

import (
	"encoding/json"
	"strings"
)

// A Message is what a response, follow-up or edit shows.
type Message struct {
	ID      string `json:"id"`
	Content string `json:"content"`
	Flags   int    `json:"flags"`
	Embeds  []struct {
		Title       string `json:"title"`
		Description string `json:"description"`
		Footer      struct {
			Text string `json:"text"`
		} `json:"footer"`
	} `json:"embeds"`
	Attachments []struct {
		Filename string `json:"filename"`
	} `json:"attachments,omitempty"`
	Components []struct {
		Type       int         `json:"type"`
		Components []Component `json:"components"`
	} `json:"components"`
	AllowedMentions *struct{ Parse []string } `json:"allowed_mentions,omitempty"`
	Choices         []struct {
		Name  string
		Value json.RawMessage
	} `json:"choices,omitempty"`

	// Type is the kind of callback, or 0 for a follow-up or an edit.
	Type int  `json:"-"`
	Sent Sent `json:"-"`
}

// A Component is a button, a select menu or a text input.
type Component struct {
	Type     int    `json:"type"`
	Style    int    `json:"style,omitempty"`
	CustomID string `json:"custom_id"`
	Label    string `json:"label,omitempty"`
	Options  []struct {
		Label   string `json:"label"`
		Value   string `json:"value"`
		Default bool   `json:"default,omitempty"`
	} `json:"options,omitempty"`
	Placeholder string `json:"placeholder,omitempty"`
	MinValues   *int   `json:"min_values,omitempty"`
	MaxValues   int    `json:"max_values,omitempty"`
	// The rest is for a form.
	Value     string `json:"value,omitempty"`
	MaxLength int    `json:"max_length,omitempty"`
	Required  *bool  `json:"required,omitempty"`
	Disabled  bool   `json:"disabled,omitempty"`
}

// Message reads the body.
func (s Sent) Message() Message {
	var callback struct {
		Type int
		Data Message
	}
	if s.IsCallback() {
		_ = json.Unmarshal(s.JSON, &callback) // Check reports a body that is not JSON
	} else {
		_ = json.Unmarshal(s.JSON, &callback.Data)
	}
	m := callback.Data
	m.ID = s.MessageID
	m.Type = callback.Type
	m.Sent = s
	return m
}

// Private reports whether only the caller sees the message.
func (m Message) Private() bool { return m.Flags&64 != 0 }

// Text is all that the message says.
func (m Message) Text() string {
	parts := []string{m.Content}
	for _, embed := range m.Embeds {
		parts = append(parts, embed.Description, embed.Footer.Text)
	}
	for _, c := range m.Buttons() {
		if c.Label != "" {
			parts = append(parts, "["+c.Label+"]")
		}
		for _, option := range c.Options {
			parts = append(parts, "["+option.Label+"]")
		}
	}
	for _, choice := range m.Choices {
		parts = append(parts, choice.Name)
	}
	return strings.Join(parts, "\n")
}

// Buttons lists the message's buttons and menus.
func (m Message) Buttons() (all []Component) {
	for _, row := range m.Components {
		all = append(all, row.Components...)
	}
	return all
}
