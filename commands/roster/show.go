package roster

import (
	"strings"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/sheet"
)

type sheetResult struct {
	Name  string                 `json:"name"`
	Away  bool                   `json:"away"`
	Sheet map[sheet.Field]string `json:"sheet"`
}

type listResult struct {
	Hunters []sheetResult `json:"hunters"`
}

var showCommand = &engine.Command{
	Name:    "hunter show",
	Summary: "See a hunter's sheet, or list your hunters",
	Options: []engine.Declared{name, player},
	Reads:   engine.Shows(askShow, listing.tell),
}

// A listing is the hunters to show. If there is just one, it has their view.
type listing struct {
	hunters []sheet.Sheet
	view    view
	asker   *engine.Asker
}

func askShow(in engine.Input) (l listing, err error) {
	l.asker = in.Asker
	l.hunters, err = toShow(in)
	switch {
	case err != nil:
	case len(l.hunters) == 1:
		l.view = viewOf(in, l.hunters[0])
	case len(l.hunters) > 1:
		in.Saved.ReadNames()
	}
	return l, err
}

func (l listing) tell(v *prose.Voice) reply.Reply {
	switch len(l.hunters) {
	case 0:
		save := purpose{}.button("Save a hunter", reply.Primary)
		next := reply.Text("Save one with `/hunter set name:Brenna weapon:long-bow`, or just `/hunt`.")
		return reply.Reply{Outcome: "No hunters are saved", Next: []string{next}, Buttons: []reply.Button{save}}
	case 1:
		return l.view.tell(v)
	}
	return list(l.hunters, l.asker)
}

func toShow(in engine.Input) ([]sheet.Sheet, error) {
	if name.In(in.Typed) {
		in.Notes.Ignore(player)
		hunter, err := existing(in)
		return []sheet.Sheet{hunter}, err
	}
	if in.Asker.GM && !player.In(in.Typed) {
		return in.Camp.Roster.All(), nil
	}
	person, err := playerOf(in)
	return in.Camp.SheetsOf(person), err
}

// list says as much of each hunter as a phone has room for.
func list(hunters []sheet.Sheet, asker *engine.Asker) reply.Reply {
	const mostEdits = 3
	r := reply.Reply{Outcome: prose.Count(len(hunters), "saved hunter")}
	var result listResult
	for _, hunter := range hunters {
		result.Hunters = append(result.Hunters, sheetResult{hunter.Name, hunter.Away, hunter.Fields})
		if len(hunters) <= mostEdits {
			r.Buttons = append(r.Buttons, purpose{how: editing, since: hunter.Since}.button("Edit "+hunter.Name, ""))
		}
	}
	r.Result = reply.ResultOf(result)
	for _, fields := range [][]ask.Field{ask.Fields, {ask.Weapon}, nil} {
		r.Sections = []reply.Section{reply.List("", describeEach(hunters, asker, fields)...)}
		if asker.Host || r.FitsIn(reply.PhoneScreen) {
			break
		}
		r.Next = []string{reply.Text("Add `name` for a whole sheet.")}
	}
	return r
}

func describeEach(hunters []sheet.Sheet, asker *engine.Asker, fields []ask.Field) (lines []string) {
	for _, hunter := range hunters {
		usedLast := hunter.Owner == asker.Number && hunter.Key == asker.Hunter
		marks := prose.If(hunter.Away, ", away", "") + prose.If(usedLast, ", used last", "")
		line := hunter.Name + " (" + reply.Person(hunter.Owner) + marks + ")"
		if values := savedValues(hunter, fields); values != "" {
			line += ": " + values
		}
		lines = append(lines, line)
	}
	return lines
}

func savedValues(hunter sheet.Sheet, fields []ask.Field) string {
	var values []string
	for _, field := range fields {
		value := hunter.Fields[field.Key()]
		goesWithoutSaying := field.Kind == engine.YesNo && value == engine.No
		if value != "" && !goesWithoutSaying {
			values = append(values, field.Say(value))
		}
	}
	return strings.Join(values, ", ")
}
