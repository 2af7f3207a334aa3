// Package roster is /party and the /hunter commands.
package roster

import (
	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/sheet"
)

var (
	name = engine.NewText(engine.Option{
		Name:    "name",
		Help:    "The hunter's name; by default the one you used last",
		Suggest: ask.SuggestOwn,
		Confirm: engine.Never,
	})
	player = engine.NewText(engine.Option{
		Name:    "player",
		Kind:    engine.User,
		Help:    "Whose hunter it is; only a GM can name someone else",
		Confirm: engine.Never,
	})
	away   = engine.NewFlag(engine.Option{Name: "away", Help: "Away hunters do not join the party's hunts or meals", Confirm: engine.Never})
	rename = engine.NewText(engine.Option{Name: "rename", Help: "A new name, or a new spelling of it", Confirm: engine.Never})
)

// Commands are /party and the /hunter commands.
var Commands = []*engine.Command{partyCommand, setCommand, showCommand, removeCommand, forgetCommand}

var removeCommand = &engine.Command{
	Name:              "hunter remove",
	Summary:           "Remove a saved hunter",
	Options:           []engine.Declared{name},
	NeedsConfirm:      "taking away a sheet",
	IgnoresHouseRules: true,
	Changes:           engine.Steps(existing, remove, tellRemoved),
}

func lastUsed(in engine.Input) (sheet.Sheet, error) {
	hunter, found := ask.LastUsed(in)
	if !found {
		return hunter, reply.Refuse("You have no saved hunter yet. Save one with `/hunter set name:Brenna`.")
	}
	return hunter, nil
}

// existing finds the saved hunter that the asker named, or else their last used.
func existing(in engine.Input) (sheet.Sheet, error) {
	if !name.In(in.Typed) {
		return lastUsed(in)
	}
	typed := name.Value(in.Typed)
	hunter, found, err := ask.RosterOf(in).Find(typed)
	switch {
	case err != nil:
		return hunter, err
	case !found:
		return hunter, reply.Refuse("No hunter is called %s. `/hunter show` lists them.", typed)
	}
	return hunter, ask.MayActFor(in.Asker, hunter.Name, hunter.Owner)
}

// playerOf is the player who was named, or else the asker.
func playerOf(in engine.Input) (number int, err error) {
	id := player.Value(in.Typed)
	if id == "" || id == in.Asker.UserID {
		return in.Asker.Number, nil
	}
	if !in.Asker.GM {
		return 0, engine.NeedsGM("act for another player")
	}
	return in.Saved.PersonWithID(id).Number, nil
}

func remove(hunter sheet.Sheet, c *camp.Camp, _ dice.Dice) (sheet.Sheet, error) {
	c.Roster.Remove(hunter.Key)
	return hunter, nil
}

func tellRemoved(_, removed sheet.Sheet, _ *prose.Voice) reply.Reply {
	return reply.Reply{Subject: removed.Name, Outcome: "is removed", Next: []string{reply.Text("A GM can `/undo` this.")}}
}
