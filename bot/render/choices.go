package render

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands/engine"
)

// Choices is an autocomplete response. discordgo's would leave out an empty list.
type Choices struct {
	Choices []discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

// Suggestions draws autocomplete for a text option or a numeric one.
func Suggestions(suggestions []engine.Suggestion, numeric bool) Choices {
	choices := make([]discordgo.ApplicationCommandOptionChoice, 0, len(suggestions))
	for _, s := range suggestions {
		choice := discordgo.ApplicationCommandOptionChoice{Name: truncate(plain(s.Label), maxChoice), Value: s.Value}
		if numeric {
			choice.Value, _ = strconv.Atoi(s.Value)
		}
		if fits(s.Value, maxChoice) {
			choices = append(choices, choice)
		}
	}
	return Choices{choices}
}
