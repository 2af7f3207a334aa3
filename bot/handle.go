package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/render"
	"huntbot/commands/call"
	"huntbot/commands/reply"
)

func (b *Bot) receive(i *interaction) {
	if i.ID == "" || i.Token == "" {
		b.Log.Warn().Msg("ignored an interaction that could not be read")
		return
	}
	b.unanswered.Add(1)
	i.made = i.received.Add(-b.clock.ageOnArrival(i.ID, i.received))
	if b.admission.repeated(i.ID) {
		b.finish(i, report{outcome: duplicate})
		return
	}
	sender, admitted := b.admission.admit(i)
	if !admitted {
		b.shed(i, sender)
		return
	}
	done := b.handle(i)
	b.admission.finish(i)
	b.finish(i, done)
}

func (b *Bot) handle(i *interaction) (done report) {
	a := &answer{bot: b, interaction: i}
	defer func() {
		if panicked := recover(); panicked != nil {
			done = a.apologise(fmt.Errorf("panic: %v\n%s", panicked, debug.Stack()))
		}
		done.deferred = a.deferred
	}()
	switch {
	case i.unreadable != nil:
		return a.apologise(i.unreadable)
	case i.isAutocomplete():
		return b.suggest(i)
	}
	return b.play(a)
}

// play runs a command or a press, for only as long as its outcome can be shown.
func (b *Bot) play(a *answer) report {
	request := b.request(a.interaction)
	a.privately = b.engine.Discreet(request)
	ctx, callOff := context.WithCancel(context.Background())
	defer callOff()
	if b.timeInHand(a.interaction) > 0 {
		a.deferWhenDue(callOff)
	} else if a.deferNow() != nil {
		return a.giveUp()
	}

	leave, err := b.cards.Enter(ctx, request)
	leave = sync.OnceFunc(leave)
	defer leave()
	var r reply.Reply
	if err == nil {
		r, err = b.engine.Run(ctx, request)
	}
	if r.File != nil && r.File.Discard != nil {
		defer r.File.Discard()
	}
	if err == nil {
		shown, rejected := a.updateCard(r.Card)
		leave()
		if shown {
			return report{outcome: answered, entry: r.Entry}
		}
		return a.deliver(answered, b.draw(request, r), r).after(rejected)
	}
	a.settle()
	refusal, isRefusal := errors.AsType[*reply.Refusal](err)
	switch {
	case errors.Is(err, call.ErrRepeated):
		return report{outcome: duplicate}
	case ctx.Err() != nil:
		return a.giveUp()
	case isRefusal:
		_, rejected := a.updateCard(refusal.Card)
		leave()
		return a.deliver(refused, render.Refused(refusal, b.CommandID), reply.Reply{Outcome: refusal.Reason, Private: true}).after(rejected)
	}
	return a.apologise(err)
}

// draw takes turns over charts, which are drawn one at a time.
func (b *Bot) draw(request call.Request, r reply.Reply) (m *render.Message) {
	if r.Chart == nil {
		return render.Reply(r, b.CommandID)
	}
	b.charts.Do(request, func() { m = render.Reply(r, b.CommandID) })
	return m
}

// deliver sends a message, or its reply as plain text if Discord objects to the message.
func (a *answer) deliver(result outcome, m *render.Message, r reply.Reply) report {
	err := a.send(m)
	done := report{outcome: result, entry: r.Entry, err: err}
	if err != nil && !a.lost() && rejectionIn(err).blamesMessage() {
		err = a.send(render.PlainText(r))
		done.outcome = simplified
		done.err = errors.Join(done.err, err)
	}
	switch {
	case a.answeredElsewhere():
		return report{outcome: duplicate, entry: r.Entry}
	case err != nil:
		done.outcome = undelivered
	}
	return done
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

// suggest answers autocomplete, which cannot be deferred: if the store is slow, it offers nothing.
func (b *Bot) suggest(i *interaction) report {
	_, options := i.command()
	var focused option
	if at := slices.IndexFunc(options, func(o option) bool { return o.Focused }); at >= 0 {
		focused = options[at]
	}
	ctx, cancel := context.WithTimeout(context.Background(), b.Deadline/2)
	defer cancel()
	done := report{outcome: answered}
	suggestions, err := b.engine.Suggest(ctx, b.request(i), focused.Name)
	if err != nil {
		done = report{outcome: failed, err: err}
	}
	choices := render.Suggestions(suggestions, focused.Type == discordgo.ApplicationCommandOptionInteger)
	if err := b.respond(i, response{Type: discordgo.InteractionApplicationCommandAutocompleteResult, Data: choices}); err != nil {
		done = report{outcome: undelivered, err: err}
	}
	return done
}
