package engine

import (
	"context"

	"huntbot/commands/reply"
	"huntbot/store"
)

// CardQueues lets one press at a time be played and shown on each card, so that updates arrive in the order saved.
type CardQueues struct{ messages store.KeyedMutex }

// Enter waits for a request's turn at its card. A request that cannot change one does not wait.
func (q *CardQueues) Enter(ctx context.Context, r Request) (done func(), err error) {
	if !r.changesCard() {
		return func() {}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	done, err = q.messages.Lock(ctx, r.Card.Message)
	if err != nil {
		return func() {}, reply.Refuse("That card is busy with an earlier press, so nothing was changed. Press again in a minute.")
	}
	return done, nil
}
