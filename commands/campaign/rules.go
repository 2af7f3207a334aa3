package campaign

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/tell"
	"huntbot/configs"
	"huntbot/store"
)

var (
	rulesFile = engine.NewText(engine.Option{
		Name: "file",
		Kind: engine.File,
		Help: "A YAML file of house rules, in place of any before it",
	})
	resetRules = engine.NewFlag(engine.Option{Name: "reset", Help: "Drop this campaign's house rules"})

	rulesCommand = &engine.Command{
		Name:              "campaign rules",
		Summary:           "Get the rules as a file to edit, or upload your house rules",
		Access:            engine.GM,
		Options:           []engine.Declared{rulesFile, resetRules},
		Attaches:          true,
		IgnoresHouseRules: true,
		Lane:              engine.LongJobs,
		Runs:              houseRules,
	}
)

func houseRules(ctx context.Context, job engine.Job) (reply.Reply, error) {
	switch {
	case rulesFile.In(job.Typed) && resetRules.On(job.Typed):
		return reply.Reply{}, reply.Refuse("Give either `file` or `reset`. A file replaces the old house rules anyway.")
	case resetRules.On(job.Typed):
		return job.Change(adopt(job.HostBook, nil))
	case !rulesFile.In(job.Typed):
		return handOut(ctx, job)
	}
	text, err := fetchRules(job)
	if err != nil {
		return reply.Reply{}, err
	}
	var book *configs.Book
	var kept []byte
	err = job.OnRulesFile(ctx, len(text), func() (err error) {
		book, kept, err = job.HostBook.Adopt(bytes.NewReader(text))
		return err
	})
	if mistakes, is := errors.AsType[configs.Mistakes](err); is {
		err = listing(mistakes, reply.Refuse("That file has %s, so none of it is used. Put %s right and send it again.",
			prose.Count(len(mistakes), "mistake"), prose.If(len(mistakes) == 1, "it", "them")))
	}
	if err != nil {
		return reply.Reply{}, err
	}
	job.CacheRules(string(kept), book)
	return job.Change(adopt(book, kept))
}

// fetchRules downloads the whole file first, so that a slow download holds nobody else's turn.
func fetchRules(job engine.Job) ([]byte, error) {
	const tooLarge = "A rules file can be at most 256 KiB. Keep only the lines that you changed."
	file, err := job.Open(rulesFile, configs.LargestRulesFile, tooLarge)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(file)
	if err != nil {
		return nil, reply.Refuse("That file could not be read. Send it again.")
	}
	return text, nil
}

func listing(mistakes configs.Mistakes, refusal *reply.Refusal) *reply.Refusal {
	refusal.Details = strings.Split(mistakes.Error(), "\n")
	return refusal
}

// campaignRules are a campaign's rules as a transaction found them.
type campaignRules struct {
	kept   string
	book   *configs.Book
	misfit error
}

func rulesInForce(job engine.Job) (found campaignRules, err error) {
	_, err = job.Read(func(in engine.Input, campaign *store.Campaign) (reply.Reply, error) {
		found = campaignRules{kept: saved.HouseRules(campaign), book: in.Book, misfit: in.Misfit}
		return reply.Reply{}, nil
	})
	return found, err
}

type rulesResult struct {
	Changes int `json:"changes"`
}

func adopt(book *configs.Book, kept []byte) engine.CampaignHandler {
	return func(in engine.Input, campaign *store.Campaign) (reply.Reply, error) {
		saved.SetHouseRules(campaign, string(kept))
		changes := book.ChangesFrom(in.Book)
		r := reply.Reply{Outcome: "House rules: " + prose.Count(len(changes), "change"), Result: reply.ResultOf(rulesResult{len(changes)})}
		switch {
		case len(changes) > 0:
			r.Sections = []reply.Section{listChanges("", changes, configs.Change.String)}
		case in.Misfit != nil:
			r.Outcome = "The house rules that did not fit are gone"
		default:
			r.Outcome = "The rules are as they were"
		}
		return r, nil
	}
}

func listChanges(title string, changes []configs.Change, say func(configs.Change) string) reply.Section {
	const shown = 200
	var lines []string
	for _, change := range changes[:min(shown, len(changes))] {
		lines = append(lines, say(change))
	}
	return reply.List(title, prose.AndMore(lines, shown, len(changes))...)
}

func handOut(ctx context.Context, job engine.Job) (reply.Reply, error) {
	rules, err := rulesInForce(job)
	if err != nil {
		return reply.Reply{}, err
	}
	r := reply.Reply{Next: []string{reply.Text("Change what you like, then send it back as the `file` of `/campaign rules`.")}}
	var text []byte
	if misfit, is := errors.AsType[*reply.Refusal](rules.misfit); is {
		r.Outcome = "Your house rules, which no longer fit the host's"
		r.Sections = []reply.Section{reply.List("", misfit.Details...)}
		text = []byte(rules.kept)
	} else {
		r.Outcome = "The rules in force, ready to edit"
		err = job.OnRulesFile(ctx, len(rules.kept), func() error {
			text = rules.book.File()
			return nil
		})
	}
	r.File = &reply.File{Name: "huntbot-rules.yaml", Size: int64(len(text)), Content: bytes.NewReader(text)}
	return job.Read(func(engine.Input, *store.Campaign) (reply.Reply, error) { return tell.LeadWithNextStep(r), err })
}
