package roster

import (
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
)

type sheetResult struct {
	Name  string            `json:"name"`
	Away  bool              `json:"away"`
	Sheet map[string]string `json:"sheet"`
}

type listResult struct {
	Hunters []sheetResult `json:"hunters"`
}

func (s sheets) show(in call.Input) (reply.Reply, error) {
	hunters, err := toShow(in)
	switch {
	case err != nil:
		return reply.Reply{}, err
	case len(hunters) == 0:
		next := reply.Text("Save one with `/hunter set name:Brenna weapon:long-bow`, or just `/hunt`.")
		return reply.Reply{Outcome: "No hunters are saved", Next: []string{next}}, nil
	case len(hunters) == 1:
		return s.sheet(in, hunters[0]), nil
	}
	in.Campaign.MeetEveryone()
	return list(hunters, in.Asker), nil
}

func toShow(in call.Input) ([]saved.Hunter, error) {
	if name.In(in.Typed) {
		in.Notes.Ignore(player)
		hunter, err := existing(in)
		return []saved.Hunter{hunter}, err
	}
	all := saved.Roster(in.Campaign)
	if in.Asker.GM && !player.In(in.Typed) {
		return all, nil
	}
	person, err := playerOf(in)
	return party.OwnedBy(all, person), err
}

func list(hunters []saved.Hunter, asker call.Asker) reply.Reply {
	var lines []string
	var result listResult
	for _, hunter := range hunters {
		usedLast := hunter.Owner == asker.Number && hunter.Key == asker.Hunter
		marks := prose.If(hunter.Away, ", away", "") + prose.If(usedLast, ", used last", "")
		line := hunter.Name + " (" + reply.Person(hunter.Owner) + marks + ")"
		if values := savedValues(hunter); values != "" {
			line += ": " + values
		}
		lines = append(lines, line)
		result.Hunters = append(result.Hunters, sheetResult{hunter.Name, hunter.Away, hunter.Sheet})
	}
	return reply.Reply{
		Outcome:  prose.Count(len(hunters), "saved hunter"),
		Sections: []reply.Section{reply.List("", lines...)},
		Result:   reply.ResultOf(result),
	}
}

func savedValues(hunter saved.Hunter) string {
	var values []string
	for _, field := range party.Sheet {
		if value := hunter.Sheet[field.Name]; value != "" {
			values = append(values, field.Say(value))
		}
	}
	return strings.Join(values, ", ")
}

// sheet shows what is saved, and what it comes to in the campaign's system and any that its numbers imply.
func (s sheets) sheet(in call.Input, hunter saved.Hunter) reply.Reply {
	answer := reply.Reply{
		Outcome: hunter.Name,
		Scene:   []string{"Played by " + reply.Person(hunter.Owner) + prose.If(hunter.Away, "; away", "")},
		Result:  reply.ResultOf(sheetResult{hunter.Name, hunter.Away, hunter.Sheet}),
	}
	if values := savedValues(hunter); values != "" {
		answer.Sections = append(answer.Sections, reply.List("", prose.Capital(values)))
	}
	in.Typed = nil // the sheet alone is described
	for _, system := range s.systems {
		if system.System == scene.SavedSystem(in) || system.Name() == scene.Implied(hunter.Sheet) {
			member := party.For(in, system.System).Join(hunter)
			title := prose.Capital(scene.System.Say(system.Name()))
			answer.Sections = append(answer.Sections, reply.List(title, prose.Capital(describe(in, system, member))))
		}
	}
	return answer
}

func describe(in call.Input, system *hunting.System, member *party.Member) string {
	tables := in.Book.Rules()
	fields := system.Reads(in.Book, &member.Hunter)
	text, more := system.Describe(&tables, &member.Hunter)
	in.Notes.RestsOn("weapons", member.Value(party.Weapon))
	for _, path := range system.SheetRestsOn {
		in.Notes.RestsOn(path)
	}
	if hindrance := system.Hindrance(&tables, camp.Group{&member.Hunter}); hindrance != camp.Unhindered {
		why, _ := system.Hindered(in.Book, member, hindrance)
		text = prose.If(system.Solo, text+"; cannot hunt: ", "can only come along: ") + why
	}
	var assumed []string
	for _, field := range slices.Concat(fields, more) {
		if setting := member.Setting(field, system.System); setting.Saved == "" {
			assumed = append(assumed, field.Say(setting.Assumed))
			in.Notes.RestsOn(setting.AssumedBy)
		}
	}
	if len(assumed) > 0 {
		text += " (assuming " + strings.Join(assumed, ", ") + ")"
	}
	return text
}
