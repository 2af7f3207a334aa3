package roster

import (
	"slices"
	"strings"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/configs"
	"huntbot/rules/camp"
	"huntbot/rules/sheet"
)

// A view is a sheet, and its hunter in the campaign's system and in any that its numbers imply.
type view struct {
	sheet.Sheet
	book    *configs.Book
	systems []camp.System
	members []*ask.Member
}

func viewOf(in engine.Input, hunter sheet.Sheet) view {
	w := view{Sheet: hunter, book: in.Book}
	in.Typed = nil // the sheet alone is described
	for _, system := range camp.Systems {
		if system == ask.SavedSystem(in) || system.Name() == ask.ImpliedSystem(hunter.Fields) {
			w.systems = append(w.systems, system)
			w.members = append(w.members, ask.MusterFor(in, system).Join(hunter))
		}
	}
	return w
}

// tell shows what is saved, and what it comes to in each system.
func (w view) tell(v *prose.Voice) reply.Reply {
	answer := reply.Reply{
		Outcome: w.Name,
		Scene:   []string{"Played by " + reply.Person(w.Owner) + prose.If(w.Away, "; away", "")},
		Buttons: []reply.Button{purpose{how: editing, since: w.Since}.button("Edit", "")},
		Result:  reply.ResultOf(sheetResult{w.Name, w.Away, w.Fields}),
	}
	if lines := w.listSaved(); len(lines) > 0 {
		answer.Sections = append(answer.Sections, reply.Section{Lines: lines})
	}
	for i, system := range w.systems {
		title := prose.Capital(ask.System.Say(system.Name()))
		answer.Sections = append(answer.Sections, reply.List(title, prose.Capital(w.describe(v, system, w.members[i]))))
	}
	return answer
}

// sheetLines groups the fields as a player thinks of them.
var sheetLines = []struct {
	icon   reply.Icon
	fields []ask.Field
}{
	{reply.Shot, []ask.Field{ask.Weapon, ask.Proficiency, ask.Rank, ask.AC5, ask.NightVision}},
	{reply.Plants, []ask.Field{ask.Forager, ask.Fisher, ask.Net}},
	{reply.Game, []ask.Field{ask.Race, ask.Skill}},
	{reply.Magic, []ask.Field{ask.ConjuresFood, ask.ConjuresWater}},
	{reply.Camp, []ask.Field{ask.Job}},
	{"", []ask.Field{ask.Str, ask.Dex, ask.Con, ask.Wis, ask.Per, ask.Know, ask.Luck}},
}

func (w view) listSaved() (lines []reply.Line) {
	for _, line := range sheetLines {
		if values := savedValues(w.Sheet, line.fields); values != "" {
			lines = append(lines, reply.Line{Icon: line.icon, Text: prose.Capital(values)})
		}
	}
	return lines
}

func (w view) describe(v *prose.Voice, system camp.System, member *ask.Member) string {
	text, more := tell.Systems[system].Describe(v, &member.Hunter)
	v.RestsOn("weapons", member.WeaponName)
	if hindrance := system.Hindrance(v.Rules, camp.Group{&member.Hunter}); hindrance != camp.Unhindered {
		why, _ := ask.Hindered(w.book, member, hindrance)
		text = prose.If(system.Traits().Solo, text+"; cannot hunt: ", "can only come along: ") + why
	}
	var assumed []string
	for _, field := range slices.Concat(system.Reads(v.Rules, &member.Hunter), more) {
		if setting := member.Setting(field, system); setting.Saved == "" {
			assumed = append(assumed, setting.Say(setting.Assumed))
			v.RestsOn(setting.AssumedBy)
		}
	}
	if len(assumed) > 0 {
		text += " (assuming " + strings.Join(assumed, ", ") + ")"
	}
	return text
}
