package saved

import (
	"slices"
	"strings"

	"huntbot/store"
)

// ChangesCamp reports whether an entry changes anything that a day of travel is worked out from.
func ChangesCamp(e store.Entry) bool {
	isOfTheCamp := func(n store.Count) bool { return !strings.HasPrefix(n.Name, tipped) }
	return slices.ContainsFunc(e.Effects.Counts, isOfTheCamp) || (len(e.Effects.Patches) > 0 && !store.GMs.In(e.Effects))
}

// KillIsSpoiled reports whether an entry makes or works a kill that is spoiled by a day.
func KillIsSpoiled(e store.Entry, day int) bool {
	return Carcasses.lostBy(e, day) || Pelts.lostBy(e, day)
}

// AnimalIsGone reports whether an entry leaves or settles an animal that is gone by a day.
func AnimalIsGone(e store.Entry, day int) bool {
	return Wounded.lostBy(e, day) || Stalked.lostBy(e, day)
}

func (q Queue[T]) lostBy(e store.Entry, day int) bool {
	return slices.ContainsFunc(e.Effects.Patches, func(p store.Patch) bool { return p.Kind == q.kind.Name() && p.LastDay < day })
}

// FollowSheets keeps a person's last used hunter in step with an entry that has just been released or undone.
// Only someone who has never had a sheet has none.
func FollowSheets(c *store.Campaign, e store.Entry) {
	for _, sheet := range slices.Concat(Hunters.Before(c, e.Effects), Hunters.After(c, e.Effects)) {
		owner := c.Person(sheet.Value.Owner)
		now, exists := HunterAt(c, sheet.Key)
		neverWas := !exists && sheet.Value.Since == e.Number
		switch {
		case owner.UserID == "": // they have erased themselves
		case owner.Hunter == "" && exists && now.Owner == owner.Number:
			owner.Hunter = sheet.Key
		case owner.Hunter == sheet.Key && neverWas:
			owner.Hunter = firstOwnedBy(c, owner.Number)
		}
	}
}

func firstOwnedBy(c *store.Campaign, person int) (key string) {
	for _, hunter := range Roster(c) {
		if hunter.Owner == person {
			return hunter.Key
		}
	}
	return ""
}
