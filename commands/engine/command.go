// Package engine is how a command is declared, and how one call of it is found, admitted, run and saved.
package engine

import (
	"context"
	"slices"

	"huntbot/commands/reply"
	"huntbot/commands/saved"
)

// A Command is declared once. Its slash command, terminal command, validation and reference page
// all come from this.
type Command struct {
	// Name is one word, or a group and a word: "hunt", "larder eat".
	Name    string
	Summary string
	Access  Access
	Options []Declared
	// NeedsConfirm, if set, is what a GM is asked to allow whenever a player uses the command at a settled table.
	NeedsConfirm string

	// A command has one of these. Reads sees a snapshot. Changes is saved and logged before anyone
	// sees its reply. Runs is for work on files, and opens its own transactions.
	Reads, Changes Handler
	Runs           func(context.Context, Job) (reply.Reply, error)
	// Bare, if set, is the Reads of a command that changes nothing unless an option is typed.
	Bare Handler
	// Form and Menu, if set, are other ways to change what Changes does: a form, and a menu of ticks on the command's card.
	Form *Form
	Menu func(Input, Ticks) (reply.Reply, error)

	// Rolls marks a command whose reply shows all that was typed.
	Rolls bool
	// PassesDays marks a command that moves the game day. Like one that Rolls, it can be amended.
	PassesDays bool
	// MayBePrivate marks a command whose reply may be private, so that it is never deferred in public.
	MayBePrivate bool
	// Attaches marks a command whose reply may carry a file.
	Attaches bool
	// IgnoresHouseRules marks a command that plays by no rules, and so works even if the campaign's do not load.
	IgnoresHouseRules bool
	// AllowedOverQuota marks a command that is part of freeing storage, and so works even in a server at its quota.
	AllowedOverQuota bool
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

// Adding is how a command's result is added to the card whose button was pressed.
type Adding struct {
	// Pursues marks a move against a waiting animal, which changes the card's headline. Otherwise the command works a kill.
	Pursues bool
	// Option is the one that names the animal or the kill.
	Option string
	// Waits reports whether what a button names is still there, since a typed command may have dealt with it.
	Waits func(r saved.Reader, named string) bool
	// SettledBy, if set, finds the entry that did so, for the card to say what came of it.
	SettledBy func(r saved.Reader, named string) int
	// Settles is the kind of total that the command's result makes out of date, if any.
	Settles reply.Kind
}
