package party

import (
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

// Name is the option that says who does something alone.
var Name = call.NewText(call.Option{
	Name:    "hunter",
	Label:   "hunter",
	Help:    "Who does it; by default the hunter you used last",
	Suggest: SuggestOwn,
	Evident: true,
})

// MayActFor refuses to let the asker act for someone else's hunter.
func MayActFor(asker call.Asker, name string, owner int) error {
	if owner == asker.Actor.Number || asker.GM {
		return nil
	}
	return reply.Refuse("%s belongs to %s, and only they or a GM can act for that hunter. Pick one of your own, or another name.",
		name, reply.Person(owner))
}

// LastUsed finds the hunter that a person used last, or else their first.
func LastUsed(campaign *store.Campaign, person *store.Person) (saved.Hunter, bool) {
	if person.Hunter == "" {
		return saved.Hunter{}, false
	}
	if hunter, found := saved.HunterAt(campaign, person.Hunter); found && hunter.Owner == person.Number {
		return hunter, true
	}
	owned := OwnedBy(saved.Roster(campaign), person.Number)
	if len(owned) == 0 {
		return saved.Hunter{}, false
	}
	return owned[0], true
}

// OwnedBy keeps one person's hunters.
func OwnedBy(roster []saved.Hunter, person int) []saved.Hunter {
	return slices.DeleteFunc(slices.Clone(roster), func(h saved.Hunter) bool { return h.Owner != person })
}

// One finds the hunter for a command that has one: the one named, else the last used, else the caller.
func (m Muster) One() (member *Member, err error) {
	if Name.In(m.in.Typed) {
		roster := RosterOf(m.in)
		m.followRenames(roster, Name)
		member, err = m.named(roster, Name.Value(m.in.Typed))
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
	member.Compare(&m.in.Notes.Leave, m.system)
	if member.Kind == Saved && member.Owner == m.in.Asker.Number {
		m.in.Asker.Hunter = member.ID
	}
	return member, nil
}

// Killer finds whoever a button names as having made a kill. It is not for the presser to answer for
// them, so it refuses nobody.
func (m Muster) Killer(roster *Roster) *Member {
	m.followRenames(roster, Name)
	killer := m.actor()
	if name := Name.Value(m.in.Typed); name != "" {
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
	if hunter, found := LastUsed(m.in.Campaign, m.in.Asker.Actor); found {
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
func SuggestOwn(in call.Input, typed string) []call.Suggestion {
	var own, others []string
	for _, hunter := range saved.Roster(in.Campaign) {
		if hunter.Owner == in.Asker.Number {
			own = append(own, hunter.Name)
		} else if in.Asker.GM {
			others = append(others, hunter.Name)
		}
	}
	return call.SuggestFrom(typed, append(own, others...))
}
