package engine

import (
	"slices"
	"strconv"

	"huntbot/commands/reply"
	"huntbot/store"
)

// releaseGroup is the buttons of an entry that waits for a GM.
const releaseGroup = "release"

// groupName names a group of buttons within its campaign.
func groupName(entry int, group string) string { return strconv.Itoa(entry) + "/" + group }

// worksIn reports whether an entry's state allows one of its buttons.
func worksIn(state store.State, button reply.Button) bool {
	switch {
	case state.Dropped():
		return false
	case button.Group == reply.LookGroup:
		return true
	}
	return (button.Group == releaseGroup) == (state == store.Waiting)
}

// liveButtons gives ids to the buttons that an entry's state allows, and leaves out the rest.
func liveButtons(campaign int64, entry store.Entry, all []reply.Button) (live []reply.Button) {
	live = slices.Grow(live, len(all))
	for i, button := range all {
		if !worksIn(entry.State, button) {
			continue
		}
		if button.ID == "" {
			button.ID = strconv.FormatInt(campaign, 36) + "/" + groupName(entry.Number, button.Group) + "/" + strconv.Itoa(i)
		}
		live = append(live, button)
	}
	giveStandingIDs(campaign, live)
	return live
}

// Unspent leaves out the buttons of an entry that have been used up.
func Unspent(campaign *store.Campaign, entry int, buttons []reply.Button) (unspent []reply.Button) {
	for _, button := range buttons {
		if _, spent := campaign.Spent(groupName(entry, button.Group)); !spent {
			unspent = append(unspent, button)
		}
	}
	return unspent
}
