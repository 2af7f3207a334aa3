package party

import (
	"slices"
	"unicode/utf8"

	"huntbot/commands/call"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs/words"
)

// Name is the option that says who does something alone.
var Name = call.NewText(call.Option{Name: "hunter", Label: "hunter", Help: "Who does it; by default the hunter you used last", Suggest: SuggestOwn})

// MayActFor refuses to let the asker act for someone else's hunter.
func MayActFor(asker call.Asker, name string, owner int) error {
	if owner == asker.Number || asker.GM {
		return nil
	}
	return reply.Refuse("%s belongs to %s, and only they or a GM can act for that hunter. Pick one of your own, or another name.",
		name, reply.Person(owner))
}

// LastUsed finds the hunter that the actor used last, or else their first.
func LastUsed(in call.Input) (saved.Hunter, bool) {
	actor := in.Asker.Actor
	if actor.Hunter == "" {
		return saved.Hunter{}, false
	}
	if hunter, found := saved.HunterAt(in.Campaign, actor.Hunter); found && hunter.Owner == actor.Number {
		return hunter, true
	}
	owned := OwnedBy(saved.Roster(in.Campaign), actor.Number)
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
		member, err = m.named(saved.Roster(m.in.Campaign), Name.Value(m.in.Typed))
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
	if member.Kind == Saved && member.Owner == m.in.Asker.Number {
		m.in.Asker.Hunter = member.ID
	}
	return member, nil
}

// actor is the hunter of a bare command.
func (m Muster) actor() *Member {
	if hunter, found := LastUsed(m.in); found {
		return m.Join(hunter)
	}
	return m.unsaved(Sheetless, reply.Person(m.in.Asker.Actor.Number))
}

// Called finds the saved hunter with a name.
func Called(roster []saved.Hunter, name string) (saved.Hunter, bool) {
	folded := words.Fold(name)
	at := slices.IndexFunc(roster, func(h saved.Hunter) bool { return words.Fold(h.Name) == folded })
	if at < 0 {
		return saved.Hunter{}, false
	}
	return roster[at], true
}

// named finds a saved hunter. Any other name is a guest, unless it looks like a slip for a saved one.
func (m Muster) named(roster []saved.Hunter, name string) (*Member, error) {
	if hunter, found := Called(roster, name); found {
		return m.Join(hunter), nil
	}
	var names []string
	for _, hunter := range roster {
		names = append(names, hunter.Name)
	}
	if nearest, distance := words.Nearest(name, names); nearest != "" && distance <= min(2, utf8.RuneCountInString(name)/4) {
		return nil, reply.Refuse("No hunter is called %s. Did you mean %s? If not, save the new one with `/hunter set`.", name, nearest)
	}
	if len(roster) > 0 {
		m.in.Notes.Assume(name + " is not saved")
	}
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
