package render

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands/reply"
)

// Discord's limits on a form.
const (
	MaxFields = 5
	maxTitle  = 45
	maxHint   = 100
	maxID     = 100
	labelled  = discordgo.ComponentType(18)
	beforeWas = "="
)

// A Modal is a form. discordgo's own types have no labels, and cannot make a menu optional.
type Modal struct {
	CustomID   string  `json:"custom_id"`
	Title      string  `json:"title"`
	Components []label `json:"components"`
}

type label struct {
	Type        discordgo.ComponentType `json:"type"`
	Label       string                  `json:"label"`
	Description string                  `json:"description,omitempty"`
	Component   input                   `json:"component"`
}

type input struct {
	Type        discordgo.ComponentType  `json:"type"`
	CustomID    string                   `json:"custom_id"`
	Required    bool                     `json:"required"`
	Placeholder string                   `json:"placeholder,omitempty"`
	Style       discordgo.TextInputStyle `json:"style,omitempty"`
	Value       string                   `json:"value,omitempty"`
	MaxLength   int                      `json:"max_length,omitempty"`
	Options     []menuOption             `json:"options,omitempty"`
	MinValues   *int                     `json:"min_values,omitempty"`
	MaxValues   int                      `json:"max_values,omitempty"`
}

// Form draws a form. Nothing in one is markup.
func Form(form reply.Form) *Modal {
	m := &Modal{CustomID: form.ID, Title: truncate(form.Title, maxTitle)}
	for _, field := range form.Fields {
		m.Components = append(m.Components, label{labelled, truncate(field.Label, maxTitle), truncate(field.Hint, maxHint), inputOf(field)})
	}
	return m
}

// ReadFieldID gives a field's name, and what it held when its form was opened. The id carries that, so that opening saves nothing.
func ReadFieldID(id string) (name, was string) {
	name, was, _ = strings.Cut(truncate(id, maxID), beforeWas)
	return name, was
}

func inputOf(field reply.Field) input {
	in := input{
		CustomID:    truncate(field.Name+beforeWas+field.Was, maxID),
		Required:    field.Required,
		Placeholder: truncate(field.Example, maxHint),
	}
	if field.Choices == nil {
		in.Type = discordgo.TextInputComponent
		in.Style = discordgo.TextInputShort
		if field.Several {
			in.Style = discordgo.TextInputParagraph
		}
		in.Value = truncate(field.Now, field.Longest)
		in.MaxLength = field.Longest
		return in
	}
	in.Type = discordgo.SelectMenuComponent
	in.MinValues = new(0)
	in.MaxValues = 1
	ticked := []string{field.Now}
	if field.Several {
		in.MaxValues = len(field.Choices)
		ticked = strings.Split(field.Now, reply.Between)
	}
	for _, choice := range field.Choices {
		choice.Ticked = slices.Contains(ticked, choice.Value)
		in.Options = append(in.Options, optionOf(choice))
	}
	return in
}
