package engine

import (
	"context"
	"errors"
	"strings"

	"huntbot/commands/reply"
	"huntbot/configs/words"
)

// A Form is another way to give a command its values. It opens when the command is sent with none.
type Form struct {
	// Open only reads. Its draft has answers if the form is being tried again.
	Open func(Input, reply.Draft) (reply.Form, error)
	// Send is as [Command.Changes]. All of its draft is a stranger's input.
	Send func(Input, reply.Draft) (reply.Reply, error)
}

// LongestAnswer is the most characters that a field of a form can hold.
const LongestAnswer = 4000

// OpensForm reports, without waiting for the store, whether a request is for [Engine.OpenForm].
func (e *Engine) OpensForm(r Request) bool {
	switch {
	case r.Answers != nil || r.Ticks != nil:
		return false
	case r.Button == "":
		command := e.byName[r.Command]
		return len(r.Options) == 0 && command != nil && command.Form != nil
	case IsStanding(r.Button):
		return true
	}
	p, err := parsePress(r.Button)
	return err == nil && p.Group == reply.DraftGroup
}

// OpenForm fills in the form that a request asks for. It saves nothing, and so never waits for the server's lock.
func (e *Engine) OpenForm(ctx context.Context, request Request) (form reply.Form, err error) {
	c := &call{engine: e, request: request}
	switch {
	case request.Button == "":
		err = c.parse(request.Command, nil)
	case IsStanding(request.Button):
		err = c.parseStanding()
	default:
		c.press, err = parsePress(request.Button)
	}
	if err != nil {
		return form, err
	}
	err = c.view(ctx, func(in *Input) (err error) {
		if c.command.Form == nil {
			return errStaleButton()
		}
		draft := reply.Draft{About: c.standing.about}
		if c.press != nil {
			draft = c.press.Draft
		}
		form, err = c.command.Form.Open(*in, draft)
		form.ID = standing{campaign: idOnceUsed(in.campaign), command: c.command.Name, about: form.About}.id()
		return err
	})
	return form, err
}

// sendForm runs a form's answers. A refusal keeps them behind a button.
func (c *call) sendForm(ctx context.Context) error {
	draft := reply.Draft{About: c.standing.about, Answers: tidyAnswers(c.request.Answers)}
	return c.change(ctx, func(in Input) (reply.Reply, error) {
		r, err := c.command.Form.Send(in, draft)
		if refusal, is := errors.AsType[*reply.Refusal](err); is {
			again := reply.Button{Label: "Try again", Command: c.command.Name, Group: reply.DraftGroup, For: reply.Maker, Draft: draft}
			refusal.Buttons = append(refusal.Buttons, again)
		}
		if r.Card != nil {
			giveStandingIDs(in.campaign.ID, r.Card.Buttons)
		}
		return r, err
	})
}

// tidyAnswers cleans answers as an option's value is cleaned, but keeps their lines.
func tidyAnswers(answers map[string]reply.Answer) map[string]reply.Answer {
	tidy := func(text string) string {
		lines := strings.Split(words.Cut(text, LongestAnswer), "\n")
		for i, line := range lines {
			lines[i] = words.Clean(line)
		}
		return strings.TrimSpace(strings.Join(lines, "\n"))
	}
	tidied := map[string]reply.Answer{}
	for name, answer := range answers {
		tidied[name] = reply.Answer{Was: tidy(answer.Was), Now: tidy(answer.Now)}
	}
	return tidied
}
