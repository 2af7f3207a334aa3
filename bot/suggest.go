package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/render"
)

// suggest answers autocomplete, which cannot be deferred: if the store is slow, it offers nothing.
func (b *Bot) suggest(i *interaction) result {
	focused := i.focused()
	ctx, cancel := context.WithTimeout(context.Background(), b.Deadline/2)
	defer cancel()
	suggestions, failure := b.engine.Suggest(ctx, *b.request(i), focused.Name)
	numeric := focused.Type == discordgo.ApplicationCommandOptionInteger
	err := b.respond(i, choicesResponse(render.Suggestions(suggestions, numeric)))
	switch {
	case err != nil:
		return result{outcome: undelivered, err: err}
	case failure != nil:
		return result{outcome: failed, err: failure}
	}
	return result{outcome: answered}
}
