package bot

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/render"
	"huntbot/commands/reply"
)

const (
	// retryFor is how long a later message is retried.
	retryFor = 30 * time.Second
	// quickUpload is the most that is trusted to upload within the first response's deadline.
	quickUpload = 256 << 10
)

// An answer is an interaction's one response, deferred if it is slow in coming.
type answer struct {
	bot         *Bot
	interaction *interaction
	privately   bool

	timer    *time.Timer
	settled  chan struct{}
	deferred bool
	// taken is set if another process acknowledged the interaction first, and so will answer it.
	taken bool
}

// expect starts the clock. A deferral fixes who can see the response, so that is decided now.
func (b *Bot) expect(i *interaction, privately bool) *answer {
	a := &answer{bot: b, interaction: i, privately: privately, settled: make(chan struct{})}
	a.timer = time.AfterFunc(b.Deadline/2-time.Since(i.received), func() {
		defer close(a.settled)
		a.postpone()
	})
	return a
}

func (a *answer) isPress() bool { return a.interaction.Type == discordgo.InteractionMessageComponent }

func (a *answer) postpone() {
	type flags struct {
		Flags discordgo.MessageFlags `json:"flags,omitempty"`
	}
	kind, data := discordgo.InteractionResponseDeferredChannelMessageWithSource, flags{}
	if a.isPress() {
		kind = discordgo.InteractionResponseDeferredMessageUpdate
	} else if a.privately {
		data.Flags = discordgo.MessageFlagsEphemeral
	}
	// It may have got through even if it seems not to have; if not, the reply's own failure is logged.
	refused, answered := errors.AsType[*restError](a.bot.callBack(a.interaction, kind, data, nil))
	a.deferred, a.taken = true, answered && refused.code == alreadyAcknowledged
}

// settle stops the clock, or waits for the deferral that it has set off.
func (a *answer) settle() {
	if a.timer.Stop() {
		close(a.settled)
	}
	<-a.settled
}

func (a *answer) send(m *render.Message) error {
	if a.settle(); !a.deferred && slices.ContainsFunc(m.Files, func(f *reply.File) bool { return f.Size > quickUpload }) {
		a.privately = m.Private()
		a.postpone()
	}
	switch {
	case a.taken:
		return nil
	case !a.deferred:
		return a.bot.callBack(a.interaction, discordgo.InteractionResponseChannelMessageWithSource, m, m.Files)
	case a.isPress():
		return a.webhook(http.MethodPost, "", m, m.Files)
	case m.Private() && !a.privately:
		// While the public placeholder stands, a follow-up would replace it, in public.
		const unknownMessage = 10008
		err := a.webhook(http.MethodDelete, "@original", nil, nil)
		if gone, is := errors.AsType[*restError](err); err != nil && (!is || gone.code != unknownMessage) {
			return errors.Join(err, a.edit(render.Refusal("huntbot's answer was private, and could not be delivered. Try the command again.")))
		}
		return a.webhook(http.MethodPost, "", m, m.Files)
	}
	return a.edit(m)
}

func (a *answer) edit(m *render.Message) error {
	m.Flags = 0 // the deferral has fixed them
	return a.webhook(http.MethodPatch, "@original", m, m.Files)
}

// retire takes used buttons off the message that was pressed. They refuse a second press anyway,
// so a failure here is not worth an error.
func (a *answer) retire(prefix string) {
	pressed := a.interaction.Message
	if edit := render.Without(pressed.Components, prefix); edit != nil {
		if a.deferred {
			pressed.ID = "@original"
		}
		if err := a.webhook(http.MethodPatch, pressed.ID, edit, nil); err != nil {
			a.bot.Log.Debug().Str("id", a.interaction.ID).Err(err).Msg("could not remove used buttons")
		}
	}
}

func (a *answer) webhook(method, message string, body any, files []*reply.File) error {
	url := discordgo.EndpointWebhookToken(a.interaction.ApplicationID, a.interaction.Token)
	if message != "" {
		url += "/messages/" + message
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	return a.bot.rest.send(ctx, request{method: method, url: url, body: body, files: files}, time.Now().Add(retryFor))
}

func (b *Bot) callBack(i *interaction, kind discordgo.InteractionResponseType, data any, files []*reply.File) error {
	response := struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data"`
	}{kind, data}
	deadline := i.received.Add(b.Deadline)
	ctx, cancel := context.WithDeadline(context.Background(), deadline.Add(2*time.Second)) // the answer may be slow where the request was not
	defer cancel()
	return b.rest.send(ctx, request{method: http.MethodPost, url: discordgo.EndpointInteractionResponse(i.ID, i.Token), body: response, files: files}, deadline)
}
