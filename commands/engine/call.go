package engine

import (
	"context"
	"errors"

	"huntbot/commands/reply"
)

// A call is one request on its way through the engine: its command is found, its caller is let in, and its handler is run.
type call struct {
	engine   *Engine
	request  Request
	command  *Command
	typed    Typed
	press    *press
	standing standing
	// loaded is house rules that were read for this call.
	loaded loadedRules
	// reply is what the latest transaction has to say.
	reply reply.Reply
}

func (c *call) run(ctx context.Context) error {
	if IsStanding(c.request.Button) {
		return c.runStanding(ctx)
	}
	if c.request.Button != "" {
		return c.runPress(ctx)
	}
	if err := c.parse(c.request.Command, c.request.Options); err != nil {
		return err
	}
	return c.runCommand(ctx)
}

// parse finds the call's command, and reads its options.
func (c *call) parse(name string, options map[string]string) error {
	command := c.engine.byName[name]
	if command == nil {
		return reply.Refuse("There is no such command. `/help` lists them; Discord's menu may need a moment to catch up.")
	}
	typed, err := c.parseOptions(command, options)
	if err != nil {
		return err
	}
	c.command = command
	c.typed = typed
	return nil
}

func (c *call) runCommand(ctx context.Context) error {
	ctx, cancel := c.limitTime(ctx)
	defer cancel()
	if c.needsAdmittingFirst() {
		if err := c.view(ctx, func(*Input) error { return nil }); err != nil {
			return err
		}
	}
	if c.command.Lane != nil {
		done, err := c.command.Lane.enter(ctx, c.request.Server, c.request.Caller.ID)
		if err != nil {
			return err
		}
		defer done()
	}
	switch {
	case c.command.Bare != nil && len(c.typed) == 0:
		return c.read(ctx, c.command.Bare)
	case c.command.Changes != nil:
		return c.change(ctx, c.command.Changes)
	case c.command.Runs != nil:
		return c.runJob(ctx)
	}
	return c.read(ctx, c.command.Reads)
}

// needsAdmittingFirst reports whether the call could queue, or have a file fetched, only to be turned away.
func (c *call) needsAdmittingFirst() bool {
	switch {
	case c.press != nil: // it was let in when its button was found
		return false
	case c.command.Runs != nil:
		return true
	case c.command.Lane == nil:
		return false
	}
	manager := c.request.Caller.Manager
	return authorise(c.command, c.typed, &Asker{GM: manager, Manager: manager}) != nil // only the campaign knows its other GMs
}

// errOwnTransactions stops a press whose command, now that it is known, cannot run in the transaction that found it.
var errOwnTransactions = errors.New("the button's command opens its own transactions")

func (c *call) runPress(ctx context.Context) (err error) {
	c.press, err = parsePress(c.request.Button)
	if err != nil {
		return err
	}
	err = c.findAndRun(ctx)
	if errors.Is(err, errOwnTransactions) {
		return c.runCommand(ctx)
	}
	return err
}

// findAndRun finds the pressed button and runs its command in one transaction, as most buttons allow.
func (c *call) findAndRun(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if c.press.Group == reply.LookGroup { // it only reads, so it need not wait for the server's turn to write
		return c.view(ctx, func(*Input) error { return errOwnTransactions })
	}
	return c.change(ctx, func(in Input) (reply.Reply, error) {
		if c.command.Changes == nil || c.command.Lane != nil {
			return reply.Reply{}, errOwnTransactions
		}
		return c.command.Changes(in)
	})
}
