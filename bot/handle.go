package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"huntbot/bot/render"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
)

// receive takes an interaction from the gateway to its line in the log.
func (b *Bot) receive(i *interaction) {
	growStack()
	if i.ID == "" || i.Token == "" {
		b.pending.Add(-1)
		b.Log.Warn().Msg("ignored an interaction that could not be read")
		return
	}
	i.created = i.received.Add(-b.clock.ageOnArrival(i.ID, i.received))
	if repeated, _ := b.seen.ContainsOrAdd(i.ID, struct{}{}); repeated {
		b.finish(i, result{outcome: duplicate})
		return
	}
	release, ok := b.limiter.acquire(i.caller().ID, i.server())
	if !ok {
		b.queueRefusal(i)
		return
	}
	done := b.handle(i)
	release()
	b.finish(i, done)
}

func (b *Bot) handle(i *interaction) (done result) {
	w := &replyWriter{bot: b, interaction: i}
	defer func() {
		if panicked := recover(); panicked != nil {
			done = w.sendFailure(fmt.Errorf("panic: %v\n%s", panicked, debug.Stack()))
		}
		done.deferred = w.deferred
	}()
	switch {
	case i.parseErr != nil:
		return w.sendFailure(i.parseErr)
	case i.isAutocomplete():
		return b.suggest(i)
	}
	return b.command(w)
}

// command runs a command or a press. It is cancelled if its reply can no longer be sent.
func (b *Bot) command(w *replyWriter) result {
	request := b.request(w.interaction)
	if b.engine.OpensForm(*request) {
		return b.openForm(w, request)
	}
	w.private = b.engine.MayBePrivate(*request)
	ctx, cancel := context.WithTimeout(context.Background(), b.engine.Patience(*request))
	defer cancel()
	if b.timeLeft(w.interaction) > 0 {
		w.deferLater(cancel)
	} else if w.deferNow() != nil {
		return w.sendExpired()
	}

	r, err := b.run(ctx, w, request)
	if err != nil {
		return w.sendError(ctx, err)
	}
	defer r.Discard()
	if w.redrawn {
		return result{outcome: answered, entry: r.Entry}
	}
	return w.deliver(answered, b.draw(request, r), r)
}

// run locks a pressed card until it has been updated, so that one press cannot overwrite another.
func (b *Bot) run(ctx context.Context, w *replyWriter, request *engine.Request) (*reply.Reply, error) {
	unlock, err := b.cards.Enter(ctx, *request)
	if err != nil {
		return nil, err
	}
	defer unlock()
	r, err := b.engine.Run(ctx, *request)
	if err == nil {
		w.updateCard(r.Card)
	} else if refusal, is := errors.AsType[*reply.Refusal](err); is {
		w.updateCard(refusal.Card)
	}
	return r, err
}

// draw lets one chart be drawn at a time, which bounds their memory.
func (b *Bot) draw(request *engine.Request, r *reply.Reply) (m *render.Message) {
	if r.Chart == nil {
		return render.Reply(*r, b.CommandID)
	}
	engine.HighMemory.Do(*request, func() { m = render.Reply(*r, b.CommandID) })
	return m
}
