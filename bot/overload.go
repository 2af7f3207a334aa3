package bot

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"sort"
	"sync"

	"huntbot/bot/render"
)

const (
	mostRefusalsWaiting = 8192
	mostRefusalsAtOnce  = 32
)

var errUnanswered = errors.New("too many to answer in time")

// blame is how many times a user, and their server, have been refused in this window.
type blame struct{ user, server int }

func (b blame) exceeds(other blame) bool {
	return cmp.Or(cmp.Compare(b.user, other.user), cmp.Compare(b.server, other.server)) > 0
}

// A refusalQueue holds the interactions that were not admitted. Those least to blame are told first.
type refusalQueue struct {
	mu      sync.Mutex
	waiting []queuedRefusal
	senders int
}

type queuedRefusal struct {
	interaction *interaction
	blame       blame
}

// add queues a refusal. It returns the one that no longer fits, if any, and whether the caller is to become a sender.
func (q *refusalQueue) add(i *interaction, blame blame) (dropped *interaction, send bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	at := sort.Search(len(q.waiting), func(n int) bool { return q.waiting[n].blame.exceeds(blame) })
	q.waiting = slices.Insert(q.waiting, at, queuedRefusal{i, blame})
	if len(q.waiting) > mostRefusalsWaiting {
		dropped = q.waiting[mostRefusalsWaiting].interaction
		q.waiting = q.waiting[:mostRefusalsWaiting]
	}
	if q.senders == mostRefusalsAtOnce {
		return dropped, false
	}
	q.senders++
	return dropped, true
}

// next gives a sender its next refusal, or nil to dismiss it.
func (q *refusalQueue) next() *interaction {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) == 0 {
		q.waiting = nil
		q.senders--
		return nil
	}
	first := q.waiting[0].interaction
	q.waiting = q.waiting[1:]
	return first
}

// shed queues a refusal, and works through the queue unless enough others already are.
func (b *Bot) shed(i *interaction, blame blame) {
	dropped, send := b.refusals.add(i, blame)
	if dropped != nil {
		b.finish(dropped, report{outcome: overloaded, err: errUnanswered})
	}
	if !send {
		return
	}
	for next := b.refusals.next(); next != nil; next = b.refusals.next() {
		b.finish(next, report{outcome: overloaded, err: b.refuse(next)})
	}
}

// refuse sends nothing that might arrive late, as Discord has told the user by then.
func (b *Bot) refuse(i *interaction) error {
	if b.timeInHand(i) <= 0 {
		return errUnanswered
	}
	const reason = "That is more commands than huntbot can take at once, so this one was not rolled. Please try again in ten seconds."
	sorry := render.Refusal(reason)
	deadline := i.made.Add(b.Deadline / 2)
	switch {
	case i.isAutocomplete():
		return b.respondBy(deadline, i, choicesResponse(render.Suggestions(nil, false)))
	case i.isPick():
		if err := b.respondBy(deadline, i, deferral(i, true)); err != nil {
			return err
		}
		return b.followUp(i, &restCall{method: http.MethodPost, body: sorry})
	}
	return b.respondBy(deadline, i, messageResponse(sorry))
}
