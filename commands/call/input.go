package call

import (
	"cmp"

	"huntbot/commands/saved"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/rules/dice"
	"huntbot/store"
)

// An Input is what a handler is given, once its caller has been let in.
type Input struct {
	Typed    Typed
	Asker    Asker
	Campaign *store.Campaign
	Settings saved.Settings
	// Book is the rules in force. A [Command.Ruleless] command gets the host's if Misfit says why the campaign's do not load.
	Book, HostBook *configs.Book
	Misfit         error
	Notes          *Notes
	// PressedOn is the entry whose button made the call, or 0. It is below 0 for a reply that is not in the log.
	PressedOn int

	// cup is for [Steps] alone, so that nothing but play can roll.
	cup *dice.Cup
}

// An Asker is the caller as the campaign knows them.
type Asker struct {
	*store.Person
	// Actor is who they act for, which differs when they press another's button.
	Actor   *store.Person
	GM      bool
	Manager bool
	Host    bool
	store.Place

	names map[string]string
}

// Meet finds or adds the user whom an option names.
func Meet(in Input, userID string) *store.Person {
	person := in.Campaign.Meet(userID, in.Asker.NameOf(userID))
	person.Name = cmp.Or(person.Name, userID)
	return person
}

// NameOf is the name of a user or role that an option names by id, or "".
func (a Asker) NameOf(id string) string { return tidyName(a.names[id]) }

func tidyName(name string) string { return words.Cut(words.Clean(name), words.LongestName) }
