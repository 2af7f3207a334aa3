package journal

import (
	"errors"
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

var (
	undoables selection = func(e store.Entry) bool { return e.State == store.Applied || e.State == store.Waiting }
	toUndo              = undoables.option("Which entry; by default the latest")

	undoCommand = &call.Command{
		Name:     "undo",
		Summary:  "Take back a roll or a change",
		Access:   call.GM,
		Options:  []call.Declared{toUndo},
		Ruleless: true,
		Changes:  undo,
	}
)

type undoResult struct {
	Undone int `json:"undone"`
}

func undo(in call.Input) (reply.Reply, error) {
	entry, err := undoables.pick(in, toUndo, "There is nothing recent to undo.")
	if err == nil {
		err = checkUndoable(in.Asker, entry)
	}
	if err != nil {
		return reply.Reply{}, err
	}
	if later := inTheWayOf(in, entry); len(later) > 0 {
		err = &store.InTheWay{Entries: later}
	} else {
		err = in.Campaign.Undo(entry)
	}
	if err != nil {
		return reply.Reply{}, explain(in.Campaign, err, fmt.Sprintf("Entry %d cannot be undone yet", entry.Number))
	}
	if saved.Hunters.In(entry.Effects) && len(saved.Roster(in.Campaign)) > saved.MostHunters {
		return reply.Reply{}, reply.Refuse("That would bring back a hunter, and a campaign can save at most %d. Make room with `/hunter remove`.", saved.MostHunters)
	}
	r := reply.Reply{
		Outcome: fmt.Sprintf("%s undoes entry %d", reply.Person(in.Asker.Number), entry.Number),
		Tone:    reply.Quiet,
		Scene:   []string{"Taken back: " + entry.Summary},
		Result:  reply.ResultOf(undoResult{entry.Number}),
		Logging: reply.Final,
	}
	if entry.Secret {
		r.Logging = reply.FinalSecret
	}
	return r, nil
}

func checkUndoable(asker call.Asker, entry store.Entry) error {
	switch {
	case entry.State == store.Undone:
		return reply.Refuse("Entry %d is already undone. `/log show` lists the latest.", entry.Number)
	case entry.State == store.Final:
		return reply.Refuse("Entry %d cannot be undone. To bring back what an undo took away, do it again; a GM can retype a roll's `dice`.", entry.Number)
	case store.GMs.In(entry.Effects) && !asker.Manager:
		return reply.Refuse("Entry %d changed the GMs, so undoing it needs the Manage Server permission. Ask someone who has it.", entry.Number)
	}
	return nil
}

// inTheWayOf lists the later entries that depend on one, in order.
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
	slices.Sort(later)
	return slices.Compact(later)
}

// explain names the entries that stand in the way.
func explain(campaign *store.Campaign, err error, lead string) error {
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
