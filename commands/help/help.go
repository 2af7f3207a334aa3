// Package help is /help. Its topics are also the source of docs/rules.md.
package help

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"huntbot/commands/engine"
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
func Command() *engine.Command {
	option := engine.NewText(engine.Option{Name: "topic", Help: "What to read about; leave it out for what you can do next"})
	pages := map[string]Topic{}
	for _, topic := range Topics() {
		option.Choices = append(option.Choices, topic.Name)
		pages[topic.Name] = topic
	}
	contents := "Topics: " + strings.Join(option.Choices, ", ")
	return &engine.Command{
		Name:              "help",
		Summary:           "See what you can do next, or read any rule",
		Options:           []engine.Declared{option},
		MayBePrivate:      true,
		IgnoresHouseRules: true,
		Reads: func(in engine.Input) (reply.Reply, error) {
			if !option.In(in.Typed) {
				return opening(in), nil
			}
			r := pages[option.Value(in.Typed)].reply(len(in.Book.House) > 0)
			r.Notes = []string{contents}
			return r, nil
		},
	}
}

func (t Topic) reply(hasHouseRules bool) reply.Reply {
	r := reply.Reply{Private: true, Sections: []reply.Section{{}}}
	for line := range strings.Lines(t.Text) {
		line = strings.TrimSpace(line)
		last := &r.Sections[len(r.Sections)-1]
		mark, text, _ := strings.Cut(line, " ")
		switch mark {
		case "":
		case "#":
			r.Outcome = text
		case "##":
			r.Sections = append(r.Sections, reply.Section{Title: text})
		case "-":
			last.Lines = append(last.Lines, bullet(text))
		default:
			last.Lines = append(last.Lines, reply.Line{Text: reply.Marked(line)})
		}
	}
	if hasHouseRules {
		r.Next = []string{reply.Marked("These are the printed numbers. `/campaign show` lists your house rules.")}
	}
	return r
}
