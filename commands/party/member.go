package party

import (
	"strconv"

	"huntbot/commands/call"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/percentile"
)

// A Member is a hunter on one command, saved or not, who knows where each of their numbers came from.
type Member struct {
	camp.Hunter
	Kind Kind

	sheet  map[string]string
	typed  call.Typed
	book   *configs.Book
	system camp.System
	// A leader takes every typed sheet option, and the others only those that are for all.
	leads bool
}

// A Kind is what sort of name a member goes by.
type Kind int

// A Sheetless member is a person with no saved hunter, a Guest is a name that is not saved, and a Numbered one is "Hunter 2".
const (
	Saved Kind = iota
	Sheetless
	Guest
	Numbered
)

// lead gives the member the numbers that were typed.
func (m *Member) lead() {
	m.leads = true
	if len(m.typed) > 0 {
		m.fillIn()
	}
}

// fillIn works out the hunter's numbers.
func (m *Member) fillIn() {
	weapon, known := m.book.Weapons[m.Value(Weapon)]
	if !known { // house rules have since taken it away
		weapon.Kind = rules.Unarmed
	}
	m.Weapon = weapon
	m.NightVision = m.Value(NightVision) == call.Yes
	m.Slots = m.number(Proficiency, m.system)
	m.Wis = m.number(Wis, camp.WSG)
	m.AC5 = m.number(AC5, camp.WSG)
	m.Dex = m.number(Dex, camp.WSG)
	m.Job = camp.Job(m.Value(Job))
	m.Forager = m.Value(Forager) == call.Yes
	m.Fisher = m.Value(Fisher) == call.Yes
	m.Net = m.Value(Net) == call.Yes
	m.Bears = m.book.Hunger.LimitOf(m.number(Str, m.system), m.number(Con, m.system))
	m.Percentile = percentile.Sheet{
		Dex:  m.number(Dex, camp.Percentile),
		Per:  m.number(Per, camp.Percentile),
		Know: m.number(Know, camp.Percentile),
		Luck: m.number(Luck, camp.Percentile),
		Rank: m.number(Rank, camp.Percentile),
	}
}

// Setting is a field's value from each place that it can come from, in a system.
func (m *Member) Setting(f Field, system camp.System) call.Setting {
	s := call.Setting{Option: f.Option, Saved: m.sheet[f.Name]}
	s.Assumed, s.AssumedBy = f.assume(m.book, system)
	if m.leads || f.forAll {
		s.Typed = f.Value(m.typed)
	}
	return s
}

// Value is a field as typed, else as saved, else as assumed.
func (m *Member) Value(f Field) string { return m.Setting(f, m.system).Value() }

func (m *Member) number(f Field, system camp.System) int {
	number, _ := strconv.Atoi(m.Setting(f, system).Value())
	return number
}

// Uses notes where the fields that a roll rests on came from.
func (m *Member) Uses(notes *call.Notes, system camp.System, fields ...Field) {
	for _, field := range fields {
		setting := m.Setting(field, system)
		if field.Option == Proficiency.Option && setting.Value() == "0" {
			notes.Consult(setting)
			continue
		}
		value := notes.Use(setting)
		if field.Option == Weapon.Option {
			notes.RestsOn("weapons", value)
		}
	}
}

// Compare notes where the member is not who a bare command would use in a system.
func (m *Member) Compare(leave *call.Leave, system camp.System) {
	if m.Kind == Guest {
		leave.Departs(m.Name + ", who is not saved")
	}
	for _, field := range Sheet {
		if field.In(m.typed) {
			leave.Compare(m.Setting(field, system))
		}
	}
}

// WeaponName is the member's weapon, for a sentence.
func (m *Member) WeaponName() string { return words.Spaced(m.Value(Weapon)) }

// AsOptions names the member in options, with those of the fields that were typed for them.
func (m *Member) AsOptions(fields ...Field) map[string]string {
	options := map[string]string{}
	if m.Kind == Saved || m.Kind == Guest {
		options[Name.Name] = m.Name
	}
	for _, field := range fields {
		if typed := m.Setting(field, m.system).Typed; typed != "" {
			options[field.Name] = typed
		}
	}
	return options
}
