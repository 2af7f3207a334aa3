package party

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"huntbot/commands/call"
	"huntbot/commands/reply"
	"huntbot/configs/words"
)

// LargestParty is the most hunters on one command.
const LargestParty = 20

// The options that say who goes.
var (
	Name  = call.NewText(call.Option{Name: "hunter", Label: "hunter", Help: "Who does it; by default the hunter you used last", Suggest: SuggestOwn})
	Names = call.NewText(call.Option{
		Name: "hunters", Label: "hunters", Help: "Who goes, such as Ana, Bo; Cy (a semicolon starts another group), or all",
		Max: LargestParty * (words.LongestName + 2), Suggest: suggestNext,
	})
	Size = call.NewInt(call.Option{Name: "size", Help: "How many unnamed hunters go, in place of saved ones", Min: 1, Max: LargestParty})
)

// Mine reports whether the caller may act for a hunter.
func Mine(c *call.Call, hunter Hunter) bool { return hunter.Owner == c.Me.Number || c.IsGM() }

// NotMine refuses to act for someone else's hunter.
func NotMine(hunter Hunter) error {
	return reply.Refuse("%s belongs to %s, and only they or a GM can act for that hunter. Pick one of your own, or another name.", hunter.Name, reply.Person(hunter.Owner))
}

// LastUsed finds the hunter that the actor used last, or else their first.
func LastUsed(c *call.Call) (Hunter, bool) {
	if c.Actor.Hunter == "" {
		return Hunter{}, false
	}
	owned := func(h Hunter) bool { return h.Owner == c.Actor.Number }
	if hunter, found := Hunters.Get(c.Campaign, c.Actor.Hunter); found && owned(hunter) {
		return hunter, true
	}
	roster := Roster(c)
	if i := slices.IndexFunc(roster, owned); i >= 0 {
		return roster[i], true
	}
	return Hunter{}, false
}

// One finds the hunter for a command that has one: the one named, else the last used, else the caller.
func One(c *call.Call) (member *Member, err error) {
	if err := ReadWeapon(c); err != nil {
		return nil, err
	}
	if name := Name.Value(c); name != "" {
		if member, err = named(c, name, new([]string)); err != nil {
			return nil, err
		}
	} else if hunter, found := LastUsed(c); found {
		member = Join(c, hunter)
	} else {
		member = guest(c, reply.Person(c.Actor.Number))
	}
	if !Mine(c, member.Hunter) {
		return nil, NotMine(member.Hunter)
	}
	if member.leader, member.lone = true, true; member.Saved && member.Owner == c.Me.Number {
		c.Me.Hunter = words.Fold(member.Name)
	}
	return member, nil
}

// ReadWeapon checks a typed weapon against the rules in force.
func ReadWeapon(c *call.Call) error { return Weapon.Among(c, c.Book.WeaponNames) }

func guest(c *call.Call, name string) *Member {
	return &Member{Hunter: Hunter{Name: name, Owner: c.Actor.Number}, c: c}
}

// named finds a saved hunter. Any other name is a guest, unless it looks like a slip for a saved one.
func named(c *call.Call, name string, saved *[]string) (*Member, error) {
	if hunter, found := Hunters.Get(c.Campaign, words.Fold(name)); found {
		return Join(c, hunter), nil
	}
	if *saved == nil {
		*saved = []string{}
		for _, hunter := range Roster(c) {
			*saved = append(*saved, hunter.Name)
		}
	}
	if nearest, distance := words.Nearest(name, *saved); nearest != "" && distance <= min(2, utf8.RuneCountInString(name)/4) {
		return nil, reply.Refuse("No hunter is called %s. Did you mean %s? If not, save the new one with `/hunter set`.", name, nearest)
	}
	if len(*saved) > 0 {
		c.Assume(name + " is not saved")
	}
	return guest(c, name), nil
}

