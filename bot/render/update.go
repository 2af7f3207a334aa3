package render

import (
	"github.com/bwmarrin/discordgo"

	"huntbot/commands/reply"
)

// An Update changes a message that exists. Whatever it leaves out stays as it is, where discordgo's type would blank the words.
type Update struct {
	Content string                    `json:"content,omitempty"`
	Embeds  []*discordgo.MessageEmbed `json:"embeds,omitzero"`
	// Components is never nil, which would keep the old ones.
	Components      []Row      `json:"components"`
	AllowedMentions NoMentions `json:"allowed_mentions"`
}

// Unchanged is an update that only has Discord draw the message again.
type Unchanged struct {
	AllowedMentions NoMentions `json:"allowed_mentions"`
}

// Trimmed leaves a message with only these buttons.
func Trimmed(buttons []reply.Button) *Update {
	return &Update{Components: append([]Row{}, rows(buttons)...)}
}

// Redrawn replaces a message's words and buttons with a card's.
func Redrawn(card reply.Reply, ids CommandIDs) *Update {
	m := Reply(card, ids)
	return &Update{
		Content:    m.Content,
		Embeds:     append([]*discordgo.MessageEmbed{}, m.Embeds...),
		Components: append([]Row{}, m.Components...),
	}
}
