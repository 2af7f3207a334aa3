package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/sheet"
)

const (
	setName        = "hunter set"
	mostForAPlayer = 20
)

// An edit is a sheet before and after /hunter set.
type edit struct {
	was, now     sheet.Sheet
	isNew, isOwn bool
	view         view
	// namesake is a saved hunter whom a new name could have meant.
	namesake string
	// isBare marks a call with nothing typed and no form, as in the terminal.
	isBare bool
	// onlyLooks keeps out of the log a call that asks for no change.
	onlyLooks bool
}

var setCommand = &engine.Command{
	Name:    setName,
	Summary: "Save a hunter with a form, or change only what you type",
	Options: slices.Concat([]engine.Declared{name}, ask.FieldOptions(ask.Fields...), []engine.Declared{away, player, rename}),
	Changes: engine.Steps(askSet, edit.play, edit.tell),
	Form:    &engine.Form{Open: openForm, Send: sendForm},
}

func askSet(in engine.Input) (e edit, err error) {
	if player.In(in.Typed) && !name.In(in.Typed) {
		return e, reply.Refuse("Say which hunter that player gets, with `name`.")
	}
	all := ask.RosterOf(in)
	if err := e.findOrStart(in, all); err != nil {
		return e, err
	}
	if err := e.apply(in, all); err != nil {
		return e, err
	}
	e.review(in)
	e.isBare = len(in.Typed) == 0
	e.onlyLooks = e.isBare
	return e, nil
}

// review notes what the finished edit needs of a GM, and readies its card.
func (e *edit) review(in engine.Input) {
	e.noteChanges(in)
	e.isOwn = e.now.Owner == in.Asker.Number
	if e.isOwn {
		in.Notes.LastUsed(e.now.Key)
	}
	e.view = viewOf(in, e.now)
}

func (e edit) play(c *camp.Camp, _ dice.Dice) (sheet.Sheet, error) {
	c.Roster.Put(e.now)
	return e.now, nil
}

func (e edit) tell(_ sheet.Sheet, v *prose.Voice) reply.Reply {
	answer := e.view.tell(v)
	answer.Tone = reply.Good
	const fewEnoughForAHeadline = 3
	switch changes := e.changes(); {
	case e.isNew:
		answer.Outcome = e.now.Name + " is saved"
	case len(changes) > fewEnoughForAHeadline:
		answer.Outcome = e.now.Name + ": " + prose.Count(len(changes), "change")
		answer.Notes = []string{"Before: " + e.before()}
	default:
		answer.Outcome = e.now.Name + ": " + cmp.Or(strings.Join(changes, ", "), "no change")
	}
	if e.onlyLooks {
		answer.Logging = reply.Unlogged
	}
	if e.isBare {
		answer.Next = []string{reply.Text("Add what to change, such as `wis:14`.")}
	}
	if e.isNew && e.isOwn && !v.Waits {
		answer.Next = []string{reply.Text("`/hunt` now rolls for %s.", e.now.Name)}
	}
	if e.namesake != "" {
		answer.Next = append(answer.Next, reply.Text("%s is another hunter. If you meant them, `/hunter remove` this one.", e.namesake))
	}
	return answer
}

// apply makes the new sheet from the old one and what was typed.
func (e *edit) apply(in engine.Input, all *ask.Roster) (err error) {
	e.now = e.was
	if player.In(in.Typed) {
		e.now.Owner, err = playerOf(in)
		if err != nil {
			return err
		}
	}
	e.now.Fields = map[sheet.Field]string{}
	maps.Copy(e.now.Fields, e.was.Fields)
	for _, field := range ask.Fields {
		if field.In(in.Typed) {
			e.now.Fields[field.Key()] = field.Value(in.Typed)
		}
	}
	if away.In(in.Typed) {
		e.now.SetAway(away.On(in.Typed))
	}
	if rename.In(in.Typed) {
		return e.rename(all, rename.Value(in.Typed))
	}
	return nil
}

