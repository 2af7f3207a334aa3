package bot

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/render"
	"huntbot/commands/reply"
)

// A response is the first thing that is sent for an interaction, and acknowledges it. discordgo's own
// type cannot hold an empty list of choices, or a file's description.
type response struct {
	Type discordgo.InteractionResponseType `json:"type"`
	// Data has the shape that Type asks for.
	Data any `json:"data"`

	files []*reply.File
}

func messageResponse(m *render.Message) response {
	return response{Type: discordgo.InteractionResponseChannelMessageWithSource, Data: m, files: m.Files}
}

func choicesResponse(choices render.Choices) response {
	return response{Type: discordgo.InteractionApplicationCommandAutocompleteResult, Data: choices}
}

// deferral acknowledges an interaction, and leaves its reply for later.
func deferral(i *interaction, private bool) response {
	var data struct {
		Flags discordgo.MessageFlags `json:"flags,omitempty"`
	}
	switch {
	case i.isPick(): // until its message is updated, a menu keeps its pick and will not send the same one again
		return response{Type: discordgo.InteractionResponseUpdateMessage, Data: render.Unchanged{}}
	case i.isPress():
		return response{Type: discordgo.InteractionResponseDeferredMessageUpdate, Data: data}
	case private:
		data.Flags = discordgo.MessageFlagsEphemeral
	}
	return response{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource, Data: data}
}

// timeInHand is how much longer an interaction is sure to be answerable. The other half of its deadline is for the journey.
func (b *Bot) timeInHand(i *interaction) time.Duration { return time.Until(i.made.Add(b.Deadline / 2)) }

// respond tries for a whole deadline from the interaction's arrival, however old it seemed, and lets Discord judge.
func (b *Bot) respond(i *interaction, r response) error {
	return b.respondBy(i.received.Add(b.Deadline), i, r)
}

func (b *Bot) respondBy(deadline time.Time, i *interaction, r response) error {
	const slowAnswer = 2 * time.Second // Discord's answer may be late where the request was not
	ctx, cancel := context.WithDeadline(context.Background(), deadline.Add(slowAnswer))
	defer cancel()
	url := discordgo.EndpointInteractionResponse(i.ID, i.Token)
	return b.callREST(ctx, &restCall{method: http.MethodPost, url: url, body: r, files: r.files, retryUntil: deadline})
}

// followUp sends a request about an acknowledged interaction. Its url is the part after the token.
func (b *Bot) followUp(i *interaction, c *restCall) error {
	c.url = discordgo.EndpointWebhookToken(i.ApplicationID, i.Token) + c.url
	c.once = c.method == http.MethodPost // it makes a new message, and Discord takes no nonce here
	c.retryUntil = time.Now().Add(30 * time.Second)
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	return b.callREST(ctx, c)
}
