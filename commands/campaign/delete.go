package campaign

import (
	"context"
	"fmt"
	"strconv"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

const deleteName = "campaign delete"

var (
	entriesSeen = call.NewInt(call.Option{
		Name:     "entries",
		Help:     "Ask again unless the log still has just this many entries",
		Max:      999_999_999,
		Unlisted: true,
	})

	deleteCommand = &call.Command{
		Name:     deleteName,
		Summary:  "Erase this campaign for good",
		Access:   call.GM,
		Options:  []call.Declared{call.Confirm, entriesSeen},
		Discreet: true,
		Ruleless: true,
		Frees:    true,
		Lane:     call.LongJobs,
		Runs:     func(ctx context.Context, job call.Job) (reply.Reply, error) { return changeAndSweep(ctx, job, erase) },
	}
)

func erase(in call.Input) (reply.Reply, error) {
	if !confirmed(in) {
		question := call.Question{Text: "Delete " + in.Campaign.Name + "?", Label: "Delete it", Command: deleteName}
		return askToErase(in, question, "This"), nil
	}
	in.Campaign.Delete()
	return reply.Reply{Outcome: "The campaign " + in.Campaign.Name + " is deleted", Logging: reply.Unlogged}, nil
}

func entriesIn(campaign *store.Campaign) int { return campaign.Next() - 1 }

// confirmed reports whether the asker has agreed to erase the campaign as it now is.
func confirmed(in call.Input) bool {
	entries := entriesIn(in.Campaign)
	return call.Confirm.On(in.Typed) && entriesSeen.Or(in.Typed, entries) == entries
}

// askToErase asks a question whose answer erases the campaign. what is the subject of its warning.
func askToErase(in call.Input, question call.Question, what string) reply.Reply {
	entries := entriesIn(in.Campaign)
	hunters := len(saved.Roster(in.Campaign))
	holdings := fmt.Sprintf("its %s, %s, larder and house rules", prose.Count(entries, "log entry"), prose.Count(hunters, "hunter"))
	question.Warning = reply.Text("%s erases %s, and cannot be undone. `/campaign export` keeps a copy.", what, holdings)
	if call.Confirm.On(in.Typed) {
		question.Warning = "More has been played since you were asked. " + question.Warning
	}
	if question.Options == nil {
		question.Options = map[string]string{}
	}
	question.Options[entriesSeen.Name] = strconv.Itoa(entries)
	return question.Reply()
}

// changeAndSweep erases whatever campaign a handler has taken out of use.
func changeAndSweep(ctx context.Context, job call.Job, handler call.Handler) (reply.Reply, error) {
	r, err := job.Change(handler)
	if err == nil && job.Store.Sweep(ctx, job.Server) != nil {
		r.Notes = append(r.Notes, "The old records are out of use, and will be erased within the hour.")
	}
	return r, err
}
