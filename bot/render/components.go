package render

import (
	"cmp"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
)

// A Row is an action row.
type Row struct {
	Type       discordgo.ComponentType `json:"type"`
	Components []component             `json:"components"`
}

type component struct {
	Type        discordgo.ComponentType `json:"type"`
	CustomID    string                  `json:"custom_id"`
	Label       string                  `json:"label,omitempty"`
	Style       discordgo.ButtonStyle   `json:"style,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []menuOption            `json:"options,omitempty"`
	MinValues   *int                    `json:"min_values,omitempty"`
	MaxValues   int                     `json:"max_values,omitempty"`
}

type menuOption struct {
	Label   string `json:"label"`
	Value   string `json:"value"`
	Default bool   `json:"default,omitempty"`
}

func optionOf(choice reply.Choice) menuOption {
	return menuOption{truncate(plain(choice.Label), maxChoice), truncate(choice.Value, maxChoice), choice.Ticked}
}

var styles = map[reply.Style]discordgo.ButtonStyle{reply.Primary: discordgo.PrimaryButton, reply.Destructive: discordgo.DangerButton}

// rows draws the buttons, and under them any menu.
func rows(buttons []reply.Button) []Row {
	var pressed, picked []*reply.Button
	var ticks *reply.Button
	for i := range buttons {
		switch {
		case buttons[i].Group == reply.TicksGroup:
			ticks = &buttons[i]
		case buttons[i].Style == reply.InMenu:
			picked = append(picked, &buttons[i])
		default:
			pressed = append(pressed, &buttons[i])
		}
	}
	all := buttonRows(pressed)
	if len(picked) > 0 {
		all = append(all, menuRow(picked))
	} else if ticks != nil && len(ticks.Choices) > 0 {
		all = append(all, ticksRow(ticks))
	}
	return all
}

// buttonRows puts three buttons in a row, as a phone has room for, and keeps a group of choices together.
func buttonRows(buttons []*reply.Button) (all []Row) {
	const perRow = 3
	const maxRows = 4
	for i, b := range buttons {
		afterChoices := i > 1 && b.Group != buttons[i-1].Group && buttons[i-1].Group == buttons[i-2].Group
		if i == 0 || afterChoices || len(all[len(all)-1].Components) == perRow {
			all = append(all, Row{discordgo.ActionsRowComponent, make([]component, 0, min(perRow, len(buttons)-i))})
		}
		row := &all[len(all)-1]
		row.Components = append(row.Components, component{
			Type:     discordgo.ButtonComponent,
			CustomID: b.ID,
			Label:    truncate(plain(b.Label), maxLabel),
			Style:    cmp.Or(styles[b.Style], discordgo.SecondaryButton),
		})
	}
	return all[:min(len(all), maxRows)]
}

// ticksRow lets any number of rows be ticked, or none.
func ticksRow(b *reply.Button) Row {
	menu := component{Type: discordgo.SelectMenuComponent, CustomID: b.ID, Placeholder: truncate(plain(b.Label), maxChoice)}
	for _, choice := range b.Choices[:min(len(b.Choices), reply.MostChoices)] {
		menu.Options = append(menu.Options, optionOf(choice))
	}
	menu.MinValues = new(0)
	menu.MaxValues = len(menu.Options)
	return Row{discordgo.ActionsRowComponent, []component{menu}}
}

func menuRow(buttons []*reply.Button) Row {
	menu := component{Type: discordgo.SelectMenuComponent, Placeholder: "Another animal is waiting"}
	for _, b := range buttons[:min(len(buttons), engine.MostSuggestions)] {
		menu.CustomID = b.ID // any will do, as a pick is read from its value
		menu.Options = append(menu.Options, optionOf(reply.Choice{Label: b.Label, Value: b.ID}))
	}
	return Row{discordgo.ActionsRowComponent, []component{menu}}
}
