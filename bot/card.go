package bot

import (
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/render"
	"huntbot/commands/call"
	"huntbot/commands/reply"
)

// freshFor is how long a card can be added to. After that its readers have moved on, and would miss the result.
const freshFor = 10 * time.Minute

// cardOf describes the message that was pressed. Its age is by Discord's own ids.
func (b *Bot) cardOf(i *interaction) call.Card {
	card := call.Card{Message: i.Message.ID}
	posted, postedErr := discordgo.SnowflakeTimestamp(i.Message.ID)
	pressed, pressedErr := discordgo.SnowflakeTimestamp(i.ID)
	fresh := postedErr == nil && pressedErr == nil && pressed.Sub(posted) <= freshFor
	hidden := i.Message.Flags&(discordgo.MessageFlagsEphemeral|discordgo.MessageFlagsSuppressEmbeds) != 0
	if fresh && !hidden {
		card.Room = b.CardHeight
	}
	return card
}

// updateCard changes the message that was pressed. Unless that is redrawn whole, whatever the press has to say must still be sent.
func (a *answer) updateCard(update *reply.CardUpdate) {
	if update == nil {
		return
	}
	a.settle()
	if a.lost() {
		return
	}
	card := update.Whole
	if card == nil && update.Restated != nil {
		restated := *update.Restated
		restated.Buttons = update.Buttons
		card = &restated
	}
	if card != nil {
		a.cardErr = a.update(render.Redrawn(*card, a.bot.CommandID))
		a.redrawn = a.cardErr == nil && update.Whole != nil
		if !rejectionIn(a.cardErr).blamesMessage() {
			return
		}
	}
	a.cardErr = errors.Join(a.cardErr, a.update(render.Trimmed(update.Buttons)))
}

func (a *answer) update(body *render.Update) error {
	if a.deferred {
		return a.bot.followUp(a.interaction, &restCall{method: http.MethodPatch, url: originalMessage, body: body})
	}
	err := a.bot.respond(a.interaction, response{Type: discordgo.InteractionResponseUpdateMessage, Data: body})
	a.updated = !rejectionIn(err).final() // after any other failure it may still have arrived
	return err
}
