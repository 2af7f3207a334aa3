package engine

import (
	"context"
	"errors"
	"slices"
	"strings"

	"huntbot/commands/reply"
	"huntbot/store"
)

// A task is done once the caller has been let in. It leaves what it has to say in the call's reply.
type task func(*Input) error

// change runs a handler, and saves its changes and its reply together.
func (c *call) change(ctx context.Context, handler Handler) error {
	err := c.update(ctx, func(in *Input) error { return c.handle(in, handler) })
	if refusal, is := errors.AsType[*reply.Refusal](err); is && len(refusal.Buttons) > 0 {
		return c.offer(ctx, refusal)
	}
	return err
}

// handle runs a handler, and checks and annotates its reply.
func (c *call) handle(in *Input, handler Handler) (err error) {
	c.reply, err = handler(*in)
	if err != nil {
		return err
	}
	if in.Notes.amendment != nil {
		return c.playAgain(in, in.Notes.amendment)
	}
	if err := in.Notes.judge(in.command, in.Typed); err != nil {
		return err
	}
	if err := checkCup(in.cup, &c.reply); err != nil {
		return err
	}
	c.annotate(in)
	return nil
}

// offer saves the buttons of a refusal, which gives them their ids.
func (c *call) offer(ctx context.Context, refusal *reply.Refusal) error {
	prompt := reply.Reply{Outcome: "Nothing has changed yet", Buttons: refusal.Buttons, Private: true}
	err := c.update(ctx, func(in *Input) error {
		c.prompt(prompt)
		in.wasRefused = true
		return nil
	})
	if err != nil {
		return err
	}
	refusal.Buttons = c.reply.Buttons
	return refusal
}

// prompt has the call answer with a copy of a reply, which is saved only for its buttons.
func (c *call) prompt(r reply.Reply) {
	c.reply = r.Clone()
	c.reply.Logging = reply.Unlogged
}

// read runs a handler on a snapshot. If its reply has new buttons, they are saved afterwards.
func (c *call) read(ctx context.Context, handler Handler) error {
	var hasNewButtons bool
	var seenAs int
	err := c.view(ctx, func(in *Input) error {
		if err := c.handle(in, handler); err != nil {
			return err
		}
		seenAs = in.Asker.Number
		giveStandingIDs(idOnceUsed(in.campaign), c.reply.Buttons)
		hasNewButtons = slices.ContainsFunc(c.reply.Buttons, func(b reply.Button) bool { return b.ID == "" })
		if !hasNewButtons {
			present(in, &c.reply)
		}
		return nil
	})
	if err != nil || !hasNewButtons {
		return err
	}
	unsaved := c.reply
	return c.update(ctx, func(in *Input) error {
		c.prompt(unsaved)
		if in.Asker.Number != seenAs { // a newcomer's number is not theirs until it is saved
			c.reply.Rewrite(strings.NewReplacer(reply.Person(seenAs), reply.Person(in.Asker.Number)).Replace)
		}
		return nil
	})
}

// view lets the caller in, and runs work on a snapshot of the campaign.
func (c *call) view(ctx context.Context, work task) error {
	read := func(tx *store.Tx) error { return c.admitted(tx, work) }
	return c.withRules(ctx, func() error {
		if c.command != nil && c.command.Lane != nil { // it would keep its server's commands waiting
			return c.engine.store.View(ctx, read)
		}
		return c.engine.store.Glance(ctx, c.request.Server, read)
	})
}

// update lets the caller in and runs work. It returns once the reply and all the changes are on disk.
func (c *call) update(ctx context.Context, work task) error {
	workAndLog := func(in *Input) error {
		if err := work(in); err != nil {
			return err
		}
		return c.log(in)
	}
	err := c.withRules(ctx, func() error {
		return c.engine.store.Update(ctx, c.request.Server, func(tx *store.Tx) error { return c.admitted(tx, workAndLog) })
	})
	if c.mayBeRepeated(err) && c.recallFirstReply(ctx) {
		return nil
	}
	return err
}

// admitted runs work if the caller is let in.
func (c *call) admitted(tx *store.Tx, work task) error {
	camps := borrowCamps()
	defer camps.giveBack()
	in, err := c.admit(tx, camps)
	if err == nil {
		err = work(in)
	}
	return presentRefusal(in.campaign, err)
}

// mayBeRepeated reports whether an update could have failed for being a second delivery, which is refused or fails to save.
func (c *call) mayBeRepeated(err error) bool {
	if err == nil || c.request.ID == "" {
		return false
	}
	return !Unavailable(err) && !errors.Is(err, errOwnTransactions)
}

// recallFirstReply answers with the reply that an earlier delivery of the request got, if there was one.
func (c *call) recallFirstReply(ctx context.Context) (found bool) {
	err := c.engine.store.View(ctx, func(tx *store.Tx) (err error) {
		in, _ := c.admit(tx, new(camps)) // it was let in the first time
		if in.Asker == nil {
			return nil
		}
		var entry store.Entry
		entry, found = in.campaign.Answered(c.request.ID)
		if !found {
			return nil
		}
		c.reply, err = Recall(in.campaign, entry)
		present(in, &c.reply)
		return err
	})
	return found && err == nil
}
