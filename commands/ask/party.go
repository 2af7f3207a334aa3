package ask

import (
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/sheet"
)

// LargestParty is the most hunters on one command.
const LargestParty = 20

// The options that say who goes with a party.
var (
	Hunters = engine.NewText(engine.Option{
		Name:    "hunters",
		Label:   "hunters",
		Help:    "Who goes, such as Ana, Bo; Cy (a semicolon starts another group), or all",
		Max:     LargestParty * (words.LongestName + 2),
		Suggest: suggestNext,
		Evident: true,
	})
	Size = engine.NewInt(engine.Option{
		Name: "size",
		Help: "How many unnamed hunters go, in place of saved ones",
		Min:  1,
		Max:  LargestParty,
		Says: engine.Counting("", "hunter"),
	})
)

// A Party is the groups that a command sends out, and the names of the saved hunters who were passed over as away.
type Party struct {
	Groups []Group
	Away   []string
	// IsRoster reports that nobody was picked out: it is all the saved hunters who are here.
	IsRoster bool
}

// Alone is [Muster.One] as a party.
func (m Muster) Alone() (Party, error) {
	member, err := m.One()
	return Party{Groups: []Group{{member}}}, err
}

// Many finds the party for a command that can send several.
func (m Muster) Many() (p Party, err error) {
	typed := m.in.Typed
	roster := RosterOf(m.in)
	switch {
	case Hunters.In(typed) && Size.In(typed):
		return p, reply.Refuse("`hunters` and `size` both say who goes. Keep one of them.")
	case Hunters.In(typed) && !meansEveryone(roster, Hunters.Value(typed)):
		m.followRenames(roster, Hunters)
		p.Groups, err = m.listed(roster, Hunters.Value(typed))
	case Size.In(typed):
		p.Groups = []Group{m.Numbered(Size.Or(typed, 0))}
	default:
		p, err = m.everyone(roster.Hunters)
	}
	if err != nil {
		return p, err
	}
	p.Groups[0][0].lead()
	return p, nil
}

func meansEveryone(roster *Roster, list string) bool {
	if !slices.Contains(everybody, words.Fold(list)) {
		return false
	}
	_, isAName := roster.Called(list)
	return !isAName
}

// Numbered is a group of hunters with the assumed sheet.
func (m Muster) Numbered(size int) (group Group) {
	for i := range size {
		group = append(group, m.unsaved(Numbered, "Hunter "+strconv.Itoa(i+1)))
	}
	return group
}

// Present lists the saved hunters who are not away, or if nobody has ever been saved, the assumed party.
func (m Muster) Present(roster []sheet.Sheet) (here Group, away []string) {
	if len(roster) == 0 && !m.in.Saved.HasHadHunters() {
		m.in.Notes.Assume(prose.Count(m.in.Book.Assumed.PartySize, "hunter"))
		m.in.Notes.RestsOn("assumed.party_size")
		return m.Numbered(m.in.Book.Assumed.PartySize), nil
	}
	for _, hunter := range roster {
		if hunter.Away {
			away = append(away, hunter.Name)
		} else {
			here = append(here, m.Join(hunter))
		}
	}
	return here, away
}

// PresentWith lists the saved hunters who are not away and one more, in party order.
func (m Muster) PresentWith(roster *Roster, extra *Member) (group Group) {
	if extra.Kind != Saved {
		group = Group{extra}
	}
	for _, hunter := range roster.Hunters {
		if extra.Kind == Saved && hunter.Key == extra.ID {
			group = append(group, extra)
		} else if !hunter.Away {
			group = append(group, m.Join(hunter))
		}
	}
	return group
}

func (m Muster) everyone(roster []sheet.Sheet) (Party, error) {
	here, away := m.Present(roster)
	switch {
	case len(here) > LargestParty:
		return Party{}, reply.Refuse("%d hunters are saved and here, but a party is at most %d. Say who goes with `hunters`.",
			len(here), LargestParty)
	case len(here)+len(away) == 0:
		return Party{}, reply.Refuse("No saved hunter is left. Save one with `/hunter set`, or say who goes with `hunters` or `size`.")
	case len(here) == 0:
		return Party{}, reply.Refuse("Every saved hunter is away. Bring one back with `/hunter set away:false`, " +
			"or say who goes with `hunters` or `size`.")
	}
	return Party{Groups: []Group{here}, Away: away, IsRoster: len(roster) > 0}, nil
}

func (m Muster) listed(roster *Roster, list string) (groups []Group, err error) {
	typed := roster.names().Split(list)
	named := len(slices.Concat(typed...))
	switch {
	case named == 0:
		return nil, reply.Refuse("`hunters` names nobody. List them like Ana, Bo; Cy.")
	case named > LargestParty:
		return nil, reply.Refuse("A party is at most %d hunters. Name fewer in `hunters`.", LargestParty)
	}
	var everyone Group
	for _, names := range typed {
		var group Group
		for _, name := range names {
			if _, err := Hunter.Parse(name); err != nil {
				return nil, reply.Refuse("A name can be at most %d characters. Put commas between the names in `hunters`.",
					words.LongestName)
			}
			member, err := m.named(roster, name)
			if err != nil {
				return nil, err
			}
			if slices.ContainsFunc(everyone, func(other *Member) bool { return other.ID == member.ID }) {
				return nil, reply.Refuse("%s is in `hunters` twice. Name each hunter once.", member.Name)
			}
			everyone = append(everyone, member)
			group = append(group, member)
		}
		groups = append(groups, group)
	}
	if slices.ContainsFunc(slices.Concat(typed...), IsMention) { // what was typed is stored, and must hold nobody's id
		m.in.Typed[Hunters.Name] = listOf(groups)
	}
	return groups, nil
}

func listOf(groups []Group) string {
	var lists []string
	for _, group := range groups {
		lists = append(lists, strings.Join(prose.Names(group.Hunters()), ", "))
	}
	return strings.Join(lists, "; ")
}

// suggestNext completes the last name of a list.
func suggestNext(in engine.Input, typed string) (suggestions []engine.Suggestion) {
	roster := RosterOf(in)
	before, last := cutLastName(roster.names(), typed)
	named := slices.Concat(roster.names().Split(before)...)
	if len(named) >= LargestParty {
		return nil
	}
	taken := map[int]bool{}
	for _, name := range named {
		taken[roster.names().Find(name).At] = true
	}
	var left []string
	for i, hunter := range roster.Hunters {
		if !taken[i] {
			left = append(left, hunter.Name)
		}
	}
	if before == "" && last != "" {
		left = append(left, "all")
	}
	for _, name := range words.Rank(words.UnquoteSoFar(last), left) {
		list := strings.TrimSpace(before + " " + name)
		suggestions = append(suggestions, engine.Suggestion{Label: list, Value: list})
	}
	return suggestions
}

// cutLastName parts a list before the name that is being typed.
func cutLastName(names *words.Names, list string) (before, last string) {
	before = strings.TrimRightFunc(list, func(r rune) bool { return !strings.ContainsRune(",;，；、&+", r) })
	last = strings.TrimSpace(list[len(before):])
	space := strings.LastIndex(last, " ")
	if found := names.Find(last); space < 0 || found.At >= 0 || found.Several != nil {
		return before, last
	}
	isGuest := func(name string) bool { return names.Find(name).At < 0 }
	if slices.ContainsFunc(slices.Concat(names.Split(last[:space])...), isGuest) {
		return before, last
	}
	return strings.TrimSpace(before + " " + last[:space]), last[space+1:]
}