// findOrStart finds the sheet to change, or starts one. Only the same name is the same hunter here,
// or nobody could save an Ana beside an Anabel.
func (e *edit) findOrStart(in engine.Input, all *ask.Roster) (err error) {
	typed := name.Value(in.Typed)
	if typed == "" || ask.IsMention(typed) || rename.In(in.Typed) {
		e.was, err = existing(in)
		return err
	}
	if hunter, found := all.Called(typed); found {
		e.was = hunter
		return ask.MayActFor(in.Asker, hunter.Name, hunter.Owner)
	}
	if several, err := all.FindAll(typed); away.In(in.Typed) && err == nil && len(several) > 1 {
		return refuseGroup(typed)
	}
	switch {
	case len(all.Hunters) >= sheet.MostSheets:
		return reply.Refuse("A campaign can save at most %d hunters. Make room with `/hunter remove`.", sheet.MostSheets)
	case !in.Asker.GM && len(in.Camp.SheetsOf(in.Asker.Number)) >= mostForAPlayer:
		return reply.Refuse("A player can save at most %d hunters. Make room with `/hunter remove`.", mostForAPlayer)
	}
	if namesake, found, _ := all.Find(typed); found {
		e.namesake = namesake.Name
	}
	e.was = in.Camp.NewSheet(typed, in.Asker.Number)
	e.isNew = true
	return checkName(typed)
}

func refuseGroup(name string) error {
	return reply.Refuse("“%s” is not a name for one hunter. To say who comes, a GM can use `/party hunters:all`, "+
		"list them there, or tick them on the card of `/party`.", name)
}

func checkName(name string) error {
	if ask.MeansAGroup(name) {
		return refuseGroup(name)
	}
	if strings.ContainsAny(name, ",;") || ask.IsMention(name) {
		return reply.Refuse("A name cannot hold a comma or a semicolon, or be a mention, as `hunters` reads those as a list. Leave it out.")
	}
	return nil
}

func (e *edit) rename(all *ask.Roster, name string) error {
	if other, taken := all.Called(name); taken && other.Key != e.now.Key {
		return reply.Refuse("There is already a hunter called %s. Pick another name for `rename`.", other.Name)
	}
	if !words.SameName(name, e.was.Name) {
		former := slices.Concat([]string{e.was.Name}, e.was.Formerly)
		e.now.Formerly = former[:min(len(former), sheet.MostFormerNames)]
	}
	e.now.Name = name
	return checkName(name)
}

// noteChanges has a likely first sheet count at once, and holds any other against what is saved.
func (e edit) noteChanges(in engine.Input) {
	if e.isNew {
		ask.CheckNewcomer(in)
	}
	if e.isNew && in.Asker.Hunter != "" {
		in.Notes.NeedsConfirm("a sheet that is not the player's first")
	}
	if e.was.Away && !e.now.Away {
		in.Notes.NeedsConfirm(e.now.Name + " coming back to the party")
	}
	for _, field := range ask.Fields {
		value := e.now.Fields[field.Key()]
		switch {
		case !e.changed(field):
			in.Notes.Allow(field)
		case value == "": // what is assumed may be better than what was saved
			if field.Confirm == engine.IfUnusual {
				in.Notes.NeedsConfirm(e.change(field))
			}
		case !e.isNew:
			in.Notes.Explain(field, e.change(field))
		case field.Confirm == engine.IfUnusual && !field.Outlandish(value):
			in.Notes.Allow(field)
		}
	}
}

func (e edit) changed(field ask.Field) bool {
	return e.now.Fields[field.Key()] != e.was.Fields[field.Key()]
}

// changes says what is different, and what it was.
func (e edit) changes() (changes []string) {
	if e.now.Name != e.was.Name {
		changes = append(changes, "renamed (was "+e.was.Name+")")
	}
	for _, field := range ask.Fields {
		if e.changed(field) {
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

// before says what the changes replaced, for a card that shows the rest.
func (e edit) before() string {
	changed := slices.DeleteFunc(slices.Clone(ask.Fields), func(f ask.Field) bool { return !e.changed(f) })
	was := []string{
		prose.If(e.was.Name == e.now.Name, "", "called "+e.was.Name),
		prose.If(e.was.Owner == e.now.Owner, "", "played by "+reply.Person(e.was.Owner)),
		prose.If(e.was.Away == e.now.Away, "", prose.If(e.was.Away, "away", "with the party")),
		savedValues(e.was, changed),
	}
	return cmp.Or(strings.Join(slices.DeleteFunc(was, func(text string) bool { return text == "" }), ", "), "all blank")
}

func (e edit) change(field ask.Field) string {
	if e.now.Fields[field.Key()] == "" {
		return fmt.Sprintf("%s blank (was %s)", cmp.Or(field.Label, field.Name), words.Spaced(e.was.Fields[field.Key()]))
	}
	was := cmp.Or(words.Spaced(e.was.Fields[field.Key()]), "blank")
	return fmt.Sprintf("%s (was %s)", field.Say(e.now.Fields[field.Key()]), was)
}
