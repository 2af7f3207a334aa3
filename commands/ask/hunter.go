package ask

import (
	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/rules/sheet"
)

// Hunter is the option that says who does something alone.
var Hunter = engine.NewText(engine.Option{
	Name:    "hunter",
	Label:   "hunter",
	Help:    "Who does it; by default the hunter you used last",
	Suggest: SuggestOwn,
	Evident: true,
})

// MayActFor refuses to let the asker act for someone else's hunter.
func MayActFor(asker *engine.Asker, name string, owner int) error {
	if owner == asker.Actor.Number || asker.GM {
		return nil
	}
	return reply.Refuse("%s belongs to %s, and only they or a GM can act for that hunter. Pick one of your own, or another name.",
		name, reply.Person(owner))
}

// LastUsed finds the hunter that the asker, or whoever they act for, used last, or else their first.
func LastUsed(in engine.Input) (sheet.Sheet, bool) {
	person := in.Asker.Actor
	if person.Hunter == "" {
		return sheet.Sheet{}, false
	}
	if hunter, found := in.Camp.Roster.Find(person.Hunter); found && hunter.Owner == person.Number {
		return hunter, true
	}
	owned := in.Camp.SheetsOf(person.Number)
	if len(owned) == 0 {
		return sheet.Sheet{}, false
	}
	return owned[0], true
}

// One finds the hunter for a command that has one: the one named, else the last used, else the caller.
func (m Muster) One() (member *Member, err error) {
	if Hunter.In(m.in.Typed) {
		roster := RosterOf(m.in)
		m.followRenames(roster, Hunter)
		member, err = m.named(roster, Hunter.Value(m.in.Typed))
	} else {
		member = m.actor()
	}
	if err != nil {
		return nil, err
	}
	if err := MayActFor(m.in.Asker, member.Name, member.Owner); err != nil {
		return nil, err
	}
	member.lead()
	member.Compare(m.system)
	m.in.Notes.RollsAlone()
	if member.Kind == Saved {
		m.in.Notes.Pin(Hunter.Name, member.Name)
		checkPresent(m.in, member.ID)
	}
	if IsMention(Hunter.Value(m.in.Typed)) { // what was typed is stored, and must hold nobody's id
		m.in.Typed[Hunter.Name] = member.Name
	}
	if member.Kind == Saved && member.Owner == m.in.Asker.Number {
		m.in.Notes.LastUsed(member.ID)
	}
	return member, nil
}

// Killer finds whoever a button names as having made a kill. It is not for the presser to answer for
// them, so it refuses nobody.
func (m Muster) Killer(roster *Roster) *Member {
	m.followRenames(roster, Hunter)
	killer := m.actor()
	if name := Hunter.Value(m.in.Typed); name != "" {
		killer = m.unsaved(Guest, name)
		if hunter, found := roster.Called(name); found {
			killer = m.Join(hunter)
		}
	}
	killer.lead()
	return killer
}

// actor is the hunter of a bare command.
func (m Muster) actor() *Member {
	if hunter, found := LastUsed(m.in); found {
		return m.Join(hunter)
	}
	return m.unsaved(Sheetless, reply.Person(m.in.Asker.Actor.Number))
}

// named finds a saved hunter, or else takes the name as a guest's.
func (m Muster) named(roster *Roster, name string) (*Member, error) {
	hunter, found, err := roster.Find(name)
	switch {
	case err != nil:
		return nil, err
	case found:
		return m.Join(hunter), nil
	}
	m.in.Notes.Guest(name)
	return m.unsaved(Guest, name), nil
}

// SuggestOwn offers the hunters that the caller may act for, their own first.
func SuggestOwn(in engine.Input, typed string) []engine.Suggestion {
	var own, others []string
	for _, hunter := range in.Camp.Roster.All() {
		if hunter.Owner == in.Asker.Number {
			own = append(own, hunter.Name)
		} else if in.Asker.GM {
			others = append(others, hunter.Name)
		}
	}
	return engine.SuggestFrom(typed, append(own, others...))
}

// OfferSheet tells someone who rolls with no sheet how to save one, the first time only.
func OfferSheet(in engine.Input, member *Member) {
	if member.Kind != Sheetless {
		return
	}
	rolledToday := in.Camp.Spent.Of(member.ID).Minutes > 0 // this saves most rolls a look in the store
	if !rolledToday && *in.Camp.Tipped.Of(member.ID) == 0 {
		in.Notes.OfferSheet(member.ID)
	}
}
