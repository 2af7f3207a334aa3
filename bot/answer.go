package bot

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"huntbot/bot/render"
	"huntbot/commands/reply"
)

const (
	// quickUpload is the most that is trusted to upload within the first response's deadline.
	quickUpload     = 256 << 10
	originalMessage = "/messages/@original"
)

// An answer is an interaction's one reply, deferred if it is slow in coming.
type answer struct {
	bot         *Bot
	interaction *interaction
	privately   bool

	timer   *time.Timer
	settled chan struct{}
	// deferred is set once a deferral has been sent, and deferralErr if Discord did not accept it.
	deferred    bool
	deferralErr error
	// updated is set once the first response has been spent on the card that was pressed.
	updated bool
	// redrawn is set if that card now shows the result, and cardErr if Discord did not accept an update.
	redrawn bool
	cardErr error
}

// deferWhenDue defers once the time in hand is spent. It calls off the command if Discord does not accept that before the deadline.
func (a *answer) deferWhenDue(callOff context.CancelFunc) {
	a.settled = make(chan struct{})
	a.timer = time.AfterFunc(a.bot.timeInHand(a.interaction), func() {
		defer close(a.settled)
		expiry := time.AfterFunc(time.Until(a.interaction.made.Add(a.bot.Deadline)), callOff)
		defer expiry.Stop()
		if a.deferNow() != nil {
			callOff()
		}
	})
}

// deferNow fixes who can see the reply.
func (a *answer) deferNow() error {
	a.deferred = true
	a.deferralErr = a.bot.respond(a.interaction, deferral(a.interaction, a.privately))
	if a.deferralErr == nil {
		a.bot.clock.accepted(a.interaction, a.bot.Deadline)
	}
	return a.deferralErr
}

// settle stops the timer, or waits for the deferral that it has set off.
func (a *answer) settle() {
	if a.timer == nil {
		return
	}
	if !a.timer.Stop() {
		<-a.settled
	}
	a.timer = nil
}

// lost reports whether Discord has refused the deferral for good. After any other failure it may still have arrived.
func (a *answer) lost() bool { return a.deferralErr != nil && rejectionIn(a.deferralErr).final() }

func (a *answer) send(m *render.Message) error {
	a.settle()
	if a.updated {
		return a.post(m)
	}
	large := slices.ContainsFunc(m.Files, func(f *reply.File) bool { return f.Size > quickUpload })
	if !a.deferred && (large || a.interaction.isPick()) {
		a.privately = m.Private()
		_ = a.deferNow() // lost looks at the error
	}
	switch {
	case a.lost():
		return a.deferralErr
	case !a.deferred:
		return a.bot.respond(a.interaction, messageResponse(m))
	case a.interaction.isPress():
		return a.post(m)
	case m.Private() && !a.privately:
		return a.replaceInPrivate(m)
	}
	return a.edit(m)
}

// replaceInPrivate deletes the public placeholder first. While it stands, a follow-up would replace it, in public.
func (a *answer) replaceInPrivate(m *render.Message) error {
	err := a.bot.followUp(a.interaction, &restCall{method: http.MethodDelete, url: originalMessage})
	if err != nil && rejectionIn(err).Code != unknownMessage {
		return errors.Join(err, a.edit(render.Refusal("huntbot's answer was private, and could not be delivered. Try the command again.")))
	}
	return a.post(m)
}

func (a *answer) post(m *render.Message) error {
	return a.bot.followUp(a.interaction, &restCall{method: http.MethodPost, body: m, files: m.Files})
}

func (a *answer) edit(m *render.Message) error {
	m.Flags = 0 // the deferral has fixed them
	return a.bot.followUp(a.interaction, &restCall{method: http.MethodPatch, url: originalMessage, body: m, files: m.Files})
}
