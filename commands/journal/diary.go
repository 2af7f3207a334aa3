package journal

import (
	"slices"

	"huntbot/commands/engine"
	"huntbot/store"
)

// mostLines of the log fit on a phone.
const mostLines = 18

// diaryOf gives the lines of entries that are in order: a heading each, or for a run of days, a line for each day.
func diaryOf(in engine.Input, log *store.Campaign, entries []store.Entry) (lines [][]string) {
	for i, e := range entries {
		nextDay := in.Camp.Day()
		if at := slices.IndexFunc(entries[i:], func(later store.Entry) bool { return later.Day > e.Day }); at >= 0 {
			nextDay = entries[i+at].Day
		}
		isARun := e.Command == "day" && e.State == store.Applied && nextDay > e.Day+1
		lines = append(lines, []string{heading(e)})
		if !isARun {
			continue
		}
		if days := daysOfARun(log, e); len(days) > 0 {
			lines[i] = days
		}
	}
	return lines
}

func daysOfARun(log *store.Campaign, e store.Entry) (lines []string) {
	var told struct {
		Diary []string `json:"diary"`
	}
	whole, _ := log.Entry(e.Number)
	if whole.ReadReply(&told) != nil {
		return nil
	}
	for _, day := range told.Diary {
		e.Summary = day
		lines = append(lines, heading(e))
	}
	return lines
}
