// Package call is how a command is declared, and how one call of it is checked, run and saved.
package call

import (
	"context"
	"slices"

	"huntbot/commands/reply"
)

// A Command is declared once. Its slash command, terminal command, validation and reference page
// all come from this.
type Command struct {
	// Name is one word, or a group and a word: "hunt", "larder eat".
	Name    string
	Summary string
	Access  Access
	Options []Declared

	// A command has one of these. Reads sees a snapshot. Changes is saved and logged before anyone
	// sees its reply. Runs is for work on files, and opens its own transactions.
	Reads, Changes Handler
	Runs           func(context.Context, Job) (reply.Reply, error)

	// Rolls marks a command whose reply shows all that was typed.
	Rolls bool
	// Discreet marks a command whose reply may be private, so that it is never deferred in public.
	Discreet bool
	// Attaches marks a command whose reply may carry a file.
	Attaches bool
	// Ruleless marks a command that plays by no rules, and so works even if the campaign's do not load.
	Ruleless bool
	// Frees marks a command that is part of freeing storage, and so works even in a server at its quota.
	Frees bool
	// Adds, if set, has a press add the result to the card that was pressed.
	Adds *Adding
	// Lane, if set, queues the command with others that need much time or memory.
	Lane *Lane
}

// A Handler answers a call. An error that is a [reply.Refusal] is shown to the caller.
type Handler func(Input) (reply.Reply, error)

// Access is who may use a command.
type Access int

// The levels of access. A Manager has Discord's Manage Server permission, and is always a GM.
const (
	Anyone Access = iota
	GM
	Manager
)

// Option finds one of the command's options by name.
func (c *Command) Option(name string) *Option {
	at := slices.IndexFunc(c.Options, func(o Declared) bool { return o.Declaration().Name == name })
	if at < 0 {
		return nil
	}
	return c.Options[at].Declaration()
}
