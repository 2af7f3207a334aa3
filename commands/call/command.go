// Package call is how a command is declared, and how one call of it is checked, run and saved.
package call

import (
	"context"
	"slices"

	"huntbot/commands/reply"
	"huntbot/store"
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
	// sees its reply. Runs is for slow work, and opens its own transactions.
	Reads, Changes, Runs Handler

	// Rolls marks a command whose reply shows all that was typed.
	Rolls bool
	// Discreet marks a command whose reply may be private, so that it is never deferred in public.
	Discreet bool
	// Attaches marks a command whose reply may carry a file.
	Attaches bool
	// Lane, if set, queues the command with others that need much time or memory.
	Lane *Lane
}

// A Handler answers a call. An error that is a [reply.Refusal] is shown to the caller.
type Handler func(*Call) (reply.Reply, error)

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
	if i := slices.IndexFunc(c.Options, func(o Declared) bool { return o.Declaration().Name == name }); i >= 0 {
		return c.Options[i].Declaration()
	}
	return nil
}

// A Request is a command or a button press, from either front end.
type Request struct {
	// ID tells a repeated delivery from a new request. The terminal has none.
	ID string
	store.Place
	Caller Caller

	Command string
	// Options holds each value as it was typed.
	Options map[string]string
	// Button is the id of a pressed button, in place of Command and Options.
	Button string

	// Names gives the name of each user or role that an option names by id.
	Names map[string]string
	// Open reads the file that an option names.
	Open func(ctx context.Context, file string) (Upload, error)
	// Host marks the host's terminal, which sees the GM's secrets and has no limit on files.
	Host bool
}

// A Caller is whoever made a request.
type Caller struct {
	ID, Name string
	Roles    []string
	Manager  bool
}

// DirectMessages is the server of a user's own campaign.
func DirectMessages(userID string) string { return store.DirectMessages(userID) }
