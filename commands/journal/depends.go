package journal

import (
	"errors"
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules/sheet"
	"huntbot/store"
)

// These bound the entries that are undone together, and the changes among them.
const (
	mostUndone        = 200
	mostChangesUndone = 20_000
)

// allInTheWayOf reads the entries that depend on one, and those that depend on them, in order and without
// their replies. It leaves out those that are harmless. It reports false if they are too many.
func allInTheWayOf(log *store.Campaign, today int, e store.Entry, harmless func(store.Entry) bool) (later []store.Entry, complete bool) {
	search := dependants{campaign: log, today: today, seen: map[int]bool{}}
	search.addThoseOf(e)
	changes := 0
	for i := 0; i < len(search.found); i++ {
		if len(search.found) > mostUndone || changes > mostChangesUndone {
			return nil, false
		}
		next, _ := log.Entry(search.found[i])
		if harmless(next) {
			continue
		}
		next.Reply = nil
		later = append(later, next)
		changes += len(next.Effects.Patches) + len(next.Effects.Counts)
		search.addThoseOf(next)
	}
	slices.SortFunc(later, store.ByPosition)
	return later, true
}

// withRollsOfUndoneDays adds to what is in the way of an undo the waiting rolls that it would bring back from a game day that
// it takes away, as they could not be released. It reports false if that makes too many.
func withRollsOfUndoneDays(log *store.Campaign, undone store.Entry, later []store.Entry) (all []store.Entry, complete bool) {
	all = append([]store.Entry{undone}, later...)
	firstDays := slices.IndexFunc(all, func(e store.Entry) bool { return e.State != store.Waiting && saved.PassesDays(e) })
	if firstDays < 0 {
		return later, true
	}
	for i := firstDays + 1; i < len(all); i++ {
		for _, number := range all[i].Effects.Replaces {
			roll, _ := log.Entry(number)
			if roll.State == store.Superseded && roll.Day > all[firstDays].Day && roll.Effects.Dated() {
				roll.Reply = nil
				all = append(all, roll)
			}
		}
		if len(all[1:]) > mostUndone {
			return nil, false
		}
	}
	return slices.SortedFunc(slices.Values(all[1:]), store.ByPosition), true
}

// dependants gathers the entries that are in the way of an undo.
type dependants struct {
	campaign *store.Campaign
	today    int
	found    []int
	seen     map[int]bool
	// firstDays is the earliest entry so far that passed days. What depends on later days depends on those too.
	firstDays *store.Entry
}

func (d *dependants) add(numbers ...int) {
	for _, number := range numbers {
		if !d.seen[number] {
			d.seen[number] = true
			d.found = append(d.found, number)
		}
	}
}

// addThoseOf adds the later entries that depend directly on one.
func (d *dependants) addThoseOf(entry store.Entry) {
	if entry.State != store.Applied && entry.State != store.Amended {
		return
	}
	if entry.State == store.Amended {
		if amendment, found := d.campaign.AmendedBy(entry.Number); found {
			d.add(amendment.Number)
		}
	}
	d.add(d.campaign.BuiltOn(entry)...)
	switch {
	case d.firstDays != nil && store.ByPosition(*d.firstDays, entry) < 0:
	case saved.PassesDays(entry):
		d.firstDays = &entry
		for _, dated := range d.campaign.DatedSince(entry.Position(), mostUndone+1) {
			d.add(dated.Number)
		}
	case saved.ChangesFoodBefore(entry, d.today):
		d.add(saved.DaysPassedAfter(d.campaign, entry)...)
	}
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
	entries := headingsOf(campaign, blocked.Entries)
	one := len(entries) == 1
	refusal := reply.Refuse("%s, because of %s. Undo %s first, starting with `/undo entry:%d`.",
		lead, prose.If(one, "a later entry", "later entries"), prose.If(one, "that", "those"), entries[len(entries)-1].Number)
	return listing(refusal, entries)
}

// headingsOf reads entries in the order that they took effect.
func headingsOf(campaign *store.Campaign, numbers []int) (entries []store.Entry) {
	for _, number := range numbers {
		entry, _ := campaign.Heading(number)
		entries = append(entries, entry)
	}
	slices.SortFunc(entries, store.ByPosition)
	return entries
}

func listing(refusal *reply.Refusal, entries []store.Entry) *reply.Refusal {
	for _, entry := range entries {
		refusal.Details = append(refusal.Details, heading(entry))
	}
	return refusal
}

// checkRoster refuses the roster that undoing or releasing entries has left, if it is too long. It gives any name that two share.
func checkRoster(campaign *store.Campaign, lead string, entries ...store.Entry) (twin string, err error) {
	if !slices.ContainsFunc(entries, func(e store.Entry) bool { return saved.Sheets.In(e.Effects) }) {
		return "", nil
	}
	roster := saved.Load(campaign).Roster.All()
	if len(roster) > sheet.MostSheets {
		return "", reply.Refuse("%s: a campaign can save at most %d hunters. Make room with `/hunter remove`.", lead, sheet.MostSheets)
	}
	return ask.Twin(roster), nil
}

func refuseTwin(lead, name string) error {
	return reply.Refuse("%s: there would be two hunters called %s. "+
		"Give the present one another name with `rename` on `/hunter set`.", lead, name)
}
