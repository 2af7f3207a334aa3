package ask

import (
	"strconv"

	"huntbot/commands/engine"
	"huntbot/configs"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/percentile"
	"huntbot/rules/sheet"
)

// A Member is a hunter on one command, saved or not, who knows where each of their numbers came from.
type Member struct {
	camp.Hunter
	Kind Kind

	fields map[sheet.Field]string
	notes  *engine.Notes
	typed  engine.Typed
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
	m.WeaponName = m.Value(Weapon)
	weapon, known := m.book.Weapons[m.WeaponName]
	if !known { // house rules have since taken it away
		weapon.Kind = rules.Unarmed
	}
	m.Weapon = weapon
	m.NightVision = m.Value(NightVision) == engine.Yes
	m.Slots = m.number(Proficiency, m.system)
	m.Wis = m.number(Wis, camp.WSG)
	m.AC5 = m.number(AC5, camp.WSG)
	m.Dex = m.number(Dex, camp.WSG)
	m.Job = camp.Job(m.Value(Job))
	m.Forager = m.Value(Forager) == engine.Yes
	m.Fisher = m.Value(Fisher) == engine.Yes
	m.Net = m.Value(Net) == engine.Yes
	m.Bears = m.book.Hunger.LimitOf(m.number(Str, m.system), m.number(Con, m.system))
	m.ConjuresFood = m.number(ConjuresFood, m.system)
	m.ConjuresWater = m.number(ConjuresWater, m.system)
	m.Percentile = percentile.Sheet{
		Dex:  m.number(Dex, camp.Percentile),
		Per:  m.number(Per, camp.Percentile),
		Know: m.number(Know, camp.Percentile),
		Luck: m.number(Luck, camp.Percentile),
		Rank: m.number(Rank, camp.Percentile),
	}
}

// Is implements [engine.Member].
func (m *Member) Is(hunter *camp.Hunter) bool { return hunter == &m.Hunter }

// Setting is a field's value from each place that it can come from, in a system.
func (m *Member) Setting(key sheet.Field, system camp.System) engine.Setting {
	return m.setting(FieldCalled(key), system)
}

func (m *Member) setting(f Field, system camp.System) engine.Setting {
	s := engine.Setting{Option: f.Option, Saved: m.fields[f.Key()]}
	s.Assumed, s.AssumedBy = f.assume(m.book, system)
	if m.leads || f.forAll {
		s.Typed = f.Value(m.typed)
	}
	return s
}

// Value is a field as typed, else as saved, else as assumed.
func (m *Member) Value(f Field) string { return m.setting(f, m.system).Value() }

func (m *Member) number(f Field, system camp.System) int {
	number, _ := strconv.Atoi(m.setting(f, system).Value())
	return number
}

// Uses notes where the fields that a roll rests on came from.
func (m *Member) Uses(system camp.System, fields ...sheet.Field) {
	for _, field := range fields {
		setting := m.Setting(field, system)
		if field == sheet.Proficiency && setting.Value() == "0" {
			m.notes.Consult(setting)
			continue
		}
		value := m.notes.Use(setting)
		if field == sheet.Weapon {
			m.notes.RestsOn("weapons", value)
		}
	}
}

// Compare notes what is usual for the member in a system, for what was typed to be judged by.
func (m *Member) Compare(system camp.System) {
	if len(m.typed) == 0 {
		return
	}
	if m.Kind == Guest {
		m.notes.Explain(Hunter, m.Name+", who is not saved")
	} else {
		m.notes.Allow(Hunter)
	}
	for _, field := range Fields {
		if field.In(m.typed) {
			m.notes.Compare(m.setting(field, system))
		}
	}
}

// AsOptions names the member in options, with those of the fields that were typed for them.
func (m *Member) AsOptions(fields ...sheet.Field) map[string]string {
	options := map[string]string{}
	if m.Kind == Saved || m.Kind == Guest {
		options[Hunter.Name] = m.Name
	}
	for _, field := range fields {
		if typed := m.Setting(field, m.system).Typed; typed != "" {
			options[string(field)] = typed
		}
	}
	return options
}
