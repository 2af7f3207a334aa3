// Package help is /help. Its topics are also the source of docs/rules.md.
package help

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/reply"
)

//go:embed topics/*.md
var files embed.FS

// A Topic is one page: a "# " title, then lines of text under "## " headings.
type Topic struct{ Name, Text string }

// Topics lists the pages in the order of their files' names, which run NN-topic.md.
func Topics() (topics []Topic) {
	names, _ := fs.Glob(files, "topics/*.md")
	for _, name := range names {
		text, _ := files.ReadFile(name)
		_, topic, _ := strings.Cut(strings.TrimSuffix(path.Base(name), ".md"), "-")
		topics = append(topics, Topic{topic, string(text)})
	}
	return topics
}

// Command declares /help.
func Command() *call.Command {
	topics := Topics()
	option := call.NewText(call.Option{Name: "topic", Help: "What to read about"})
	pages := map[string]Topic{"": topics[0]}
	for _, topic := range topics {
		option.Choices, pages[topic.Name] = append(option.Choices, topic.Name), topic
	}
	return &call.Command{
		Name: "help", Summary: "How to play, and each rule with its rulings", Options: []call.Declared{option}, Discreet: true,
		Ruleless: true,
		Reads: func(in call.Input) (reply.Reply, error) {
			r := pages[option.Value(in.Typed)].reply()
			r.Notes = []string{"Topics: " + strings.Join(option.Choices, ", "), reply.Text("These are the printed numbers. `/campaign show` lists any house rules.")}
			return r, nil
		},
	}
}

func (t Topic) reply() reply.Reply {
	r := reply.Reply{Private: true, Sections: []reply.Section{{}}}
	for line := range strings.Lines(t.Text) {
		line = strings.TrimSpace(line)
		last := &r.Sections[len(r.Sections)-1]
		if title, is := strings.CutPrefix(line, "# "); is {
			r.Outcome = title
		} else if title, is := strings.CutPrefix(line, "## "); is {
			r.Sections = append(r.Sections, reply.Section{Title: title})
		} else if item, is := strings.CutPrefix(line, "- "); is {
			last.Lines = append(last.Lines, reply.Line{Text: "• " + reply.Marked(item)})
		} else if line != "" {
			last.Lines = append(last.Lines, reply.Line{Text: reply.Marked(line)})
		}
	}
	return r
}
