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
}

type menuOption struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

var styles = map[reply.Style]discordgo.ButtonStyle{reply.Primary: discordgo.PrimaryButton, reply.Destructive: discordgo.DangerButton}

// rows draws the buttons, and under them any menu.
func rows(buttons []reply.Button) []Row {
	var pressed, picked []*reply.Button
	for i := range buttons {
		if buttons[i].Style == reply.InMenu {
			picked = append(picked, &buttons[i])
		} else {
			pressed = append(pressed, &buttons[i])
		}
	}
	all := buttonRows(pressed)
	if len(picked) > 0 {
		all = append(all, menuRow(picked))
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

func menuRow(buttons []*reply.Button) Row {
	menu := component{Type: discordgo.SelectMenuComponent, Placeholder: "Another animal is waiting"}
	for _, b := range buttons[:min(len(buttons), engine.MostSuggestions)] {
		menu.CustomID = b.ID // any will do, as a pick is read from its value
		menu.Options = append(menu.Options, menuOption{truncate(plain(b.Label), maxChoice), b.ID})
	}
	return Row{discordgo.ActionsRowComponent, []component{menu}}
}
