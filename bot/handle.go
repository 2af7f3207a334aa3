package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"huntbot/bot/render"
	"huntbot/commands/call"
	"huntbot/commands/reply"
)

// receive takes an interaction from the gateway to its line in the log.
func (b *Bot) receive(i *interaction) {
	if i.ID == "" || i.Token == "" {
		b.unanswered.Add(-1)
		b.Log.Warn().Msg("ignored an interaction that could not be read")
		return
	}
	i.made = i.received.Add(-b.clock.ageOnArrival(i.ID, i.received))
	if repeated, _ := b.seen.ContainsOrAdd(i.ID, struct{}{}); repeated {
		b.finish(i, report{outcome: duplicate})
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
	return b.command(a)
}

// command runs a command or a press, for only as long as its outcome can be shown.
func (b *Bot) command(a *answer) report {
	request := b.request(a.interaction)
	a.privately = b.engine.Discreet(*request)
	ctx, callOff := context.WithCancel(context.Background())
	defer callOff()
	if b.timeInHand(a.interaction) > 0 {
		a.deferWhenDue(callOff)
	} else if a.deferNow() != nil {
		return a.giveUp()
	}

	r, err := b.run(ctx, a, request)
	if r.File != nil && r.File.Discard != nil {
		defer r.File.Discard()
	}
	switch {
	case err != nil:
		return a.explain(ctx, err)
	case a.redrawn:
		return report{outcome: answered, entry: r.Entry}
	}
	return a.deliver(answered, b.draw(request, r), r)
}

// run holds the turn at a pressed card from the engine's work to the card's update, so that no press hides another.
func (b *Bot) run(ctx context.Context, a *answer, request *call.Request) (*reply.Reply, error) {
	leave, err := b.cards.Enter(ctx, *request)
	if err != nil {
		return new(reply.Reply), err
	}
	defer leave()
	r, err := b.engine.Run(ctx, *request)
	if err == nil {
		a.updateCard(r.Card)
	} else if refusal, is := errors.AsType[*reply.Refusal](err); is {
		a.updateCard(refusal.Card)
	}
	return &r, err
}

// draw lets one chart be drawn at a time, which bounds their memory.
func (b *Bot) draw(request *call.Request, r *reply.Reply) (m *render.Message) {
	if r.Chart == nil {
		return render.Reply(*r, b.CommandID)
	}
	call.HighMemory.Do(*request, func() { m = render.Reply(*r, b.CommandID) })
	return m
}