// Many finds the groups for a party's command, and the saved hunters who were passed over as away.
func Many(c *call.Call) (groups []Group, away []string, err error) {
	if err := ReadWeapon(c); err != nil {
		return nil, nil, err
	}
	switch list := Names.Value(c); {
	case list != "" && Size.Typed(c):
		return nil, nil, reply.Refuse("`hunters` and `size` both say who goes. Keep one of them.")
	case list != "" && !meansEveryone(c, list):
		groups, err = listed(c, list)
	case Size.Typed(c):
		groups = []Group{unnamed(c, Size.Or(c, 0))}
	default:
		groups, away, err = everyone(c)
	}
	if err == nil {
		groups[0][0].leader = true
	}
	return groups, away, err
}

func meansEveryone(c *call.Call, list string) bool {
	word := words.Fold(list)
	_, isAName := Hunters.Get(c.Campaign, word)
	return !isAName && (word == "all" || word == "everyone")
}

func unnamed(c *call.Call, size int) (group Group) {
	for i := range size {
		group = append(group, guest(c, "Hunter "+strconv.Itoa(i+1)))
		group[i].numbered = true
	}
	return group
}

func everyone(c *call.Call) (groups []Group, away []string, err error) {
	var group Group
	for _, hunter := range Roster(c) {
		if hunter.Away {
			away = append(away, hunter.Name)
		} else {
			group = append(group, Join(c, hunter))
		}
	}
	switch {
	case len(group) > LargestParty:
		err = reply.Refuse("%d hunters are saved and here, but a party is at most %d. Say who goes with `hunters`.", len(group), LargestParty)
	case len(group) == 0 && len(away) > 0:
		err = reply.Refuse("Every saved hunter is away. Bring one back with `/hunter set away:false`, or say who goes with `hunters` or `size`.")
	case len(group) == 0:
		c.Assume("a party of " + strconv.Itoa(c.Book.Assumed.PartySize))
		c.Consult("assumed.party_size")
		group = unnamed(c, c.Book.Assumed.PartySize)
	}
	return []Group{group}, away, err
}

func listed(c *call.Call, list string) (groups []Group, err error) {
	var seen, saved []string
	for part := range strings.SplitSeq(list, ";") {
		var group Group
		for name := range strings.SplitSeq(part, ",") {
			if name, err = Name.Parse(name); err != nil {
				return nil, reply.Refuse("A name can be at most %d characters. Put commas between the names in `hunters`.", words.LongestName)
			}
			switch {
			case name == "":
				continue
			case slices.Contains(seen, words.Fold(name)):
				return nil, reply.Refuse("%s is in `hunters` twice. Name each hunter once.", name)
			case len(seen) == LargestParty:
				return nil, reply.Refuse("A party is at most %d hunters. Name fewer in `hunters`.", LargestParty)
			}
			member, err := named(c, name, &saved)
			if err != nil {
				return nil, err
			}
			seen, group = append(seen, words.Fold(name)), append(group, member)
		}
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	if len(groups) == 0 {
		return nil, reply.Refuse("`hunters` names nobody. List them like Ana, Bo; Cy.")
	}
	return groups, nil
}

// SuggestOwn offers the hunters that the caller may act for, their own first.
func SuggestOwn(c *call.Call, typed string) []call.Suggestion {
	var own, others []string
	for _, hunter := range Roster(c) {
		if hunter.Owner == c.Me.Number {
			own = append(own, hunter.Name)
		} else if c.IsGM() {
			others = append(others, hunter.Name)
		}
	}
	return call.SuggestFrom(typed, append(own, others...))
}

// suggestNext completes the last name of a list.
func suggestNext(c *call.Call, typed string) (suggestions []call.Suggestion) {
	cut := strings.LastIndexAny(typed, ",;") + 1
	taken := map[string]bool{}
	for name := range strings.FieldsFuncSeq(typed[:cut], func(r rune) bool { return r == ',' || r == ';' }) {
		taken[words.Fold(name)] = true
	}
	var left []string
	for _, hunter := range Roster(c) {
		if !taken[words.Fold(hunter.Name)] {
			left = append(left, hunter.Name)
		}
	}
	for _, name := range words.Rank(strings.TrimSpace(typed[cut:]), left) {
		list := strings.TrimSpace(typed[:cut] + " " + name)
		suggestions = append(suggestions, call.Suggestion{Label: list, Value: list})
	}
	return suggestions
}
