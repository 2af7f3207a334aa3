package roster

import (
	"maps"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
)

const mostForAPlayer = 20

// An edit is a sheet before and after /hunter set.
type edit struct {
	was, now saved.Hunter
	isNew    bool
}

func (r roster) set(in call.Input) (reply.Reply, error) {
	e, err := askEdit(in)
	if err != nil {
		return reply.Reply{}, err
	}
	e.save(in)

	answer := r.sheet(in, e.now)
	answer.Outcome = e.now.Name + " is saved"
	answer.Tone = reply.Good
	if changes := e.changes(in.Typed); !e.isNew && len(changes) > 0 {
		answer.Outcome = e.now.Name + ": " + strings.Join(changes, ", ")
	}
	if e.isNew && e.now.Owner == in.Asker.Number {
		answer.Next = []string{reply.Text("A bare `/hunt` now uses %s.", e.now.Name)}
	}
	return answer, nil
}

func askEdit(in call.Input) (e edit, err error) {
	if player.In(in.Typed) && !name.In(in.Typed) {
		return e, reply.Refuse("Say which hunter that player gets, with `name`.")
	}
	if e.was, e.isNew, err = findOrStart(in); err != nil {
		return e, err
	}
	e.now = e.was
	if player.In(in.Typed) {
		if e.now.Owner, err = playerOf(in); err != nil {
			return e, err
		}
	}
	e.now.Sheet = map[string]string{}
	maps.Copy(e.now.Sheet, e.was.Sheet)
	for _, field := range party.Sheet {
		if field.In(in.Typed) {
			e.now.Sheet[field.Name] = field.Value(in.Typed)
		}
	}
	if away.In(in.Typed) {
		e.now.Away = away.On(in.Typed)
	}
	return e, nil
}

// findOrStart finds the sheet to change, or starts one for a name that is not saved.
func findOrStart(in call.Input) (hunter saved.Hunter, isNew bool, err error) {
	if !name.In(in.Typed) {
		hunter, err = lastUsed(in)
		return hunter, false, err
	}
	typed := name.Value(in.Typed)
	all := saved.Roster(in.Campaign)
	if hunter, found := party.Called(all, typed); found {
		return hunter, false, party.MayActFor(in.Asker, hunter.Name, hunter.Owner)
	}
	switch {
	case strings.ContainsAny(typed, ",;"):
		err = reply.Refuse("A name cannot hold a comma or a semicolon, as those set names apart in `hunters`. Leave it out.")
	case len(all) >= saved.MostHunters:
		err = reply.Refuse("A campaign can save at most %d hunters. Make room with `/hunter remove`.", saved.MostHunters)
	case !in.Asker.GM && len(party.OwnedBy(all, in.Asker.Number)) >= mostForAPlayer:
		err = reply.Refuse("A player can save at most %d hunters. Make room with `/hunter remove`.", mostForAPlayer)
	}
	return saved.NewHunter(in.Campaign, typed, in.Asker.Number), true, err
}

func (e edit) save(in call.Input) {
	saved.Hunters.Put(in.Campaign, e.now.Key, e.now)
	owner := in.Campaign.Person(e.now.Owner)
	forgotten := owner.UserID == ""
	if !forgotten && (owner == in.Asker.Person || owner.Hunter == "") {
		owner.Hunter = e.now.Key
	}
}

func (e edit) changes(typed call.Typed) (changes []string) {
	for _, field := range party.Sheet {
		if field.In(typed) {
			changes = append(changes, field.Say(e.now.Sheet[field.Name]))
		}
	}
	if away.In(typed) {
		changes = append(changes, prose.If(e.now.Away, "away", "back with the party"))
	}
	if player.In(typed) {
		changes = append(changes, "played by "+reply.Person(e.now.Owner))
	}
	return changes
}
