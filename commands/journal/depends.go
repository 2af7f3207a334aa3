package journal

import (
	"errors"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

// These bound the entries that are undone together, and the changes among them.
const (
	mostUndone        = 200
	mostChangesUndone = 20_000
)

// allInTheWayOf reads the entries that depend on one, and those that depend on them, in order and without
// their replies. It reports false if they are too many.
func allInTheWayOf(in call.Input, entry store.Entry) (later []store.Entry, complete bool) {
	seen := map[int]bool{}
	changes := 0
	for unread := inTheWayOf(in, entry); len(unread) > 0; unread = unread[1:] {
		if seen[unread[0]] {
			continue
		}
		seen[unread[0]] = true
		e, _ := in.Campaign.Entry(unread[0])
		e.Reply = nil
		later = append(later, e)
		changes += len(e.Effects.Patches) + len(e.Effects.Counts)
		if len(later) > mostUndone || changes > mostChangesUndone {
			return later, false
		}
		unread = append(unread, inTheWayOf(in, e)...)
	}
	slices.SortFunc(later, func(a, b store.Entry) int { return a.Number - b.Number })
	return later, true
}

// inTheWayOf lists the later entries that depend directly on one.
func inTheWayOf(in call.Input, entry store.Entry) []int {
	if entry.State != store.Applied {
		return nil
	}
	later := in.Campaign.BuiltOn(entry)
	switch {
	case saved.PassesDays(entry):
		later = append(later, in.Campaign.DatedAfter(entry.Number, store.Applied)...)
		later = append(later, in.Campaign.DatedAfter(entry.Number, store.Waiting)...)
	case saved.ChangesFoodBefore(entry, in.Settings.Day()):
		later = append(later, saved.DaysPassedAfter(in.Campaign, entry.Number)...)
	}
	return later
}

// refuseIfBlocked turns an error that has entries in the way into a refusal that names them.
func refuseIfBlocked(campaign *store.Campaign, err error, lead string) error {
	blocked, is := errors.AsType[*store.InTheWay](err)
	if !is {
		return err
	}
	if len(blocked.Entries) == 0 {
		return reply.Refuse("%s: what it changed has since been undone or erased. Set things right with a new command.", lead)
	}
	one := len(blocked.Entries) == 1
	refusal := reply.Refuse("%s, because of %s. Undo %s first, starting with `/undo entry:%d`.",
		lead, prose.If(one, "a later entry", "later entries"), prose.If(one, "that", "those"), slices.Max(blocked.Entries))
	for _, number := range blocked.Entries {
		entry, _ := campaign.Heading(number)
		refusal.Details = append(refusal.Details, heading(entry))
	}
	return refusal
}

// checkRoster refuses the roster that undoing or releasing entries has left, if /hunter set could not have made it.
func checkRoster(campaign *store.Campaign, lead string, entries ...store.Entry) error {
	if !slices.ContainsFunc(entries, func(e store.Entry) bool { return saved.Hunters.In(e.Effects) }) {
		return nil
	}
	roster := party.NewRoster(campaign, saved.Roster(campaign))
	if len(roster.Hunters) > saved.MostHunters {
		return reply.Refuse("%s: a campaign can save at most %d hunters. Make room with `/hunter remove`.", lead, saved.MostHunters)
	}
	if name, twice := roster.Twice(); twice {
		return reply.Refuse("%s: there would be two hunters called %s. "+
			"Give the present one another name with `rename` on `/hunter set`.", lead, name)
	}
	return nil
}
