package bot

import (
	"errors"
	"net/http"

	"huntbot/bot/render"
)

// A refusal waits in a queue, which costs a flood far less memory than a goroutine each.
const (
	maxQueuedRefusals = 8192
	refusalWorkers    = 32
)

var errUnanswered = errors.New("too many to answer in time")

// queueRefusal is for an interaction that the limiter did not let in.
func (b *Bot) queueRefusal(i *interaction) {
	select {
	case b.refusals <- i:
	default:
		b.finish(i, result{outcome: overloaded, err: errUnanswered})
	}
}

// sendRefusals works through the queue until stop is closed.
func (b *Bot) sendRefusals(stop <-chan struct{}) {
	for {
		select {
		case i := <-b.refusals:
			b.finish(i, result{outcome: overloaded, err: b.refuse(i)})
		case <-stop:
			return
		}
	}
}

// refuse sends nothing that might arrive late, as Discord has told the user by then.
func (b *Bot) refuse(i *interaction) error {
	if b.timeLeft(i) <= 0 {
		return errUnanswered
	}
	const reason = "That is more commands than huntbot can take at once, so this one was not rolled. Please try again in ten seconds."
	refusal := render.Refusal(reason)
	deadline := i.created.Add(b.Deadline / 2)
	switch {
	case i.isAutocomplete():
		return b.respondBy(deadline, i, choicesResponse(render.Suggestions(nil, false)))
	case i.isPick():
		if err := b.respondBy(deadline, i, deferral(i, true)); err != nil {
			return err
		}
		return b.followUp(i, &restCall{method: http.MethodPost, body: refusal})
	}
	return b.respondBy(deadline, i, messageResponse(refusal))
}
