package call

import (
	"context"
	"errors"
	"slices"
	"strings"

	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

// A call is one request on its way through the engine.
type call struct {
	engine  *Engine
	request Request
	command *Command
	typed   Typed
	press   *press
	// loaded is house rules that were read for this call.
	loaded loadedRules
}

// admit opens the campaign, checks that the caller may make the call, and gathers what a handler needs.
// Every transaction starts here. The input has its campaign, if there is one, even with an error.
func (c *call) admit(tx *store.Tx) (in Input, err error) {
	if c.press == nil {
		in.Campaign = tx.Open(c.request.Place, c.request.Caller.ID)
	} else {
		in.Campaign = tx.OpenByID(c.request.Server, c.press.campaign, c.request.Caller.ID)
	}
	if in.Campaign == nil {
		return in, errStaleButton()
	}
	if c.press != nil {
		if err := c.findButton(in.Campaign); err != nil {
			return in, err
		}
	}
	in.Asker = c.identify(in.Campaign)
	if err := authorise(c.command, c.typed, in.Asker); err != nil {
		return in, err
	}
	if c.press != nil {
		in.PressedOn = c.press.entry
		if in.Asker.Actor, err = c.checkPress(in.Campaign, in.Asker); err != nil {
			return in, err
		}
	}
	in.Settings = saved.SettingsOf(in.Campaign)
	if err := c.openBook(&in); err != nil {
		return in, err
	}
	if in.Typed, err = c.typed.checkedAgainst(c.command, in.Book); err != nil {
		return in, err
	}
	in.Notes = newNotes(in)
	in.cup, err = c.engine.fillCup(Dice.Value(c.typed))
	return in, err
}

// view runs work on a snapshot of the campaign.
func (c *call) view(ctx context.Context, work func(Input) error) error {
	return c.withRules(ctx, func() error {
		return c.engine.store.View(ctx, func(tx *store.Tx) error {
			in, err := c.admit(tx)
			if err == nil {
				err = work(in)
			}
			return explain(in.Campaign, err)
		})
	})
}

// update runs work, which saves an entry, and gives its reply once that is on disk.
func (c *call) update(ctx context.Context, work Handler) (r reply.Reply, err error) {
	err = c.withRules(ctx, func() error {
		return c.engine.store.Update(ctx, c.request.Server, func(tx *store.Tx) error {
			in, err := c.admit(tx)
			if err == nil {
				r, err = work(in)
			}
			if err == nil {
				present(in, &r)
			}
			return explain(in.Campaign, err)
		})
	})
	if err != nil && c.request.ID != "" && !Unavailable(err) && !errors.Is(err, errOwnTransactions) {
		// A second delivery is refused or fails to save. Either way it gets the first one's reply.
		if first, repeated := c.firstReply(ctx); repeated {
			return first, nil
		}
	}
	return r, err
}

func (c *call) firstReply(ctx context.Context) (r reply.Reply, repeated bool) {
	err := c.engine.store.View(ctx, func(tx *store.Tx) (err error) {
		in, _ := c.admit(tx) // it was let in the first time
		if in.Asker.Person == nil {
			return nil
		}
		var entry store.Entry
		if entry, repeated = in.Campaign.Answered(c.request.ID); repeated {
			r, err = Recall(in.Campaign, entry)
			present(in, &r)
		}
		return err
	})
	return r, repeated && err == nil
}

// read runs a handler on a snapshot. If its reply has new buttons, they are saved afterwards.
func (c *call) read(ctx context.Context, handler Handler) (r reply.Reply, err error) {
	var hasNewButtons bool
	var seenAs string
	err = c.view(ctx, func(in Input) (err error) {
		if r, err = handler(in); err != nil {
			return err
		}
		c.annotate(in, &r)
		seenAs = reply.Person(in.Asker.Number)
		hasNewButtons = slices.ContainsFunc(r.Buttons, func(b reply.Button) bool { return b.ID == "" })
		if !hasNewButtons {
			present(in, &r)
		}
		return nil
	})
	if err != nil || !hasNewButtons {
		return r, err
	}
	r.Logging = reply.Unlogged
	return c.update(ctx, func(in Input) (reply.Reply, error) {
		// A newcomer's number is not theirs until it is saved.
		prompt := r.Clone()
		prompt.Rewrite(func(text string) string { return strings.ReplaceAll(text, seenAs, reply.Person(in.Asker.Number)) })
		return c.log(in, prompt)
	})
}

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
		return c.log(in, r)
	})
	if refusal, is := errors.AsType[*reply.Refusal](err); is && len(refusal.Buttons) > 0 {
		return r, c.offer(ctx, refusal)
	}
	return r, err
}

// offer saves the buttons of a refusal, which gives them their ids.
func (c *call) offer(ctx context.Context, refusal *reply.Refusal) error {
	prompt := reply.Reply{Outcome: "Nothing has changed yet", Buttons: refusal.Buttons, Private: true, Logging: reply.Unlogged}
	offered, err := c.update(ctx, func(in Input) (reply.Reply, error) { return c.log(in, prompt.Clone()) })
	if err != nil {
		return err
	}
	refusal.Buttons = offered.Buttons
	refusal.Card = offered.Card
	return refusal
}

// present is the last thing done to any reply.
func present(in Input, r *reply.Reply) {
	if !in.Asker.Host && !(r.Private && in.Asker.GM) {
		r.ForGM = nil
	}
	r.Rewrite(func(text string) string { return WithNames(in.Campaign, text) })
}

// explain puts people's names into a refusal.
func explain(campaign *store.Campaign, err error) error {
	if refusal, is := errors.AsType[*reply.Refusal](err); is && campaign != nil {
		refusal.Reason = WithNames(campaign, refusal.Reason)
		for i, detail := range refusal.Details {
			refusal.Details[i] = WithNames(campaign, detail)
		}
	}
	return err
}
