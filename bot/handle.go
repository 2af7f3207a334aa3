package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/render"
	"huntbot/commands/call"
	"huntbot/commands/reply"
)

// What became of an interaction, for the log and the metrics.
const (
	answered    = "ok"
	refused     = "refused"
	failed      = "error"
	overloaded  = "overloaded"
	duplicate   = "duplicate"
	undelivered = "undelivered"
)

// A report is one interaction's line in the log.
type report struct {
	outcome  string
	entry    int
	deferred bool
	err      error
}

func (b *Bot) receive(i *interaction) {
	if i.ID == "" || i.Token == "" {
		b.Log.Warn().Msg("ignored an interaction that could not be read")
		return
	}
	switch b.door.admit(i) {
	case seenBefore:
		b.record(i, report{outcome: duplicate})
	case dropped:
		b.record(i, report{outcome: overloaded, err: errors.New("too many to answer at all")})
	case admitted:
		defer b.door.leave(i)
		b.record(i, b.handle(i))
	}
}

func (b *Bot) handle(i *interaction) (done report) {
	if i.unreadable != nil {
		return report{outcome: failed, err: errors.Join(i.unreadable, b.expect(i, true).send(apology(i.unreadable)))}
	}
	request := b.request(i)
	if i.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return b.suggest(i, request)
	}
	answer := b.expect(i, b.engine.Discreet(request))
	defer func() {
		if panicked := recover(); panicked != nil {
			done = report{outcome: failed, err: fmt.Errorf("panic: %v\n%s", panicked, debug.Stack())}
			done.err = errors.Join(done.err, answer.send(apology(done.err)))
		}
		done.deferred = answer.deferred
	}()
	r, err := b.engine.Run(context.Background(), request)
	if r.File != nil && r.File.Discard != nil {
		defer r.File.Discard()
	}
	var message *render.Message
	switch refusal, isRefusal := errors.AsType[*reply.Refusal](err); {
	case errors.Is(err, call.ErrRepeated):
		answer.settle()
		return report{outcome: duplicate}
	case isRefusal:
		done.outcome, message, r.Retires = refused, render.Refusal(refusal.Reason, refusal.Details...), refusal.Retires
	case err != nil:
		done.outcome, done.err, message, r.Retires = failed, err, apology(err), ""
	default:
		done.outcome, done.entry, message = answered, r.Entry, render.Reply(r)
	}
	if err := answer.send(message); err != nil {
		done.outcome, done.err = undelivered, errors.Join(done.err, err)
	} else if r.Retires != "" {
		answer.retire(r.Retires)
	}
	return done
}

func apology(err error) *render.Message {
	const advice = " A command is saved whole or not at all, so check `/log show`, and try again if it is not there."
	if call.Unavailable(err) {
		return render.Refusal(reply.Marked("huntbot could not reach its database." + advice + " If this goes on, tell the bot's host."))
	}
	return render.Refusal(reply.Marked("Something went wrong inside huntbot." + advice + " The bot's host can see the cause in its log."))
}

// suggest answers autocomplete, which cannot be deferred: if the store is slow, it offers nothing.
func (b *Bot) suggest(i *interaction, request call.Request) report {
	_, options := i.command()
	var focused option
	if at := slices.IndexFunc(options, func(o option) bool { return o.Focused }); at >= 0 {
		focused = options[at]
	}
	ctx, cancel := context.WithTimeout(context.Background(), b.Deadline/2)
	defer cancel()
	done := report{outcome: answered}
	suggestions, err := b.engine.Suggest(ctx, request, focused.Name)
	if err != nil {
		done = report{outcome: failed, err: err}
	}
	choices := render.Suggestions(suggestions, focused.Type == discordgo.ApplicationCommandOptionInteger)
	if err := b.callBack(i, discordgo.InteractionApplicationCommandAutocompleteResult, choices, nil); err != nil {
		done = report{outcome: undelivered, err: err}
	}
	return done
}

// turnAway answers those whom the door has refused.
func (b *Bot) turnAway(finished <-chan struct{}) {
	for {
		select {
		case <-finished:
			return
		case i := <-b.door.refused:
			var err error
			if i.Type == discordgo.InteractionApplicationCommandAutocomplete {
				err = b.callBack(i, discordgo.InteractionApplicationCommandAutocompleteResult, render.Suggestions(nil, false), nil)
			} else {
				sorry := render.Refusal("That is more commands than huntbot can take at once, so this one was not rolled. Please try again in ten seconds.")
				err = b.callBack(i, discordgo.InteractionResponseChannelMessageWithSource, sorry, nil)
			}
			b.record(i, report{outcome: overloaded, err: err})
			b.door.turnedAway()
		}
	}
}

var kinds = map[discordgo.InteractionType]string{
	discordgo.InteractionApplicationCommand: "command", discordgo.InteractionMessageComponent: "button", discordgo.InteractionApplicationCommandAutocomplete: "autocomplete",
}

// record logs and counts an interaction. It names no user, and nothing that was typed.
func (b *Bot) record(i *interaction, done report) {
	took, kind := time.Since(i.received), kinds[i.Type]
	command, _ := i.command()
	if !b.engine.Knows(command) {
		command = ""
	}
	b.metrics.observe(kind, command, done.outcome, took)
	line := b.Log.Info()
	if done.err != nil {
		line.Discard()
		line = b.Log.Error().Str("error", strings.ReplaceAll(done.err.Error(), i.Token, "[token]"))
	}
	if done.entry > 0 {
		line.Int("entry", done.entry)
	}
	line.Str("id", i.ID).Str("server", i.GuildID).Str("kind", kind).Str("command", command).Str("outcome", done.outcome).
		Bool("deferred", done.deferred).Float64("ms", float64(took.Microseconds())/1000).Msg("interaction")
}
