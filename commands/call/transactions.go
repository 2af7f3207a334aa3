package call

import (
	"context"
	"errors"
	"slices"
	"strings"

	"huntbot/commands/reply"
	"huntbot/store"
)

// change runs a handler, and saves its changes and its reply together.
func (c *call) change(ctx context.Context, handler Handler) (reply.Reply, error) {
	r, err := c.update(ctx, func(in Input) (reply.Reply, error) {
		lastUsed := in.Asker.Hunter
		r, err := handler(in)
		if err != nil {
			return r, err
		}
		if in.Notes.Held() || Secret.On(in.Typed) {
			in.Asker.Hunter = lastUsed // a waiting entry changes nothing at all
		}
		if err := checkCup(in.cup, &r); err != nil {
			return r, err
		}
		c.annotate(in, &r)
		return r, nil
	})
	if refusal, is := errors.AsType[*reply.Refusal](err); is && len(refusal.Buttons) > 0 {
		return r, c.offer(ctx, refusal)
	}
	return r, err
}

// offer saves the buttons of a refusal, which gives them their ids.
func (c *call) offer(ctx context.Context, refusal *reply.Refusal) error {
	prompt := reply.Reply{Outcome: "Nothing has changed yet", Buttons: refusal.Buttons, Private: true, Logging: reply.Unlogged}
	offered, err := c.update(ctx, func(Input) (reply.Reply, error) { return prompt.Clone(), nil })
	if err != nil {
		return err
	}
	refusal.Buttons = offered.Buttons
	refusal.Card = offered.Card
	return refusal
}

// read runs a handler on a snapshot. If its reply has new buttons, they are saved afterwards.
func (c *call) read(ctx context.Context, handler Handler) (r reply.Reply, err error) {
	var hasNewButtons bool
	var seenAs int
	err = c.view(ctx, func(in Input) (err error) {
		r, err = handler(in)
		if err != nil {
			return err
		}
		c.annotate(in, &r)
		seenAs = in.Asker.Number
		hasNewButtons = slices.ContainsFunc(r.Buttons, func(b reply.Button) bool { return b.ID == "" })
		if !hasNewButtons {
			present(in, &r)
		}
		return nil
	})
	if err != nil || !hasNewButtons {
		return r, err
	}
	return c.update(ctx, func(in Input) (reply.Reply, error) {
		prompt := r.Clone()
		prompt.Logging = reply.Unlogged
		if in.Asker.Number != seenAs { // a newcomer's number is not theirs until it is saved
			prompt.Rewrite(strings.NewReplacer(reply.Person(seenAs), reply.Person(in.Asker.Number)).Replace)
		}
		return prompt, nil
	})
}

// view lets the caller in, and runs work on a snapshot of the campaign.
func (c *call) view(ctx context.Context, work func(Input) error) error {
	return c.withRules(ctx, func() error {
		return c.engine.store.View(ctx, func(tx *store.Tx) error {
			in, err := c.admit(tx)
			if err == nil {
				err = work(in)
			}
			return presentRefusal(in.Campaign, err)
		})
	})
}

// update lets the caller in, runs work, and gives its reply once that and all its changes are on disk.
func (c *call) update(ctx context.Context, work Handler) (r reply.Reply, err error) {
	err = c.withRules(ctx, func() error {
		return c.engine.store.Update(ctx, c.request.Server, func(tx *store.Tx) error {
			in, err := c.admit(tx)
			if err == nil {
				r, err = c.runAndLog(in, work)
			}
			return presentRefusal(in.Campaign, err)
		})
	})
	if c.mayBeRepeated(err) {
		if first, repeated := c.firstReply(ctx); repeated {
			return first, nil
		}
	}
	return r, err
}

func (c *call) runAndLog(in Input, work Handler) (reply.Reply, error) {
	r, err := work(in)
	if err != nil {
		return r, err
	}
	if err := c.log(in, &r); err != nil {
		return r, err
	}
	present(in, &r)
	return r, nil
}

// mayBeRepeated reports whether an update could have failed for being a second delivery, which is refused or fails to save.
func (c *call) mayBeRepeated(err error) bool {
	if err == nil || c.request.ID == "" {
		return false
	}
	return !Unavailable(err) && !errors.Is(err, errOwnTransactions)
}

// firstReply finds the reply that an earlier delivery of the request got.
func (c *call) firstReply(ctx context.Context) (r reply.Reply, repeated bool) {
	err := c.engine.store.View(ctx, func(tx *store.Tx) (err error) {
		in, _ := c.admit(tx) // it was let in the first time
		if in.Asker.Person == nil {
			return nil
		}
		entry, answered := in.Campaign.Answered(c.request.ID)
		if !answered {
			return nil
		}
		repeated = true
		r, err = Recall(in.Campaign, entry)
		present(in, &r)
		return err
	})
	return r, repeated && err == nil
}
