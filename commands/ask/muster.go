package ask

import (
	"huntbot/commands/engine"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/sheet"
)

// A Muster makes members for one command.
type Muster struct {
	in     engine.Input
	system camp.System
}

// MusterFor starts a muster for a command that is played in a system.
func MusterFor(in engine.Input, system camp.System) Muster { return Muster{in, system} }

// Join takes a saved hunter along.
func (m Muster) Join(hunter sheet.Sheet) *Member { return m.member(Saved, hunter.Key, hunter) }

func (m Muster) unsaved(kind Kind, name string) *Member {
	return m.member(kind, idOf(kind, name), sheet.Sheet{Name: name, Owner: m.in.Asker.Actor.Number})
}

// idOf is what an unsaved name's time and tries count against. A sheetless person's is their own.
func idOf(kind Kind, name string) string {
	if kind == Sheetless {
		return name
	}
	return words.Cut(words.Fold(name), words.LongestName)
}

func (m Muster) member(kind Kind, id string, hunter sheet.Sheet) *Member {
	member := &Member{
		Kind:   kind,
		fields: hunter.Fields,
		notes:  m.in.Notes,
		typed:  m.in.Typed,
		book:   m.in.Book,
		system: m.system,
	}
	member.ID = id
	member.Name = hunter.Name
	member.Owner = hunter.Owner
	member.Since = hunter.Since
	if !m.in.Asker.GM {
		member.Player = camp.PlayerID(m.in.Asker.Number)
	}
	member.fillIn()
	m.in.Notes.Enlist(member)
	return member
}
