// Package roster is the /hunter commands.
package roster

import (
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
)

var (
	name   = call.NewText(call.Option{Name: "name", Help: "The hunter's name; by default the one you used last", Suggest: party.SuggestOwn})
	player = call.NewText(call.Option{Name: "player", Kind: call.User, Help: "Whose hunter it is; only a GM can name someone else"})
	away   = call.NewFlag(call.Option{Name: "away", Help: "Away hunters do not join the party's hunts or meals"})
	rename = call.NewText(call.Option{Name: "rename", Help: "A new name, or a new spelling of it"})
)

// sheets is the commands that show a sheet, which each rule system describes in its own way.
type sheets struct{ systems hunting.Systems }

// Commands declares the /hunter commands.
func Commands(systems hunting.Systems) []*call.Command {
	s := sheets{systems}
	return []*call.Command{
		{
			Name:    "hunter set",
			Summary: "Save a hunter, or change only what you type",
			Options: slices.Concat([]call.Declared{name}, party.Options(party.Sheet...), []call.Declared{away, player, rename}),
			Changes: s.set,
		},
		{
			Name:    "hunter show",
			Summary: "See a hunter's sheet, or list your hunters",
			Options: []call.Declared{name, player},
			Reads:   s.show,
		},
		{
			Name:     "hunter remove",
			Summary:  "Remove a saved hunter",
			Options:  []call.Declared{name},
			Ruleless: true,
			Changes:  remove,
		},
		forgetCommand,
	}
}

func lastUsed(in call.Input) (saved.Hunter, error) {
	hunter, found := party.LastUsed(in.Campaign, in.Asker.Actor)
	if !found {
		return hunter, reply.Refuse("You have no saved hunter yet. Save one with `/hunter set name:Brenna`.")
	}
	return hunter, nil
}

// existing finds the saved hunter that the asker named, or else their last used.
func existing(in call.Input) (saved.Hunter, error) {
	if !name.In(in.Typed) {
		return lastUsed(in)
	}
	typed := name.Value(in.Typed)
	hunter, found, err := party.RosterOf(in).Find(typed)
	switch {
	case err != nil:
		return hunter, err
	case !found:
		return hunter, reply.Refuse("No hunter is called %s. `/hunter show` lists them.", typed)
	}
	return hunter, party.MayActFor(in.Asker, hunter.Name, hunter.Owner)
}

// playerOf is the player who was named, or else the asker.
func playerOf(in call.Input) (number int, err error) {
	id := player.Value(in.Typed)
	if id == "" || id == in.Asker.UserID {
		return in.Asker.Number, nil
	}
	if !in.Asker.GM {
		return 0, call.NeedsGM("act for another player")
	}
	return call.Meet(in, id).Number, nil
}

func remove(in call.Input) (reply.Reply, error) {
	hunter, err := existing(in)
	if err != nil {
		return reply.Reply{}, err
	}
	in.Notes.Departs("taking away a sheet")
	saved.Hunters.Delete(in.Campaign, hunter.Key)
	return reply.Reply{Outcome: hunter.Name + " is removed", Next: []string{reply.Text("A GM can `/undo` this.")}}, nil
}
