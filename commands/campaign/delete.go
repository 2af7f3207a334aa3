package campaign

import (
	"context"
	"fmt"
	"strconv"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/store"
)

const deleteName = "campaign delete"

var (
	entriesSeen = engine.NewInt(engine.Option{
		Name:     "entries",
		Help:     "Ask again unless the log still has just this many entries",
		Max:      999_999_999,
		Unlisted: true,
	})

	deleteCommand = &engine.Command{
		Name:              deleteName,
		Summary:           "Erase this campaign for good",
		Access:            engine.GM,
		Options:           []engine.Declared{engine.Confirm, entriesSeen},
		MayBePrivate:      true,
		IgnoresHouseRules: true,
		AllowedOverQuota:  true,
		Lane:              engine.LongJobs,
		Runs: func(ctx context.Context, job engine.Job) (reply.Reply, error) {
			return changeAndSweep(ctx, job, erase)
		},
	}
)

func erase(in engine.Input, campaign *store.Campaign) (reply.Reply, error) {
	if !confirmed(in) {
		question := engine.Question{Text: "Delete " + campaign.Name + "?", Label: "Delete it", Command: deleteName}
		return askToErase(in, question, "This"), nil
	}
	campaign.Delete()
	return reply.Reply{Outcome: "The campaign " + campaign.Name + " is deleted", Logging: reply.Unlogged}, nil
}

func entriesIn(in engine.Input) int { return in.Camp.Entry - 1 }

// confirmed reports whether the asker has agreed to erase the campaign as it now is.
func confirmed(in engine.Input) bool {
	entries := entriesIn(in)
	return engine.Confirm.On(in.Typed) && entriesSeen.Or(in.Typed, entries) == entries
}

// askToErase asks a question whose answer erases the campaign. what is the subject of its warning.
func askToErase(in engine.Input, question engine.Question, what string) reply.Reply {
	entries := entriesIn(in)
	hunters := len(in.Camp.Roster.All())
	holdings := fmt.Sprintf("its %s, %s, larder and house rules", prose.Count(entries, "log entry"), prose.Count(hunters, "hunter"))
	question.Warning = reply.Text("%s erases %s, and cannot be undone. `/campaign export` keeps a copy.", what, holdings)
	if engine.Confirm.On(in.Typed) {
		question.Warning = "More has been played since you were asked. " + question.Warning
	}
	if question.Options == nil {
		question.Options = map[string]string{}
	}
	question.Options[entriesSeen.Name] = strconv.Itoa(entries)
	return question.Reply()
}

// changeAndSweep erases whatever campaign a handler has taken out of use.
func changeAndSweep(ctx context.Context, job engine.Job, handler engine.CampaignHandler) (reply.Reply, error) {
	r, err := job.Change(handler)
	if err == nil && job.Store.Sweep(ctx, job.Server) != nil {
		r.Notes = append(r.Notes, "The old records are out of use, and will be erased within the hour.")
	}
	return r, err
}
