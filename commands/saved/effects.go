package saved

import (
	"slices"
	"strings"

	"huntbot/store"
)

const daysPassedField = "days_passed"

// PassesDays reports whether an entry moved the game day.
func PassesDays(e store.Entry) bool { return settings.FieldIn(e.Effects, daysPassedField) }

// DaysPassedAfter lists the entries that have moved the game day since one.
func DaysPassedAfter(c *store.Campaign, e store.Entry) []int {
	return settings.ChangedAfter(c, e.Position(), "", daysPassedField)
}

// ChangesCamp reports whether an entry changes anything that a day of travel is worked out from.
func ChangesCamp(e store.Entry) bool {
	isOfTheCamp := func(n store.Count) bool { return !strings.HasPrefix(n.Name, tipped) }
	return slices.ContainsFunc(e.Effects.Counts, isOfTheCamp) || (len(e.Effects.Patches) > 0 && !store.GMs.In(e.Effects))
}

// ChangesFoodBefore reports whether an entry changed fresh food that is spoiled by a day.
func ChangesFoodBefore(e store.Entry, day int) bool {
	return slices.ContainsFunc(e.Effects.Counts, func(n store.Count) bool { return n.Name == fresh && n.Day < day })
}

// KillIsSpoiled reports whether an entry makes or works a kill that is spoiled by a day.
func KillIsSpoiled(e store.Entry, day int) bool {
	return Carcasses.lostBy(e, day) || Pelts.lostBy(e, day)
}

// AnimalIsGone reports whether an entry leaves or settles an animal that is gone by a day.
func AnimalIsGone(e store.Entry, day int) bool {
	return Wounded.lostBy(e, day) || Stalked.lostBy(e, day)
}

func (q *Queue[T]) lostBy(e store.Entry, day int) bool {
	return slices.ContainsFunc(e.Effects.Patches, func(p store.Patch) bool { return p.Kind == q.kind.Name() && p.LastDay < day })
}

// PassedLimit reports whether an entry that has just been released takes anyone past the day's attempts.
func (c *Camp) PassedLimit(e store.Entry) bool {
	return c.HuntsPerDay > 0 && slices.ContainsFunc(e.Effects.Counts, func(n store.Count) bool {
		return strings.HasPrefix(n.Name, attempts) && c.campaign.Amount(n.Name, n.Day) > c.HuntsPerDay
	})
}

// TriedAgain reports whether an entry that has just been released is a second try at the grounds, or a try at earlier ones.
func (c *Camp) TriedAgain(e store.Entry) bool {
	return slices.ContainsFunc(e.Effects.Counts, func(n store.Count) bool {
		if who, isATry := strings.CutPrefix(n.Name, groundsTried(&c.Settings)); isATry {
			return *c.Tried.Of(who) > 1
		}
		return strings.HasPrefix(n.Name, grounds) && !strings.HasPrefix(n.Name, groundsTold(&c.Settings))
	})
}

// TakeBack reverses a roll and what followed from it, as part of the entry being made. If the roll moved the party,
// the party goes back, unless a GM has since corrected the scene.
func TakeBack(campaign *store.Campaign, roll store.Entry, followed []store.Entry) {
	now := Load(campaign).Whereabouts
	for _, e := range slices.Backward(followed) {
		if e.State != store.Waiting {
			campaign.TakeBack(e.Effects)
		}
	}
	if roll.State == store.Waiting {
		return
	}
	own := roll.Effects.Own()
	campaign.TakeBack(own)
	if left := settings.After(campaign, own); len(left) > 0 && left[len(left)-1].Value.Whereabouts != now {
		c := Load(campaign)
		c.Whereabouts = now
		c.Save()
	}
}
