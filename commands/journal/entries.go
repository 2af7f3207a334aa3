// Package journal is /log, /undo and /amend.
package journal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/store"
)

// Commands are the /log commands, /undo and /amend.
var Commands = []*engine.Command{showCommand, tallyCommand, revealCommand, confirmCommand, rejectCommand, undoCommand, amendCommand}

// A selection is the entries that a command can act on.
type selection store.Selection

func visible(asker *engine.Asker, e store.Entry) bool { return !e.Secret || asker.GM }

// latest lists the latest entries of the selection. A player can only ever list them all, and sees no secret.
func (s selection) latest(in engine.Input, most int) []store.Entry {
	if !in.Asker.GM {
		return in.Saved.Latest(store.Public, most)
	}
	return in.Saved.Latest(store.Selection(s), most)
}

func (s selection) option(help string) engine.Int {
	return engine.NewInt(engine.Option{Name: "entry", Help: help, Min: 1, Max: 999_999_999, Suggest: s.suggest})
}

func (s selection) suggest(in engine.Input, typed string) []engine.Suggestion {
	return s.suggestAmong(in, typed, s.latest(in, engine.Searched(typed)))
}

// suggestAmong offers the entries that mention what was typed, and any of the selection that has that number.
func (s selection) suggestAmong(in engine.Input, typed string, entries []store.Entry) (suggestions []engine.Suggestion) {
	typed = words.Fold(strings.TrimPrefix(typed, "#"))
	if number, err := strconv.Atoi(typed); err == nil && number > 0 {
		if exact, found := in.Saved.Heading(number); found && s.Matches(exact) && visible(in.Asker, exact) {
			entries = slices.DeleteFunc(entries, func(e store.Entry) bool { return e.Number == number })
			entries = slices.Insert(entries, 0, exact)
		}
	}
	for _, e := range entries {
		if typed == "" || strings.Contains(words.Fold(in.WithNames(heading(e))), typed) {
			suggestions = append(suggestions, engine.Suggestion{Label: heading(e), Value: strconv.Itoa(e.Number)})
		}
	}
	return suggestions
}

// pick reads the entry that was typed, or else the latest of the selection.
func (s selection) pick(in engine.Input, log *store.Campaign, which engine.Int, none string) (store.Entry, error) {
	if which.In(in.Typed) {
		return read(in, log, which.Or(in.Typed, 0))
	}
	latest := s.latest(in, 1)
	if len(latest) == 0 {
		return store.Entry{}, reply.Refuse("%s `/log show` lists the latest entries.", none)
	}
	return read(in, log, latest[0].Number)
}

// read finds a whole entry. A secret one is not there at all for a player.
func read(in engine.Input, log *store.Campaign, number int) (store.Entry, error) {
	entry, found := log.Entry(number)
	if !found || !visible(in.Asker, entry) {
		return store.Entry{}, reply.Refuse("There is no entry %d. `/log show` lists the latest.", number)
	}
	return entry, nil
}

func heading(e store.Entry) string {
	var marks []string
	if e.Secret {
		marks = append(marks, "secret")
	} else if e.State == store.Waiting {
		marks = append(marks, "waiting for a GM")
	}
	if e.Dropped() {
		marks = append(marks, e.State.String())
	}
	if len(marks) == 0 {
		return fmt.Sprintf("#%d %s", e.Number, e.Summary)
	}
	return fmt.Sprintf("#%d %s (%s)", e.Number, e.Summary, strings.Join(marks, ", "))
}
