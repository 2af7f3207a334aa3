package bot

import (
	"context"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"huntbot/bot/render"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
)

// openForm answers with a form, which cannot be deferred. If the store is slow it says so: an empty form would pass for an empty sheet.
func (b *Bot) openForm(w *replyWriter, request *engine.Request) result {
	i := w.interaction
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	gaveUp := make(chan error, 1)
	timer := time.AfterFunc(max(b.timeLeft(i), b.Deadline/10), func() { // one that comes late is still worth a try
		cancel()
		const reason = "huntbot could not fetch your sheet in time to open the form. Nothing has changed, so please try again."
		gaveUp <- b.respond(i, messageResponse(render.Refusal(reason)))
	})
	defer timer.Stop()
	form, err := b.engine.OpenForm(ctx, *request)
	if !timer.Stop() {
		return result{outcome: expired, err: <-gaveUp}
	}
	if err != nil {
		return w.sendError(ctx, err)
	}
	err = b.respond(i, formResponse(render.Form(form)))
	switch {
	case err == nil:
		return result{outcome: answered}
	case asAPIError(err).badMessage():
		refusal := reply.Refuse("Discord would not show the form. Type your values instead, like `/hunter set name:Brenna wis:14`.")
		_ = w.send(render.Refused(refusal, b.CommandID)) // the first error is the one to log
		return result{outcome: simplified, err: err}
	}
	return result{outcome: undelivered, err: err}
}

// A sentField is one field of a form that was sent, inside its label.
type sentField struct {
	Component struct {
		CustomID string   `json:"custom_id"`
		Value    string   `json:"value"`
		Values   []string `json:"values"`
	} `json:"component"`
}

// answers reads a form that was sent.
func (i *interaction) answers() map[string]reply.Answer {
	answers := map[string]reply.Answer{}
	for _, field := range i.Data.Components[:min(len(i.Data.Components), render.MaxFields)] {
		sent := field.Component
		name, was := render.ReadFieldID(sent.CustomID)
		answers[name] = reply.Answer{Was: was, Now: sent.Value + strings.Join(sent.Values, reply.Between)}
	}
	return answers
}

// ticks reads a menu's rows from its own message, as no id has room for them.
func (i *interaction) ticks() *engine.Ticks {
	var rows []struct {
		Components []struct {
			CustomID string `json:"custom_id"`
			Options  []struct {
				Value string `json:"value"`
			} `json:"options"`
		} `json:"components"`
	}
	_ = json.Unmarshal(i.Message.Components, &rows, jsontext.AllowInvalidUTF8(true)) // then it lists nobody, and changes nobody
	ticks := &engine.Ticks{Ticked: i.Data.Values}
	for _, row := range rows {
		for _, menu := range row.Components {
			if menu.CustomID != i.Data.CustomID {
				continue
			}
			for _, option := range menu.Options {
				ticks.Listed = append(ticks.Listed, option.Value)
			}
		}
	}
	return ticks
}
