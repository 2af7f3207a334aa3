package terminal

import (
	"encoding/json"
	"io"
	"slices"

	"huntbot/commands/reply"
)

func (f *frontEnd) printJSON(out io.Writer, r reply.Reply) error {
	type next struct {
		Label   string `json:"label"`
		Command string `json:"command"`
	}
	object := struct {
		Outcome string          `json:"outcome"`
		Entry   int             `json:"entry,omitempty"`
		Dice    []reply.Die     `json:"dice"`
		Result  json.RawMessage `json:"result"`
		Notes   []string        `json:"notes,omitempty"`
		Next    []next          `json:"next,omitempty"`
	}{Outcome: plain(r.Headline()), Entry: r.Entry, Dice: r.Dice(), Result: r.Result}
	for _, note := range slices.Concat(r.Notes, r.Caption) {
		object.Notes = append(object.Notes, plain(note))
	}
	if r.Result == nil {
		object.Result = json.RawMessage("{}")
	}
	for _, button := range r.Buttons {
		object.Next = append(object.Next, next{plain(button.Label), f.commandLine(button)})
	}
	return json.NewEncoder(out).Encode(object)
}
