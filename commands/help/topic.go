package help

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"huntbot/commands/reply"
)

//go:embed topics/*.md
var files embed.FS

// A Topic is one file: a "# " title, a phone screen of how to play, and then after a "---" line any rulings and switches.
// Either part may have "## " headings and "- " bullets.
type Topic struct{ Name, Title, HowToPlay, Rulings string }

// Topics lists the topics in the order of their files' names, which run NN-topic.md.
func Topics() (topics []Topic) {
	names, _ := fs.Glob(files, "topics/*.md")
	for _, name := range names {
		var t Topic
		_, t.Name, _ = strings.Cut(strings.TrimSuffix(path.Base(name), ".md"), "-")
		file, _ := files.ReadFile(name)
		title, text, _ := strings.Cut(string(file), "\n")
		t.Title = strings.TrimPrefix(title, "# ")
		t.HowToPlay, t.Rulings, _ = strings.Cut(text, "\n---\n")
		topics = append(topics, t)
	}
	return topics
}

// sectionsOf reads a part of a topic.
func sectionsOf(text string) []reply.Section {
	sections := []reply.Section{{}}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		last := &sections[len(sections)-1]
		switch mark, rest, _ := strings.Cut(line, " "); mark {
		case "":
		case "##":
			sections = append(sections, reply.Section{Title: rest})
		case "-":
			last.Lines = append(last.Lines, bullet(reply.Marked(rest)))
		default:
			last.Lines = append(last.Lines, reply.Line{Text: reply.Marked(line)})
		}
	}
	return sections
}
