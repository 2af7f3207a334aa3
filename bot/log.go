package bot

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/rs/zerolog"
)

// An outcome is what became of an interaction, for the log and the metrics.
type outcome string

const (
	answered    outcome = "ok"
	refused     outcome = "refused"
	failed      outcome = "error"
	overloaded  outcome = "overloaded"
	duplicate   outcome = "duplicate"
	expired     outcome = "expired"
	simplified  outcome = "simplified"
	undelivered outcome = "undelivered"
)

// A result is what the log says about one interaction.
type result struct {
	outcome  outcome
	entry    int
	deferred bool
	err      error
}

var kinds = map[discordgo.InteractionType]string{
	discordgo.InteractionApplicationCommand:             "command",
	discordgo.InteractionMessageComponent:               "button",
	discordgo.InteractionApplicationCommandAutocomplete: "autocomplete",
	discordgo.InteractionModalSubmit:                    "form",
}

// finish logs and counts an interaction that is done with. It names no user, and nothing that was typed.
func (b *Bot) finish(i *interaction, done result) {
	defer b.pending.Add(-1)
	took := time.Since(i.received)
	kind := kinds[i.Type]
	command, _ := i.command()
	if !b.engine.Knows(command) {
		command = ""
	}
	b.measure(kind, command, done.outcome, took)
	var line *zerolog.Event
	if done.err == nil {
		line = b.Log.Info()
	} else {
		line = b.Log.Error().Str("error", i.redact(done.err))
	}
	if done.entry > 0 {
		line.Int("entry", done.entry)
	}
	line.Str("id", i.ID).
		Str("server", i.GuildID).
		Str("kind", kind).
		Str("command", command).
		Str("outcome", string(done.outcome)).
		Bool("deferred", done.deferred).
		Float64("ms", float64(took.Microseconds())/1000).
		Msg("interaction")
}

// redact makes an error fit for the log. It may quote a whole page from a proxy, with the token in it.
func (i *interaction) redact(err error) string {
	return fmt.Sprintf("%.8000s", strings.ReplaceAll(err.Error(), i.Token, "[token]"))
}

// SetDiscordgoLogger sends discordgo's own log, which is global, to log. Its arguments can be whole
// events with their tokens, so only the errors among them are kept.
func SetDiscordgoLogger(log zerolog.Logger) {
	discordgo.Logger = func(_, _ int, format string, args ...any) {
		var causes []error
		for _, arg := range args {
			if err, is := arg.(error); is {
				causes = append(causes, cleanError(err))
			}
		}
		log.Debug().Str("format", format).Err(errors.Join(causes...)).Msg("discordgo")
	}
}
