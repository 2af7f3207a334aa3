// Package bot is the Discord front end.
package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/rs/zerolog"

	"huntbot/bot/gateway"
	"huntbot/commands/call"
)

// Config is how to reach Discord. Only Token is needed.
type Config struct {
	Token, GuildID string
	// APIURL is an origin to use in place of https://discord.com.
	APIURL     *url.URL
	ShardCount int
	ShardIDs   []int
	Log        zerolog.Logger
	// Announce is where the invite link is printed.
	Announce io.Writer

	// Timing and Deadline are Discord's unless a test sets them. Deadline is for the first response.
	Timing   gateway.Timing
	Deadline time.Duration
}

// A Bot serves an engine's commands on Discord.
type Bot struct {
	Config
	engine  *call.Engine
	rest    *rest
	gateway *gateway.Gateway
	door    *door
	metrics *metrics

	// applications carries the application's id from the first READY to registration.
	applications chan string
}

// New prepares a bot, without connecting.
func New(config Config, engine *call.Engine) *Bot {
	config.Deadline = cmp.Or(config.Deadline, 3*time.Second)
	b := &Bot{Config: config, engine: engine, rest: newREST(config.APIURL), door: newDoor(), applications: make(chan string, 1)}
	b.gateway = &gateway.Gateway{
		Token: config.Token, Transport: b.rest.transport, Count: config.ShardCount, IDs: config.ShardIDs,
		Timing: cmp.Or(config.Timing, gateway.DiscordTiming), Log: config.Log, OnEvent: b.onEvent,
	}
	b.metrics = newMetrics(b)
	return b
}

// drainFor is longer than a command waits for the database.
const drainFor = 40 * time.Second

// Run serves until ctx ends, then finishes what is in flight. An error means that retrying is no use.
func (b *Bot) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var registering sync.WaitGroup
	var refused error
	registering.Go(func() {
		if refused = b.introduce(ctx); refused != nil {
			stop()
		}
	})
	finished := make(chan struct{})
	defer close(finished)
	for range turnAwayWorkers {
		go b.turnAway(finished)
	}
	err := b.gateway.Run(ctx)
	stop()
	registering.Wait()
	if !b.door.drain(drainFor) {
		b.Log.Warn().Msg("stopped with a long job unfinished")
	}
	return cmp.Or(err, refused)
}

// Ready reports whether every shard is connected.
func (b *Bot) Ready() error {
	if ready, shards, _ := b.gateway.Status(); ready < max(1, shards) {
		return fmt.Errorf("%d of %d shards are connected", ready, shards)
	}
	return nil
}

func (b *Bot) onEvent(event *discordgo.Event) {
	switch event.Type {
	case "INTERACTION_CREATE", gateway.RawInteraction:
		b.receive(read(event.RawData))
	case "READY":
		var ready struct{ Application, User struct{ ID string } }
		_ = json.Unmarshal(event.RawData, &ready) // without an id, registration says what is wrong
		select {
		case b.applications <- cmp.Or(ready.Application.ID, ready.User.ID):
		default:
		}
	}
}

// QuietLibrary sends discordgo's own log, which is global, to log. Its arguments can be whole
// events with their tokens, so only the errors among them are kept.
func QuietLibrary(log zerolog.Logger) {
	discordgo.Logger = func(_, _ int, format string, args ...any) {
		var causes []error
		for _, arg := range args {
			if err, is := arg.(error); is {
				causes = append(causes, withoutURL(err))
			}
		}
		log.Debug().Str("format", format).Err(errors.Join(causes...)).Msg("discordgo")
	}
}
