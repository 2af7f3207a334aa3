package engine

import (
	"context"
	"io"

	"huntbot/commands/reply"
	"huntbot/store"
)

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
	// Answers, by field, are those of a form whose id is Button. Ticks are those of such a menu.
	Answers map[string]reply.Answer
	Ticks   *Ticks
	// Card is the message that the button is on, where the front end can change it.
	Card Card

	// Names gives the name of each user or role that an option names by id.
	Names map[string]string
	// Open reads the file that an option names.
	Open func(ctx context.Context, file string) (Upload, error)
	// Host marks the host's terminal, which sees the GM's secrets and has no limit on files.
	Host bool
}

// Ticks are the values of a menu's rows, and of those that are ticked.
type Ticks struct{ Listed, Ticked []string }

// A Card is a message with buttons.
type Card struct {
	Message string
	// Room is how tall it may grow, in pixels on a phone. It is 0 if nothing may be added to it.
	Room int
}

// changesCard tells from a button's id alone whether pressing it can change its card.
func (r Request) changesCard() bool {
	if r.Card.Message == "" {
		return false
	}
	if r.Answers != nil || r.Ticks != nil {
		return true
	}
	p, err := parsePress(r.Button)
	return err == nil && !p.Reusable()
}

// A Caller is whoever made a request.
type Caller struct {
	ID, Name string
	Roles    []string
	Manager  bool
}

// An Upload is an open file and its size, where that is known.
type Upload struct {
	io.ReadCloser
	Size int64
}

// DirectMessages is the server of a user's own campaign.
func DirectMessages(userID string) string { return store.DirectMessages(userID) }
