package campaign

import (
	"bytes"
	"errors"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs"
)

var (
	rulesFile  = call.NewText(call.Option{Name: "file", Kind: call.File, Help: "A YAML file of house rules, in place of any before it"})
	resetRules = call.NewFlag(call.Option{Name: "reset", Help: "Drop this campaign's house rules"})

	rulesCommand = &call.Command{
		Name: "campaign rules", Summary: "Get the rules as a file to edit, or upload your house rules", Access: call.GM,
		Options: []call.Declared{rulesFile, resetRules}, Attaches: true, Lane: call.Calculations, Runs: houseRules,
	}
)

func houseRules(c *call.Call) (r reply.Reply, err error) {
	switch {
	case rulesFile.Typed(c) && resetRules.On(c):
		return r, reply.Refuse("Give either `file` or `reset`. A file replaces the old house rules anyway.")
	case resetRules.On(c):
		return c.Update(adopt(c.HostBook(), nil))
	case !rulesFile.Typed(c):
		return c.View(handOut)
	}
	file, err := c.OpenFile(rulesFile, configs.LargestRulesFile, "A rules file can be at most 256 KiB. Keep only the lines that you changed.")
	if err != nil {
		return r, err
	}
	defer file.Close()
	book, err := c.HostBook().With(file)
	if mistakes, is := errors.AsType[configs.Mistakes](err); is {
		refusal := reply.Refuse("That file has %s, so none of it is used. Put %s right and send it again.", prose.Count(len(mistakes), "mistake"), prose.If(len(mistakes) == 1, "it", "them"))
		refusal.Details = strings.Split(mistakes.Error(), "\n")
		return r, refusal
	} else if err != nil {
		return r, reply.Refuse("That file could not be read. Send it again.")
	}
	var kept []byte
	if len(book.ChangesFrom(c.HostBook())) > 0 {
		kept = book.FileOver(c.HostBook())
		if len(kept) > configs.LargestRulesFile {
			return r, reply.Refuse("Written out in full, those house rules pass 256 KiB. Use fewer additions.")
		}
	}
	return c.Update(adopt(book, kept))
}

func adopt(book *configs.Book, file []byte) call.Handler {
	return func(c *call.Call) (reply.Reply, error) {
		rulesFile.Value(c)
		resetRules.Value(c)
		c.SetHouseRules(file, book)
		changes := book.ChangesFrom(c.Book)
		r := reply.Reply{Outcome: "House rules: " + prose.Count(len(changes), "change"), Result: reply.ResultOf(struct {
			Changes int `json:"changes"`
		}{len(changes)})}
		if len(changes) == 0 {
			r.Outcome = "The rules are as they were"
		} else {
			r.Sections = []reply.Section{listChanges("", changes)}
		}
		return r, nil
	}
}

func listChanges(title string, changes []configs.Change) reply.Section {
	var lines []string
	for _, change := range changes {
		lines = append(lines, change.String())
	}
	return reply.List(title, prose.AndMore(lines, 200, len(lines))...)
}

func handOut(c *call.Call) (reply.Reply, error) {
	text := c.Book.File()
	return reply.Reply{
		Outcome: "The rules in force, ready to edit",
		Next:    []string{reply.Text("Change what you like, then send it back as the `file` of `/campaign rules`.")},
		File:    &reply.File{Name: "huntbot-rules.yaml", Size: int64(len(text)), Content: bytes.NewReader(text)},
	}, nil
}
