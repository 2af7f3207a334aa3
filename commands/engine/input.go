package engine

import (
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/store"
)

// An Input is what a handler is given, once its caller has been let in. Nothing in it can change the campaign.
type Input struct {
	Typed Typed
	Asker *Asker
	// Camp is a copy of the camp. Whatever is done to it is lost.
	Camp  *camp.Camp
	Saved saved.Reader
	// Book is the rules in force. A command that ignores house rules gets the host's, if Misfit says why the campaign's do not load.
	Book, HostBook *configs.Book
	Misfit         error
	Notes          *Notes
	// PressedOn is the entry whose button made the call, or 0. It is below 0 for a reply that is not in the log.
	PressedOn int
	// Amends is the entry that is being played again, or 0.
	Amends int

	command  *Command
	campaign *store.Campaign
	state    *saved.Camp
	cup      *dice.Cup
	// day is the game day on which the call began.
	day int
	// firstTry is the entry that first made a roll which is being amended, or 0.
	firstTry int
	// wasRefused marks a call that only saves the buttons of its refusal, and so spends none.
	wasRefused bool
}

// An Asker is the caller as the campaign knows them.
type Asker struct {
	store.Person
	// Actor is who they act for, which differs when they press another's button.
	Actor   store.Person
	GM      bool
	Manager bool
	Host    bool
	store.Place

	names map[string]string
}

// NameOf is the name of a user or role that an option names by id, or "".
func (a *Asker) NameOf(id string) string { return tidyName(a.names[id]) }

func tidyName(name string) string { return words.Cut(words.Clean(name), words.LongestName) }

// WithNames puts people's present names into text.
func (in Input) WithNames(text string) string { return reply.Name(text, in.Saved.NameOf) }
