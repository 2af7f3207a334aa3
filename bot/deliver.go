package bot

import (
	"cmp"
	"context"
	"errors"

	"huntbot/bot/render"
	"huntbot/commands/call"
	"huntbot/commands/reply"
)

// deliver sends a message, or its reply as plain text if Discord objects to the message.
func (a *answer) deliver(result outcome, m *render.Message, r *reply.Reply) report {
	err := a.send(m)
	done := report{outcome: result, entry: r.Entry, err: errors.Join(a.cardErr, err)}
	if a.cardErr != nil && result == answered {
		done.outcome = simplified
	}
	if err != nil && !a.lost() && rejectionIn(err).blamesMessage() {
		err = a.send(render.PlainText(*r))
		done.outcome = simplified
		done.err = errors.Join(done.err, err)
	}
	if errors.Is(err, errUnconfirmed) && r.Entry > 0 {
		note := reply.Refuse("Entry %d is saved, but Discord may not have posted it. `/log show entry:%d` has it.", r.Entry, r.Entry)
		done.err = errors.Join(done.err, a.send(render.Refused(note, a.bot.CommandID)))
	}
	switch {
	case a.answeredElsewhere():
		return report{outcome: duplicate, entry: r.Entry}
	case err != nil:
		done.outcome = undelivered
	}
	return done
}

// explain answers a command that was not carried out.
func (a *answer) explain(ctx context.Context, err error) report {
	a.settle()
	refusal, isRefusal := errors.AsType[*reply.Refusal](err)
	switch {
	case errors.Is(err, call.ErrRepeated):
		return report{outcome: duplicate}
	case ctx.Err() != nil:
		return a.giveUp()
	case isRefusal:
		return a.deliver(refused, render.Refused(refusal, a.bot.CommandID), &reply.Reply{Outcome: refusal.Reason, Private: true})
	}
	return a.apologise(err)
}

// answeredElsewhere reports whether another process acknowledged the interaction first.
func (a *answer) answeredElsewhere() bool {
	return a.deferralErr != nil && rejectionIn(a.deferralErr).Code == alreadyAcknowledged
}

const checkTheLog = " A command is saved whole or not at all, so check `/log show`, and try again if it is not there."

// giveUp ends a command that was called off. If its deferral got through after all, the placeholder says so.
func (a *answer) giveUp() report {
	if a.answeredElsewhere() {
		return report{outcome: duplicate}
	}
	err := a.send(render.Refused(reply.Refuse("Discord was too slow to answer huntbot, so this was stopped."+checkTheLog), a.bot.CommandID))
	return report{outcome: expired, err: cmp.Or(a.deferralErr, err)}
}

func (a *answer) apologise(cause error) report {
	text := "Something went wrong inside huntbot." + checkTheLog + " The bot's host can see the cause in its log."
	if call.Unavailable(cause) {
		text = "huntbot could not reach its database." + checkTheLog + " If this goes on, tell the bot's host."
	}
	apology := render.Refused(&reply.Refusal{Reason: reply.Marked(text)}, a.bot.CommandID)
	return report{outcome: failed, err: errors.Join(cause, a.send(apology))}
}
