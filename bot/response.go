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

func formResponse(form *render.Modal) response {
	return response{Type: discordgo.InteractionResponseModal, Data: form}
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

// timeLeft is how long until an interaction must be acknowledged. The second half of its deadline is left for the network.
func (b *Bot) timeLeft(i *interaction) time.Duration {
	return time.Until(i.created.Add(b.Deadline / 2))
}

// respond retries for a whole deadline from the interaction's arrival. Only Discord knows for sure when it is too late.
func (b *Bot) respond(i *interaction, r response) error {
	return b.respondBy(i.received.Add(b.Deadline), i, r)
}

func (b *Bot) respondBy(deadline time.Time, i *interaction, r response) error {
	const grace = 2 * time.Second // a request that was in time may be answered late
	ctx := b.deadlines.after(deadline.Add(grace))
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
