package bot

import (
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/render"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
)

// maxCardAge is how long a card can be added to. After that its readers have moved on, and would miss the result.
const maxCardAge = 10 * time.Minute

// cardOf describes the message that was pressed. Its age is by Discord's own ids.
func (b *Bot) cardOf(i *interaction) engine.Card {
	card := engine.Card{Message: i.Message.ID}
	posted, postedErr := discordgo.SnowflakeTimestamp(i.Message.ID)
	pressed, pressedErr := discordgo.SnowflakeTimestamp(i.ID)
	fresh := postedErr == nil && pressedErr == nil && pressed.Sub(posted) <= maxCardAge
	hidden := i.Message.Flags&(discordgo.MessageFlagsEphemeral|discordgo.MessageFlagsSuppressEmbeds) != 0
	if fresh && !hidden {
		card.Room = b.CardHeight
	}
	return card
}

// updateCard changes the message that was pressed. Unless that is redrawn whole, whatever the press has to say must still be sent.
func (w *replyWriter) updateCard(update *reply.CardUpdate) {
	if update == nil || !w.interaction.isPress() {
		return
	}
	w.stopTimer()
	if w.deferralRejected() {
		return
	}
	card := update.Whole
	if card == nil && update.Restated != nil {
		restated := *update.Restated
		restated.Buttons = update.Buttons
		card = &restated
	}
	if card != nil && w.interaction.isForm() && w.interaction.Message.Flags&discordgo.MessageFlagsEphemeral != 0 {
		w.cardErr = w.send(render.Reply(*card, w.bot.CommandID)) // Try again is on a private note, from which the card is out of reach
		w.updated = !asAPIError(w.cardErr).permanent()
		return
	}
	if card != nil {
		w.cardErr = w.update(render.Redrawn(*card, w.bot.CommandID))
		w.redrawn = w.cardErr == nil && update.Whole != nil
		if !asAPIError(w.cardErr).badMessage() {
			return
		}
	}
	w.cardErr = errors.Join(w.cardErr, w.update(render.Trimmed(update.Buttons)))
}

func (w *replyWriter) update(body *render.Update) error {
	if w.deferred {
		return w.bot.followUp(w.interaction, &restCall{method: http.MethodPatch, url: originalMessage, body: body})
	}
	err := w.bot.respond(w.interaction, response{Type: discordgo.InteractionResponseUpdateMessage, Data: body})
	w.updated = !asAPIError(err).permanent() // after any other failure it may still have arrived
	return err
}
