package bot

import (
	"cmp"
	"context"
	"errors"

	"huntbot/bot/render"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
)

// deliver sends a message, or its reply as plain text if Discord objects to the message.
func (w *replyWriter) deliver(ifSent outcome, m *render.Message, r *reply.Reply) result {
	err := w.send(m)
	done := result{outcome: ifSent, entry: r.Entry, err: errors.Join(w.cardErr, err)}
	if w.cardErr != nil && ifSent == answered {
		done.outcome = simplified
	}
	if err != nil && !w.deferralRejected() && asAPIError(err).badMessage() {
		err = w.send(render.PlainText(*r))
		done.outcome = simplified
		done.err = errors.Join(done.err, err)
	}
	if errors.Is(err, errUnconfirmed) && r.Entry > 0 {
		note := reply.Refuse("Entry %d is saved, but Discord may not have posted it. `/log show entry:%d` has it.", r.Entry, r.Entry)
		done.err = errors.Join(done.err, w.send(render.Refused(note, w.bot.CommandID)))
	}
	switch {
	case w.answeredElsewhere():
		return result{outcome: duplicate, entry: r.Entry}
	case err != nil:
		done.outcome = undelivered
	}
	return done
}

// sendError answers a command that was not carried out.
func (w *replyWriter) sendError(ctx context.Context, err error) result {
	w.stopTimer()
	refusal, isRefusal := errors.AsType[*reply.Refusal](err)
	switch {
	case errors.Is(err, engine.ErrRepeated):
		return result{outcome: duplicate}
	case errors.Is(ctx.Err(), context.Canceled):
		return w.sendExpired()
	case isRefusal:
		return w.deliver(refused, render.Refused(refusal, w.bot.CommandID), &reply.Reply{Outcome: refusal.Reason, Private: true})
	}
	return w.sendFailure(err)
}

// answeredElsewhere reports whether another process acknowledged the interaction first.
func (w *replyWriter) answeredElsewhere() bool {
	return w.deferralErr != nil && asAPIError(w.deferralErr).Code == alreadyAcknowledged
}

const checkTheLog = " A command is saved whole or not at all, so check `/log show`, and try again if it is not there."

// sendExpired answers a command that was cancelled. If its deferral got through after all, the placeholder says so.
func (w *replyWriter) sendExpired() result {
	if w.answeredElsewhere() {
		return result{outcome: duplicate}
	}
	err := w.send(render.Refused(reply.Refuse("Discord was too slow to answer huntbot, so this was stopped."+checkTheLog), w.bot.CommandID))
	return result{outcome: expired, err: cmp.Or(w.deferralErr, err)}
}

func (w *replyWriter) sendFailure(cause error) result {
	text := "Something went wrong inside huntbot." + checkTheLog + " The bot's host can see the cause in its log."
	if engine.Unavailable(cause) {
		text = "huntbot could not reach its database." + checkTheLog + " If this goes on, tell the bot's host."
	}
	apology := render.Refused(&reply.Refusal{Reason: reply.Marked(text)}, w.bot.CommandID)
	return result{outcome: failed, err: errors.Join(cause, w.send(apology))}
}
