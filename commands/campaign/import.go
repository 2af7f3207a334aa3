package campaign

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"huntbot/commands/campaign/imported"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/store"
)

const importName = "campaign import"

var (
	campaignFile = engine.NewText(engine.Option{Name: "file", Kind: engine.File, Help: "A file from /campaign export"})
	staged       = engine.NewText(engine.Option{
		Name:     "staged",
		Help:     "An import that was read earlier and waits to be confirmed",
		Unlisted: true,
	})

	importCommand = &engine.Command{
		Name:              importName,
		Summary:           "Replace this campaign with an exported one",
		Access:            engine.GM,
		Options:           []engine.Declared{campaignFile, staged, engine.Confirm, entriesSeen},
		MayBePrivate:      true,
		IgnoresHouseRules: true,
		AllowedOverQuota:  true, // the file has been held to the quota as it was read
		Lane:              engine.LongJobs,
		Runs:              importFile,
	}
)

func importFile(ctx context.Context, job engine.Job) (r reply.Reply, err error) {
	id, _ := strconv.ParseInt(staged.Value(job.Typed), 36, 64)
	if id == 0 {
		id, err = stage(ctx, job)
		if err != nil {
			return r, err
		}
	}
	return changeAndSweep(ctx, job, func(in engine.Input, old *store.Campaign) (reply.Reply, error) { return replace(in, old, id) })
}

func replace(in engine.Input, campaign *store.Campaign, id int64) (reply.Reply, error) {
	if !campaign.Empty() && !confirmed(in) {
		question := engine.Question{
			Text:    "Replace " + campaign.Name + " with that file?",
			Label:   "Replace it",
			Command: importName,
			Options: map[string]string{staged.Name: strconv.FormatInt(id, 36)},
		}
		return askToErase(in, question, "The file is sound. Importing it"), nil
	}
	entries, waiting := campaign.Replace(id)
	if !waiting {
		return reply.Reply{}, reply.Refuse("That import is no longer waiting: it was used, it is over two weeks old, " +
			"or another came after it. Send the file again.")
	}
	outcome := fmt.Sprintf("%s is imported, with %s", campaign.Name, prose.Count(entries, "log entry"))
	return reply.Reply{Outcome: outcome, Tone: reply.Good, Logging: reply.Unlogged}, nil
}

func stage(ctx context.Context, job engine.Job) (int64, error) {
	if !campaignFile.In(job.Typed) {
		return 0, reply.Refuse("Give the `file` that `/campaign export` made.")
	}
	file, err := job.Open(campaignFile, limit(job.Host, mostPacked), tooLarge)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	how := imported.Into(job.Server)
	how.MostUnpacked = mostUnpacked
	if job.Host {
		how = imported.ByHost(job.Server)
	}
	id, err := job.Store.Stage(ctx, file, how)
	damaged, isDamaged := errors.AsType[*store.Damaged](err)
	switch {
	case errors.Is(err, store.ErrTooLarge):
		return 0, reply.Refuse(tooLarge)
	case isDamaged && errors.Is(err, store.ErrOversized) && !job.Host:
		return 0, reply.Refuse("That file cannot be imported on Discord (%v), and nothing was changed. "+
			"Ask the bot's host to do it in their terminal, which takes more.", damaged)
	case errors.Is(err, store.ErrNotAnExport):
		return 0, reply.Refuse("That is not a campaign file. Send the .jsonl.gz from `/campaign export`.")
	case errors.Is(err, store.ErrNewerExport):
		return 0, reply.Refuse("That file is from a newer huntbot. Ask the bot's host to upgrade.")
	case isDamaged:
		problem := words.Cut(words.Clean(damaged.Error()), 150)
		return 0, reply.Refuse("That file is damaged (%s), and nothing was changed. Export it again.", problem)
	}
	return id, err
}
