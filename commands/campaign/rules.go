package campaign

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs"
)

var (
	rulesFile  = call.NewText(call.Option{Name: "file", Kind: call.File, Help: "A YAML file of house rules, in place of any before it"})
	resetRules = call.NewFlag(call.Option{Name: "reset", Help: "Drop this campaign's house rules"})

	rulesCommand = &call.Command{
		Name:     "campaign rules",
		Summary:  "Get the rules as a file to edit, or upload your house rules",
		Access:   call.GM,
		Options:  []call.Declared{rulesFile, resetRules},
		Attaches: true,
		Ruleless: true,
		Lane:     call.Calculations,
		Runs:     houseRules,
	}
)

func houseRules(_ context.Context, job call.Job) (reply.Reply, error) {
	switch {
	case rulesFile.In(job.Typed) && resetRules.On(job.Typed):
		return reply.Reply{}, reply.Refuse("Give either `file` or `reset`. A file replaces the old house rules anyway.")
	case resetRules.On(job.Typed):
		return job.Change(adopt(job.HostBook, nil))
	case !rulesFile.In(job.Typed):
		return job.Read(handOut)
	}
	file, err := job.Open(rulesFile, configs.LargestRulesFile, "A rules file can be at most 256 KiB. Keep only the lines that you changed.")
	if err != nil {
		return reply.Reply{}, err
	}
	defer file.Close()
	book, kept, err := job.HostBook.Adopt(file)
	if mistakes, is := errors.AsType[configs.Mistakes](err); is {
		refusal := reply.Refuse("That file has %s, so none of it is used. Put %s right and send it again.",
			prose.Count(len(mistakes), "mistake"), prose.If(len(mistakes) == 1, "it", "them"))
		refusal.Details = strings.Split(mistakes.Error(), "\n")
		return reply.Reply{}, refusal
	}
	if err != nil {
		return reply.Reply{}, reply.Refuse("That file could not be read. Send it again.")
	}
	return job.Change(adopt(book, kept))
}

type rulesResult struct {
	Changes int `json:"changes"`
}

func adopt(book *configs.Book, kept []byte) call.Handler {
	return func(in call.Input) (reply.Reply, error) {
		saved.SetHouseRules(in.Campaign, string(kept))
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

func handOut(in call.Input) (reply.Reply, error) {
	r := reply.Reply{Next: []string{reply.Text("Change what you like, then send it back as the `file` of `/campaign rules`.")}}
	var text []byte
	if misfit, is := errors.AsType[*reply.Refusal](in.Misfit); is {
		r.Outcome = "Your house rules, which no longer fit the host's"
		r.Sections = []reply.Section{reply.List("", misfit.Details...)}
		text = []byte(saved.HouseRules(in.Campaign))
	} else {
		r.Outcome = "The rules in force, ready to edit"
		text = in.Book.File()
	}
	r.File = &reply.File{Name: "huntbot-rules.yaml", Size: int64(len(text)), Content: bytes.NewReader(text)}
	return r, nil
}
