package render

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands/call"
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
	Options     []menuRow               `json:"options,omitempty"`
}

type menuRow struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

var styles = map[reply.Style]discordgo.ButtonStyle{reply.Primary: discordgo.PrimaryButton, reply.Destructive: discordgo.DangerButton}

// rows puts three buttons in a row, as a phone has room for, and keeps a group of choices together.
func rows(buttons []reply.Button) (all []Row) {
	const perRow, mostRows = 3, 4
	menu := component{Type: discordgo.SelectMenuComponent, Placeholder: "Another animal is waiting"}
	var plainButtons []*reply.Button
	for i := range buttons {
		if b := &buttons[i]; b.Style != reply.InMenu {
			plainButtons = append(plainButtons, b)
		} else if len(menu.Options) < call.MostSuggestions {
			menu.CustomID, menu.Options = b.ID, append(menu.Options, menuRow{cut(plain(b.Label), longestChoice), b.ID})
		}
	}
	for i, b := range plainButtons {
		afterChoices := i > 1 && b.Group != plainButtons[i-1].Group && plainButtons[i-1].Group == plainButtons[i-2].Group
		if i == 0 || afterChoices || len(all[len(all)-1].Components) == perRow {
			all = append(all, Row{discordgo.ActionsRowComponent, make([]component, 0, min(perRow, len(plainButtons)-i))})
		}
		button := component{Type: discordgo.ButtonComponent, CustomID: b.ID, Label: cut(plain(b.Label), longestLabel), Style: discordgo.SecondaryButton}
		if style, special := styles[b.Style]; special {
			button.Style = style
		}
		all[len(all)-1].Components = append(all[len(all)-1].Components, button)
	}
	if all = all[:min(len(all), mostRows)]; len(menu.Options) > 0 {
		all = append(all, Row{discordgo.ActionsRowComponent, []component{menu}})
	}
	return all
}

// An Update changes a message that exists. Whatever it leaves out stays as it is.
type Update struct {
	Content string                    `json:"content,omitempty"`
	Embeds  []*discordgo.MessageEmbed `json:"embeds,omitempty"`
	// Components is never nil, which would keep the old ones.
	Components      []Row      `json:"components"`
	AllowedMentions NoMentions `json:"allowed_mentions"`
}

// Trimmed leaves a message with only these buttons.
func Trimmed(buttons []reply.Button) *Update {
	return &Update{Components: append([]Row{}, rows(buttons)...)}
}

// Redrawn replaces a message's words and buttons with a card's.
func Redrawn(card reply.Reply, ids CommandIDs) *Update {
	m := Reply(card, ids)
	return &Update{Content: m.Content, Embeds: m.Embeds, Components: append([]Row{}, m.Components...)}
}

// Choices is an autocomplete response. discordgo's would leave out an empty list.
type Choices struct {
	Choices []discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

// Suggestions draws autocomplete for a text option or a numeric one.
func Suggestions(suggestions []call.Suggestion, numeric bool) Choices {
	choices := []discordgo.ApplicationCommandOptionChoice{}
	for _, s := range suggestions {
		choice := discordgo.ApplicationCommandOptionChoice{Name: cut(plain(s.Label), longestChoice), Value: s.Value}
		if numeric {
			choice.Value, _ = strconv.Atoi(s.Value)
		}
		if fits(s.Value, longestChoice) {
			choices = append(choices, choice)
		}
	}
	return Choices{choices}
}
