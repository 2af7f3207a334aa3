package ask

import (
	"slices"
	"strconv"

	"huntbot/commands/prose"
	"huntbot/rules/camp"
)

// A Group is members who hunt together, in party order.
type Group []*Member

// Hunters is the group as the rules see it.
func (g Group) Hunters() camp.Group {
	hunters := make(camp.Group, len(g))
	for i, member := range g {
		hunters[i] = &member.Hunter
	}
	return hunters
}

// Member finds one of the group's hunters.
func (g Group) Member(hunter *camp.Hunter) *Member {
	return g[slices.IndexFunc(g, func(m *Member) bool { return &m.Hunter == hunter })]
}

// Describe names the group, or counts it if its hunters have only numbers.
func (g Group) Describe() string {
	if g[0].Kind == Numbered {
		return "A party of " + strconv.Itoa(len(g))
	}
	return prose.And(prose.Names(g.Hunters())...)
}
