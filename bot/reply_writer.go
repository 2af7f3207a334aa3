package bot

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"sync"
	"time"

	"huntbot/bot/render"
	"huntbot/commands/reply"
)

const (
	// maxQuickUpload is the largest file that is sent without deferring first.
	maxQuickUpload  = 256 << 10
	originalMessage = "/messages/@original"
)

// A replyWriter sends an interaction's reply, and defers first if the reply is slow in coming.
type replyWriter struct {
	bot         *Bot
	interaction *interaction
	private     bool

	timer *time.Timer
	// timerDone waits until the timer has been stopped, or has done its work.
	timerDone sync.WaitGroup
	// deferred is set once a deferral has been sent, and deferralErr if Discord did not accept it.
	deferred    bool
	deferralErr error
	// updated is set once the first response has been used to update the card that was pressed.
	updated bool
	// redrawn is set if that card now shows the result, and cardErr if Discord did not accept an update.
	redrawn bool
	cardErr error
}

// deferLater starts a timer that defers when no time is left. If Discord does not accept that by the deadline, it cancels the command.
func (w *replyWriter) deferLater(cancel context.CancelFunc) {
	w.timerDone.Add(1)
	w.timer = time.AfterFunc(w.bot.timeLeft(w.interaction), func() {
		defer w.timerDone.Done()
		expiry := time.AfterFunc(time.Until(w.interaction.created.Add(w.bot.Deadline)), cancel)
		defer expiry.Stop()
		if w.deferNow() != nil {
			cancel()
		}
	})
}

// deferNow acknowledges the interaction. For a command, that fixes whether the reply is private.
func (w *replyWriter) deferNow() error {
	w.deferred = true
	w.deferralErr = w.bot.respond(w.interaction, deferral(w.interaction, w.private))
	if w.deferralErr == nil {
		w.bot.clock.correct(w.interaction, w.bot.Deadline)
	}
	return w.deferralErr
}

// stopTimer stops the timer, or waits for the deferral that it has started.
func (w *replyWriter) stopTimer() {
	if w.timer == nil {
		return
	}
	if w.timer.Stop() {
		w.timerDone.Done()
	}
	w.timerDone.Wait()
	w.timer = nil
}

// deferralRejected reports whether Discord has refused the deferral for good. After any other failure it may still have arrived.
func (w *replyWriter) deferralRejected() bool {
	return w.deferralErr != nil && asAPIError(w.deferralErr).permanent()
}

func (w *replyWriter) send(m *render.Message) error {
	w.stopTimer()
	if w.updated {
		return w.post(m)
	}
	large := slices.ContainsFunc(m.Files, func(f *reply.File) bool { return f.Size > maxQuickUpload })
	if !w.deferred && (large || w.interaction.isPick()) {
		w.private = m.Private()
		_ = w.deferNow() // the error is kept in deferralErr
	}
	switch {
	case w.deferralRejected():
		return w.deferralErr
	case !w.deferred:
		return w.bot.respond(w.interaction, messageResponse(m))
	case w.interaction.isPress():
		return w.post(m)
	case m.Private() && !w.private:
		return w.replaceInPrivate(m)
	}
	return w.edit(m)
}

// replaceInPrivate deletes the public placeholder first. While it stands, a follow-up would replace it, in public.
func (w *replyWriter) replaceInPrivate(m *render.Message) error {
	err := w.bot.followUp(w.interaction, &restCall{method: http.MethodDelete, url: originalMessage})
	if err != nil && asAPIError(err).Code != unknownMessage {
		return errors.Join(err, w.edit(render.Refusal("huntbot's answer was private, and could not be delivered. Try the command again.")))
	}
	return w.post(m)
}

func (w *replyWriter) post(m *render.Message) error {
	return w.bot.followUp(w.interaction, &restCall{method: http.MethodPost, body: m, files: m.Files})
}

func (w *replyWriter) edit(m *render.Message) error {
	m.Flags = 0 // the deferral has fixed them
	return w.bot.followUp(w.interaction, &restCall{method: http.MethodPatch, url: originalMessage, body: m, files: m.Files})
}
