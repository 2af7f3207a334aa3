package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/render"
	"huntbot/commands/call"
)

// suggest answers autocomplete, which cannot be deferred: if the store is slow, it offers nothing.
func (b *Bot) suggest(i *interaction) report {
	focused := i.focused()
	var suggestions []call.Suggestion
	failure := b.workers.do(func() (err error) {
		ctx, cancel := context.WithTimeout(context.Background(), b.Deadline/2)
		defer cancel()
		suggestions, err = b.engine.Suggest(ctx, *b.request(i), focused.Name)
		return err
	})
	numeric := focused.Type == discordgo.ApplicationCommandOptionInteger
	err := b.respond(i, choicesResponse(render.Suggestions(suggestions, numeric)))
	switch {
	case err != nil:
		return report{outcome: undelivered, err: err}
	case failure != nil:
		return report{outcome: failed, err: failure}
	}
	return report{outcome: answered}
}
