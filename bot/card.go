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
	if fresh && i.Message.Flags&discordgo.MessageFlagsEphemeral == 0 {
		card.Room = b.CardHeight
	}
	return card
}

// updateCard changes the message that was pressed, and reports whether it was redrawn whole.
// If not, whatever the press has to say must still be sent.
func (a *answer) updateCard(update *reply.CardUpdate) (redrawn bool, err error) {
	if update == nil {
		return false, nil
	}
	a.settle()
	if a.lost() {
		return false, nil
	}
	if update.Whole != nil {
		err = a.update(render.Redrawn(*update.Whole, a.bot.CommandID))
		if err == nil || !rejectionIn(err).blamesMessage() {
			return err == nil, err
		}
	}
	return false, errors.Join(err, a.update(render.Trimmed(update.Buttons)))
}

func (a *answer) update(body *render.Update) error {
	if a.deferred {
		return a.bot.followUp(a.interaction, request{method: http.MethodPatch, url: original, body: body})
	}
	err := a.bot.respond(a.interaction, response{Type: discordgo.InteractionResponseUpdateMessage, Data: body})
	a.updated = !rejectionIn(err).final() // after any other failure it may still have arrived
	return err
}

// after adds to a report that the card could not be updated first.
func (r report) after(cardErr error) report {
	if cardErr != nil && r.outcome == answered {
		r.outcome = simplified
	}
	r.err = errors.Join(cardErr, r.err)
	return r
}
