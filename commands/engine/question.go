package engine

import (
	"encoding/json"
	"maps"

	"huntbot/commands/reply"
)

// A Question is asked before something that cannot be undone. Its button repeats Command with Options, confirmed.
type Question struct {
	Text, Warning  string
	Label, Command string
	Options        map[string]string
}

// Reply asks the question.
func (q Question) Reply() reply.Reply {
	confirmed := map[string]string{Confirm.Name: Yes}
	maps.Copy(confirmed, q.Options)
	button := reply.Button{
		Label:   q.Label,
		Command: q.Command,
		Options: confirmed,
		Group:   "confirm",
		For:     reply.Maker,
		Style:   reply.Destructive,
	}
	return reply.Reply{
		Outcome: q.Text,
		Tone:    reply.Danger,
		Next:    []string{q.Warning, "Nothing has changed yet."},
		Buttons: []reply.Button{button},
		Result:  json.RawMessage(`{"confirmed":false}`),
		Private: true,
		Logging: reply.Unlogged,
	}
}
