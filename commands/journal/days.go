package journal

import (
	"fmt"
	"slices"
	"strconv"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules"
	"huntbot/store"
)

var (
	onDay    = engine.NewInt(engine.Option{Name: "day", Help: "List what happened on this game day", Min: 1, Max: 999_999})
	sinceDay = engine.NewInt(engine.Option{
		Name: "since",
		Help: "Catch up: list all that has happened from this game day on",
		Min:  1,
		Max:  999_999,
	})
	after = engine.NewInt(engine.Option{Name: "after", Help: "List only the entries after this one", Max: 999_999_999, Unlisted: true})
)

// showDays lists the entries of some game days, oldest first, without those that were undone.
func showDays(in engine.Input, log *store.Campaign) (reply.Reply, error) {
	if onDay.In(in.Typed) && sinceDay.In(in.Typed) {
		return reply.Reply{}, reply.Refuse("Give either `day`, for one game day, or `since`, for all from that one on.")
	}
	first := sinceDay.Or(in.Typed, onDay.Or(in.Typed, 0))
	last := onDay.Or(in.Typed, rules.Endless)
	if today := in.Camp.Day(); first > today {
		return reply.Reply{}, reply.Refuse("It is only day %d. Ask for a day from 1 to %d.", today, today)
	}
	const mostEntries = 15
	entries := readDays(in, log, first, last, mostEntries+1)
	diary := diaryOf(in, log, entries)
	shown := min(mostEntries, len(entries))
	for shown > 1 && len(slices.Concat(diary[:shown]...)) > mostLines {
		shown--
	}
	more := len(entries) > shown
	entries = entries[:shown]

	r := list(in, entries)
	r.Outcome = fmt.Sprintf("The log from day %d on", first)
	if first == last {
		r.Outcome = fmt.Sprintf("The log of day %d", first)
	}
	if len(entries) == 0 {
		r.Outcome += " is empty"
	}
	r.Sections = byDay(entries, diary)
	if more {
		options := in.Typed.Again()
		options[after.Name] = strconv.Itoa(entries[shown-1].Number)
		if sinceDay.In(in.Typed) {
			options[sinceDay.Name] = strconv.Itoa(entries[shown-1].Day)
		}
		r.Buttons = []reply.Button{{Label: "More", Command: "log show", Options: options, Group: reply.TurnGroup}}
	}
	return tell.LeadWithNextStep(r), nil
}

func readDays(in engine.Input, log *store.Campaign, first, last, most int) []store.Entry {
	wanted := func(e store.Entry) bool {
		stands := !e.Dropped() && e.Command != undoName
		return stands && e.Number > after.Or(in.Typed, 0) && visible(in.Asker, e)
	}
	entries := log.OnDays(first, last, most, wanted)
	startsOnTheDay := len(entries) > 0 && entries[0].Day == first
	if startsOnTheDay || first == in.Camp.Day() {
		return entries
	}
	// Nothing was entered on that day, so an earlier entry passed it along with others.
	const longestRun = 365
	passedDays := func(e store.Entry) bool { return passesDays(e) && e.State == store.Applied && wanted(e) }
	earlier := log.OnDays(max(1, first-longestRun), first-1, longestRun, passedDays)
	return slices.Concat(earlier[max(0, len(earlier)-1):], entries)
}

// byDay puts the entries' lines under each game day, unless they all name their own.
func byDay(entries []store.Entry, diary [][]string) (sections []reply.Section) {
	for len(entries) > 0 {
		day := entries[0].Day
		end := slices.IndexFunc(entries, func(e store.Entry) bool { return e.Day != day })
		if end < 0 {
			end = len(entries)
		}
		title := "Day " + strconv.Itoa(day)
		if end == 1 && passesDays(entries[0]) {
			title = ""
		}
		sections = append(sections, reply.List(title, slices.Concat(diary[:end]...)...))
		entries = entries[end:]
		diary = diary[end:]
	}
	return sections
}

func passesDays(e store.Entry) bool { return e.Command == "day" || e.Command == "larder eat" }
