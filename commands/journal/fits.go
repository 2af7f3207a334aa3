package journal

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

// release applies a waiting entry, if all that its card tells could still happen.
func release(campaign *store.Campaign, today int, entry store.Entry) (store.Entry, error) {
	lead := fmt.Sprintf("Entry %d no longer fits the campaign", entry.Number)
	drop := reply.Text("`/log reject entry:%d` drops it.", entry.Number)
	if entry.Secret {
		drop = reply.Text("`/undo entry:%d` drops it.", entry.Number)
	}
	if cause, entries := outdated(campaign, today, entry); cause != "" {
		return entry, offerAmend(campaign, today, entry, listing(reply.Refuse("%s: %s. %s", lead, cause, drop), entries))
	}
	released, err := campaign.Release(entry)
	after := saved.Load(campaign)
	switch {
	case err != nil:
		return entry, offerAmend(campaign, today, entry, refuseIfBlocked(campaign, err, lead))
	case after.PassedLimit(entry):
		return entry, reply.Refuse("%s: it would pass the limit of %s a day. %s", lead, prose.Count(after.HuntsPerDay, "hunt"), drop)
	case after.TriedAgain(entry):
		return entry, reply.Refuse("%s: the one try at those grounds has been used, or they have changed. %s", lead, drop)
	}
	saved.FollowSheets(campaign, entry)
	twin, err := checkRoster(campaign, lead, entry)
	if twin != "" {
		err = refuseTwin(lead, twin)
	}
	return released, err
}

// outdated says what has happened since an entry was made that it could not follow, and gives the entries that did it.
func outdated(campaign *store.Campaign, today int, entry store.Entry) (cause string, entries []store.Entry) {
	switch {
	case saved.PassesDays(entry):
		return changesSince(campaign, entry)
	case saved.Sheets.In(entry.Effects) && campaign.Person(entry.Person).UserID == "":
		return "its player has erased themselves", nil
	case entry.Day > today && entry.Effects.Dated():
		return fmt.Sprintf("it was rolled on day %d, and it is now day %d", entry.Day, today), nil
	case saved.ChangesFoodBefore(entry, today):
		cause = "its food has spoiled"
	case saved.KillIsSpoiled(entry, today):
		cause = "its kill has spoiled"
	case saved.AnimalIsGone(entry, today):
		cause = "its animal is gone"
	default:
		return "", nil
	}
	days := saved.DaysPassedAfter(campaign, entry)
	return cause + ", because of a later entry that passed days", headingsOf(campaign, days[:min(len(days), mostCauses)])
}

const mostCauses = 5

// changesSince finds what has changed the camp since days were rolled.
func changesSince(campaign *store.Campaign, days store.Entry) (cause string, changes []store.Entry) {
	const mostSearched = 1000
	since := campaign.Since(days.Position(), mostSearched)
	for _, heading := range since {
		if len(changes) < mostCauses && changedCamp(campaign, heading, days.Position()) {
			changes = append(changes, heading)
		}
	}
	if len(changes) == 0 && len(since) < mostSearched {
		return "", nil
	}
	return "it passes days, and the camp has changed since they were rolled", changes
}

// changedCamp reports whether a later entry leaves the camp other than it was at a position.
func changedCamp(campaign *store.Campaign, heading store.Entry, since store.Position) bool {
	if heading.Dropped() || heading.State == store.Waiting {
		return false
	}
	entry, _ := campaign.Entry(heading.Number)
	if entry.State == store.Applied {
		return saved.ChangesCamp(entry)
	}
	if entry.Command != undoName {
		return entry.Person == 0 // someone erased themselves
	}
	var told struct {
		Result undoResult `json:"result"`
	}
	if entry.ReadReply(&told) != nil {
		return true
	}
	undone, _ := campaign.Entry(told.Result.Undone)
	hadCounted := !told.Result.Waited && !undone.Secret
	return hadCounted && undone.Position().Compare(since) < 0 && saved.ChangesCamp(undone)
}
