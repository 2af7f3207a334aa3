package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs/words"
)

const mostForAPlayer = 20

// An edit is a sheet before and after /hunter set.
type edit struct {
	was, now saved.Hunter
	isNew    bool
	// namesake is a saved hunter whom a new name could have meant.
	namesake string
}

func (s sheets) set(in call.Input) (reply.Reply, error) {
	e, err := askEdit(in)
	if err != nil {
		return reply.Reply{}, err
	}
	e.needLeave(in)
	e.save(in)
	return s.tellEdit(in, e), nil
}

func (s sheets) tellEdit(in call.Input, e edit) reply.Reply {
	answer := s.sheet(in, e.now)
	answer.Outcome = e.now.Name + " is saved"
	answer.Tone = reply.Good
	if !e.isNew {
		answer.Outcome = e.now.Name + ": " + cmp.Or(strings.Join(e.changes(), ", "), "no change")
	}
	if e.isNew && e.now.Owner == in.Asker.Number && !in.Notes.Held() {
		answer.Next = []string{reply.Text("`/hunt` now rolls for %s.", e.now.Name)}
	}
	if e.namesake != "" {
		answer.Next = append(answer.Next, reply.Text("%s is another hunter. If you meant them, `/hunter remove` this one.", e.namesake))
	}
	return answer
}

func askEdit(in call.Input) (e edit, err error) {
	if player.In(in.Typed) && !name.In(in.Typed) {
		return e, reply.Refuse("Say which hunter that player gets, with `name`.")
	}
	all := party.RosterOf(in)
	if err := e.findOrStart(in, all); err != nil {
		return e, err
	}
	e.now = e.was
	if player.In(in.Typed) {
		e.now.Owner, err = playerOf(in)
		if err != nil {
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
	if rename.In(in.Typed) {
		return e, e.rename(all, rename.Value(in.Typed))
	}
	return e, nil
}

// findOrStart finds the sheet to change, or starts one. Only the same name is the same hunter here,
// or nobody could save an Ana beside an Anabel.
func (e *edit) findOrStart(in call.Input, all *party.Roster) (err error) {
	typed := name.Value(in.Typed)
	if typed == "" || party.IsMention(typed) || rename.In(in.Typed) {
		e.was, err = existing(in)
		return err
	}
	if hunter, found := all.Called(typed); found {
		e.was = hunter
		return party.MayActFor(in.Asker, hunter.Name, hunter.Owner)
	}
	switch {
	case len(all.Hunters) >= saved.MostHunters:
		return reply.Refuse("A campaign can save at most %d hunters. Make room with `/hunter remove`.", saved.MostHunters)
	case !in.Asker.GM && len(party.OwnedBy(all.Hunters, in.Asker.Number)) >= mostForAPlayer:
		return reply.Refuse("A player can save at most %d hunters. Make room with `/hunter remove`.", mostForAPlayer)
	}
	if namesake, found, _ := all.Find(typed); found {
		e.namesake = namesake.Name
	}
	e.was = saved.NewHunter(in.Campaign, typed, in.Asker.Number)
	e.isNew = true
	return checkName(typed)
}

func checkName(name string) error {
	if strings.ContainsAny(name, ",;") || party.IsMention(name) {
		return reply.Refuse("A name cannot hold a comma or a semicolon, or be a mention, as `hunters` reads those as a list. Leave it out.")
	}
	return nil
}

func (e *edit) rename(all *party.Roster, name string) error {
	if other, taken := all.Called(name); taken && other.Key != e.now.Key {
		return reply.Refuse("There is already a hunter called %s. Pick another name for `rename`.", other.Name)
	}
	if !words.SameName(name, e.was.Name) {
		former := slices.Concat([]string{e.was.Name}, e.was.Formerly)
		e.now.Formerly = former[:min(len(former), saved.MostFormerNames)]
	}
	e.now.Name = name
	return checkName(name)
}

// needLeave notes what a player may not do alone once a GM is in charge: all but a first sheet, and a change of job, name or presence.
func (e edit) needLeave(in call.Input) {
	if e.isNew {
		party.CheckNewcomer(in)
		if in.Asker.Hunter != "" {
			in.Notes.Departs("a sheet that is not the player's first")
		}
		return
	}
	for _, field := range party.Sheet {
		if e.now.Sheet[field.Name] != e.was.Sheet[field.Name] && !field.Free {
			in.Notes.Departs(e.change(field))
		}
	}
}

func (e edit) save(in call.Input) {
	saved.Hunters.Put(in.Campaign, e.now.Key, e.now)
	owner := in.Campaign.Person(e.now.Owner)
	forgotten := owner.UserID == ""
	if !forgotten && (owner == in.Asker.Person || owner.Hunter == "") {
		owner.Hunter = e.now.Key
	}
}

// changes says what is different, and what it was.
func (e edit) changes() (changes []string) {
	if e.now.Name != e.was.Name {
		changes = append(changes, "renamed (was "+e.was.Name+")")
	}
	for _, field := range party.Sheet {
		if e.now.Sheet[field.Name] != e.was.Sheet[field.Name] {
			changes = append(changes, e.change(field))
		}
	}
	if e.now.Away != e.was.Away {
		changes = append(changes, prose.If(e.now.Away, "away", "back with the party"))
	}
	if e.now.Owner != e.was.Owner {
		changes = append(changes, fmt.Sprintf("played by %s (was %s)", reply.Person(e.now.Owner), reply.Person(e.was.Owner)))
	}
	return changes
}

func (e edit) change(field party.Field) string {
	was := cmp.Or(words.Spaced(e.was.Sheet[field.Name]), "blank")
	return fmt.Sprintf("%s (was %s)", field.Say(e.now.Sheet[field.Name]), was)
}
