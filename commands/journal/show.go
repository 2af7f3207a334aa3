package journal

import (
	"fmt"
	"slices"
	"time"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/store"
)

var (
	anyEntry = selection(store.Every)
	toShow   = anyEntry.option("Which entry to show in full; by default list the latest")

	showCommand = &engine.Command{
		Name:              "log show",
		Summary:           "List past rolls, catch up on some game days, or see one roll in full",
		Options:           []engine.Declared{toShow, onDay, sinceDay, after, engine.Private},
		MayBePrivate:      true,
		IgnoresHouseRules: true,
		Reads:             engine.OnCampaign(show),
	}
)

type listed struct {
	Entry   int         `json:"entry"`
	Command string      `json:"command"`
	Outcome string      `json:"outcome"`
	State   store.State `json:"state"`
	Secret  bool        `json:"secret"`
}

type listResult struct {
	Entries []listed `json:"entries"`
}

func show(in engine.Input, log *store.Campaign) (reply.Reply, error) {
	if toShow.In(in.Typed) {
		in.Notes.Ignore(onDay, sinceDay)
		return showOne(in, log, toShow.Or(in.Typed, 0))
	}
	if onDay.In(in.Typed) || sinceDay.In(in.Typed) {
		return showDays(in, log)
	}
	const shown = 15
	entries := anyEntry.latest(in, shown)
	r := list(in, entries)
	r.Outcome = "Nothing is in the log yet"
	if len(entries) > 0 {
		r.Outcome = "The log, latest first"
		r.Sections = []reply.Section{latestFirst(in, log, entries)}
	}
	return tell.LeadWithNextStep(r), nil
}

// list starts a reply that lists entries.
func list(in engine.Input, entries []store.Entry) (r reply.Reply) {
	result := listResult{Entries: []listed{}}
	for _, e := range entries {
		r.Private = r.Private || e.Secret
		result.Entries = append(result.Entries, listed{
			Entry:   e.Number,
			Command: e.Command,
			Outcome: in.WithNames(e.Summary),
			State:   e.State,
			Secret:  e.Secret,
		})
	}
	r.Result = reply.ResultOf(result)
	if len(entries) > 0 {
		r.Next = []string{reply.Text("`/log show entry:%d` shows one in full.", entries[0].Number)}
	}
	return r
}

func latestFirst(in engine.Input, log *store.Campaign, entries []store.Entry) reply.Section {
	oldestFirst := slices.Clone(entries)
	slices.Reverse(oldestFirst)
	lines := slices.Concat(diaryOf(in, log, oldestFirst)...)
	slices.Reverse(lines)
	return reply.List("", lines[:min(len(lines), mostLines)]...)
}

func showOne(in engine.Input, log *store.Campaign, number int) (reply.Reply, error) {
	entry, err := read(in, log, number)
	if err != nil {
		return reply.Reply{}, err
	}
	r, err := engine.Recall(log, entry)
	showsHidden := len(r.ForGM) > 0 && in.Asker.GM
	r.Private = entry.Secret || showsHidden
	r.Buttons = engine.Unspent(log, number, r.Buttons)
	if engine.Private.On(in.Typed) {
		r.Private = true
		r.Sections = r.InFull()
		r.Buttons = nil
	}
	made := time.Unix(entry.Made, 0).UTC().Format("2 Jan 2006 15:04 UTC")
	r.Notes = append(r.Notes, fmt.Sprintf("%s's /%s, %s", reply.Person(entry.Person), entry.Command, made))
	return r, err
}
