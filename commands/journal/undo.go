package journal

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

const undoName = "undo"

var (
	undoables = selection(store.Standing)
	toUndo    = undoables.option("Which entry; by default the latest")
	with      = engine.NewText(engine.Option{
		Name:     "with",
		Help:     "The later entries to undo as well, just as a refusal listed them",
		Max:      10 * mostUndone,
		Unlisted: true,
	})

	undoCommand = &engine.Command{
		Name:              undoName,
		Summary:           "Take back a roll or a change",
		Access:            engine.GM,
		Options:           []engine.Declared{toUndo, with},
		IgnoresHouseRules: true,
		Changes:           engine.OnCampaign(undo),
	}
)

type undoResult struct {
	Undone int `json:"undone"`
	// Also lists the later entries that went with it.
	Also []int `json:"also,omitempty"`
	// Waited marks an entry that had never counted.
	Waited bool `json:"waited,omitempty"`
}

func undo(in engine.Input, log *store.Campaign) (reply.Reply, error) {
	entry, err := undoables.pick(in, log, toUndo, "There is nothing to undo.")
	if err != nil {
		return reply.Reply{}, err
	}
	if err := cmp.Or(refuseIfAmended(log, entry, undoName), checkUndoable(in.Asker, entry)); err != nil {
		return reply.Reply{}, err
	}
	lead := fmt.Sprintf("Entry %d cannot be undone yet", entry.Number)
	later, complete := allInTheWayOf(log, in.Camp.Day(), entry, func(store.Entry) bool { return false })
	if complete {
		later, complete = withRollsOfUndoneDays(log, entry, later)
	}
	agreed := len(later) == 0 || with.Value(in.Typed) == numbersOf(later)
	if !complete || !agreed {
		return reply.Reply{}, refuseUndo(lead, entry, later, complete)
	}
	isLatest := !toUndo.In(in.Typed) || undoables.latest(in, 1)[0].Number == entry.Number
	all := append([]store.Entry{entry}, later...)
	for _, e := range slices.Backward(all) {
		if e.State == store.Amended || e.State == store.Superseded { // undoing its amendment has just brought it back
			restored, _ := log.Heading(e.Number)
			e.State = restored.State
		}
		if err := checkUndoable(in.Asker, e); err != nil {
			return reply.Reply{}, err
		}
		if err := log.Undo(e); err != nil {
			return reply.Reply{}, refuseIfBlocked(log, err, lead)
		}
		saved.FollowSheets(log, e)
	}
	twin, err := checkRoster(log, lead, all...)
	if err != nil {
		return reply.Reply{}, err
	}
	r := tellUndo(in.Asker, entry, later)
	if len(later) == 0 && len(entry.Effects.Replaces) > 0 {
		r.Scene = append(r.Scene, tellBroughtBack(log, entry))
	}
	switch {
	case twin == "":
	case isLatest: // refusing this would leave the entries before it out of reach
		r.Next = []string{reply.Text("Two hunters are now called %s. `/undo` further, or `rename` one with `/hunter set`.", twin)}
	default:
		return reply.Reply{}, refuseTwin(lead, twin)
	}
	return r, nil
}

func tellUndo(asker *engine.Asker, entry store.Entry, later []store.Entry) reply.Reply {
	r := reply.Reply{
		Outcome: fmt.Sprintf("%s undoes entry %d", reply.Person(asker.Number), entry.Number),
		Tone:    reply.Quiet,
		Scene:   []string{"Taken back: " + entry.Summary},
		Logging: reply.Final,
	}
	if entry.Secret {
		r.Logging = reply.FinalSecret
	}
	result := undoResult{Undone: entry.Number, Waited: entry.State == store.Waiting}
	var lines []string
	for _, e := range later {
		if !e.Secret {
			result.Also = append(result.Also, e.Number)
			lines = append(lines, fmt.Sprintf("#%d %s", e.Number, e.Summary))
		}
	}
	if len(lines) > 0 {
		const shown = 10
		r.Outcome += " and " + prose.Count(len(lines), "later one")
		r.Sections = []reply.Section{reply.List("", prose.AndMore(lines, shown, len(lines))...)}
	}
	r.Result = reply.ResultOf(result)
	return r
}

// refuseUndo lists all that is in the way, and offers to undo it too.
func refuseUndo(lead string, entry store.Entry, later []store.Entry, complete bool) error {
	if !complete {
		return reply.Refuse("%s: over %d later entries depend on it. Undo the latest ones first, or set things right with a new command.",
			lead, mostUndone)
	}
	refusal := reply.Refuse("%s, because %s on it. Undo all takes back %s too.",
		lead, prose.If(len(later) == 1, "a later entry depends", "later entries depend"), prose.If(len(later) == 1, "that", "these"))
	options := map[string]string{toUndo.Name: strconv.Itoa(entry.Number), with.Name: numbersOf(later)}
	refusal.Buttons = []reply.Button{{Label: "Undo all", Command: undoName, Options: options, Group: "undo", Style: reply.Destructive}}
	return listing(refusal, later)
}

func numbersOf(entries []store.Entry) string {
	var numbers []string
	for _, e := range entries {
		numbers = append(numbers, strconv.Itoa(e.Number))
	}
	return strings.Join(numbers, ",")
}

func checkUndoable(asker *engine.Asker, entry store.Entry) error {
	switch {
	case entry.Dropped():
		return reply.Refuse("Entry %d is already %s. `/log show` lists the latest.", entry.Number, entry.State)
	case entry.State == store.Final:
		return reply.Refuse("Entry %d cannot be undone. To bring back what an undo took away, do it again; "+
			"a GM can retype a roll's `dice`.", entry.Number)
	case store.GMs.In(entry.Effects) && !asker.Manager:
		return reply.Refuse("Entry %d changed the GMs, so undoing it needs the Manage Server permission. Ask someone who has it.",
			entry.Number)
	}
	return nil
}
