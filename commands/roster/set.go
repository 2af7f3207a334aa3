// Package roster is the /hunter commands.
package roster

import (
	"maps"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
)

const mostForAPlayer = 20

var (
	name   = call.NewText(call.Option{Name: "name", Help: "The hunter's name; by default the one you used last", Suggest: party.SuggestOwn})
	player = call.NewText(call.Option{Name: "player", Kind: call.User, Help: "Whose hunter it is; only a GM can name someone else"})
	away   = call.NewFlag(call.Option{Name: "away", Help: "Away hunters do not join the party's hunts or meals"})
)

type roster struct{ hunting.Systems }

// Commands declares the /hunter commands.
func Commands(systems hunting.Systems) []*call.Command {
	r := roster{systems}
	return []*call.Command{
		{Name: "hunter set", Summary: "Save a hunter, or change only what you type", Options: slices.Concat([]call.Declared{name}, party.Sheet, []call.Declared{away, player}), Changes: r.set},
		{Name: "hunter show", Summary: "See a hunter's sheet, or list your hunters", Options: []call.Declared{name, player}, Reads: r.show},
		{Name: "hunter remove", Summary: "Remove a saved hunter", Options: []call.Declared{name}, Changes: remove},
		{Name: "hunter forget", Summary: "Erase your id, name and hunters from huntbot, in every server", Options: []call.Declared{call.Confirm}, Discreet: true, Lane: call.Transfers, Runs: forget},
	}
}

// find finds the hunter that the caller named, or else their last used. One that is not saved has only a name.
func find(c *call.Call) (hunter party.Hunter, saved bool, err error) {
	if !name.Typed(c) {
		if hunter, saved = party.LastUsed(c); !saved {
			err = reply.Refuse("You have no saved hunter yet. Save one with `/hunter set name:Brenna`.")
		}
		return hunter, saved, err
	}
	if hunter, saved = party.Hunters.Get(c.Campaign, words.Fold(name.Value(c))); !saved {
		hunter.Name = name.Value(c)
	} else if !party.Mine(c, hunter) {
		err = party.NotMine(hunter)
	}
	return hunter, saved, err
}

// existing is find for a command that needs a saved hunter.
func existing(c *call.Call) (party.Hunter, error) {
	hunter, saved, err := find(c)
	if err != nil || saved {
		return hunter, err
	}
	if close := party.SuggestOwn(c, hunter.Name); len(close) > 0 {
		return hunter, reply.Refuse("No hunter is called %s. Did you mean %s?", hunter.Name, close[0].Value)
	}
	return hunter, reply.Refuse("No hunter is called %s. `/hunter show` lists them.", hunter.Name)
}

// owner is the number of the player who was named, or of the caller.
func owner(c *call.Call) (int, error) {
	id := player.Value(c)
	if id == "" || id == c.Caller.ID {
		return c.Me.Number, nil
	}
	if !c.IsGM() {
		return 0, call.NeedsGM("act for another player")
	}
	return c.Meet(id).Number, nil
}

func (r roster) set(c *call.Call) (reply.Reply, error) {
	if err := party.ReadWeapon(c); err != nil {
		return reply.Reply{}, err
	}
	if player.Typed(c) && !name.Typed(c) {
		return reply.Reply{}, reply.Refuse("Say which hunter that player gets, with `name`.")
	}
	hunter, saved, err := find(c)
	if err != nil {
		return reply.Reply{}, err
	}
	if strings.ContainsAny(hunter.Name, ",;") {
		return reply.Reply{}, reply.Refuse("A name cannot hold a comma or a semicolon, as those set names apart in `hunters`. Leave it out.")
	}
	if !saved || player.Typed(c) {
		if hunter.Owner, err = owner(c); err == nil && !saved {
			hunter.Since, err = c.Campaign.Next(), roomFor(c)
		}
		if err != nil {
			return reply.Reply{}, err
		}
	}
	var changes []string
	sheet := map[string]string{}
	maps.Copy(sheet, hunter.Sheet)
	for _, declared := range party.Sheet {
		if o := declared.Declaration(); o.Typed(c) {
			sheet[o.Name], changes = o.Value(c), append(changes, o.Say(o.Value(c)))
		}
	}
	if hunter.Sheet = sheet; away.Typed(c) {
		hunter.Away, changes = away.On(c), append(changes, prose.If(away.On(c), "away", "back with the party"))
	}
	if player.Typed(c) {
		changes = append(changes, "played by "+reply.Person(hunter.Owner))
	}
	key := words.Fold(hunter.Name)
	party.Hunters.Put(c.Campaign, key, hunter)
	if person := c.Campaign.Person(hunter.Owner); person.UserID != "" && (person == c.Me || person.Hunter == "") {
		person.Hunter = key
	}
	answer := r.sheet(c, hunter)
	if answer.Outcome, answer.Tone = hunter.Name+" is saved", reply.Good; saved && len(changes) > 0 {
		answer.Outcome = hunter.Name + ": " + strings.Join(changes, ", ")
	}
	if !saved && hunter.Owner == c.Me.Number {
		answer.Next = []string{reply.Text("A bare `/hunt` now uses %s.", hunter.Name)}
	}
	return answer, nil
}

func roomFor(c *call.Call) error {
	if party.Hunters.Count(c.Campaign) >= party.MostHunters {
		return reply.Refuse("A campaign can save at most %d hunters. Make room with `/hunter remove`.", party.MostHunters)
	}
	if !c.IsGM() && len(ownedBy(c, c.Me.Number)) >= mostForAPlayer {
		return reply.Refuse("A player can save at most %d hunters. Make room with `/hunter remove`.", mostForAPlayer)
	}
	return nil
}

func ownedBy(c *call.Call, person int) []party.Hunter {
	return slices.DeleteFunc(party.Roster(c), func(h party.Hunter) bool { return h.Owner != person })
}

func remove(c *call.Call) (reply.Reply, error) {
	hunter, err := existing(c)
	if err == nil {
		party.Hunters.Delete(c.Campaign, words.Fold(hunter.Name))
	}
	return reply.Reply{Outcome: hunter.Name + " is removed", Next: []string{reply.Text("A GM can `/undo` this.")}}, err
}
