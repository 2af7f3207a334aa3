// Package help is /help. Its topics are also the source of docs/rules.md.
package help

import (
	"strings"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
)

const (
	commandName = "help"
	topicOption = "topic"
)

var rulings = engine.NewFlag(engine.Option{Name: "rulings", Help: "Show only the topic's rulings and switches", Unlisted: true})

// Command declares /help.
func Command() *engine.Command {
	option := engine.NewText(engine.Option{Name: topicOption, Help: "What to read about; leave it out for what you can do next"})
	pages := map[string]Topic{}
	for _, topic := range Topics() {
		option.Choices = append(option.Choices, topic.Name)
		pages[topic.Name] = topic
	}
	contents := "Topics: " + strings.Join(option.Choices, ", ")
	return &engine.Command{
		Name:              commandName,
		Summary:           "See what you can do next, or read any rule",
		Options:           []engine.Declared{option, rulings},
		MayBePrivate:      true,
		IgnoresHouseRules: true,
		Reads: func(in engine.Input) (reply.Reply, error) {
			if !option.In(in.Typed) {
				return opening(in), nil
			}
			r := pages[option.Value(in.Typed)].reply(in)
			if in.Asker.Host { // Discord lists them as the option is typed
				r.Notes = []string{contents}
			}
			return r, nil
		},
	}
}

func (t Topic) reply(in engine.Input) reply.Reply {
	r := reply.Reply{Outcome: t.Title, Private: true}
	switch {
	case t.Rulings == "":
		r.Sections = sectionsOf(t.HowToPlay)
	case rulings.On(in.Typed):
		r.Outcome += ": rulings"
		r.Sections = sectionsOf(t.Rulings)
	case in.Asker.Host: // a terminal has room for it all
		r.Sections = sectionsOf(t.HowToPlay + t.Rulings)
	default:
		r.Sections = sectionsOf(t.HowToPlay)
		options := map[string]string{topicOption: t.Name, rulings.Name: engine.Yes}
		r.Buttons = []reply.Button{{Label: "Rulings", Command: commandName, Options: options, Group: reply.LookGroup}}
	}
	if len(in.Book.House) > 0 {
		r.Next = []string{reply.Marked("Your house rules may differ: `/campaign show` lists them.")}
	}
	return r
}
