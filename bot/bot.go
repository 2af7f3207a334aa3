// Package bot is the Discord front end.
package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/VictoriaMetrics/metrics"
	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"huntbot/bot/gateway"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
)

// Config is how to reach Discord. Only Token is needed.
type Config struct {
	Token   string
	GuildID string
	// APIURL is an origin to use in place of https://discord.com.
	APIURL     *url.URL
	ShardCount int
	ShardIDs   []int
	Log        zerolog.Logger
	// Announce is where the invite link is printed.
	Announce io.Writer

	// The rest is for tests. Network has the proxy and certificates, and Deadline is for the first response.
	Network  *http.Transport
	Timing   gateway.Timing
	Deadline time.Duration
	// Ping is how long a REST connection may be silent before it is pinged, and then how long it has to answer.
	Ping time.Duration
	// CardHeight is how tall a card may grow, in pixels on a phone.
	CardHeight int
}

// A Bot serves an engine's commands on Discord.
type Bot struct {
	Config
	engine    *engine.Engine
	gateway   *gateway.Gateway
	transport *transport
	// replies has no token, as each interaction brings its own.
	replies   *discordgo.Session
	clock     clock
	deadlines deadlines
	limiter   *limiter
	refusals  chan *interaction
	cards     engine.CardQueues
	metrics   *metrics.Set

	// seen holds the latest interactions' ids, as Discord may deliver one twice.
	seen       *lru.Cache[string, struct{}]
	pending    atomic.Int64
	commandIDs atomic.Pointer[map[string]string]
	// applications carries the application's id from the first READY to registration.
	applications chan string
}

// New prepares a bot, without connecting.
func New(config Config, engine *engine.Engine) *Bot {
	config.Network = cmp.Or(config.Network, http.DefaultTransport.(*http.Transport))
	config.Timing = cmp.Or(config.Timing, gateway.DiscordTiming)
	config.Deadline = cmp.Or(config.Deadline, 3*time.Second)
	config.Ping = cmp.Or(config.Ping, time.Second)
	config.CardHeight = cmp.Or(config.CardHeight, reply.PhoneScreen)

	b := &Bot{
		Config:       config,
		engine:       engine,
		limiter:      newLimiter(),
		metrics:      metrics.NewSet(),
		refusals:     make(chan *interaction, maxQueuedRefusals),
		applications: make(chan string, 1),
	}
	b.seen, _ = lru.New[string, struct{}](1024) // only a size of 0 fails
	b.transport = &transport{network: newHTTPTransport(config.Network, config.Ping), origin: config.APIURL, clock: &b.clock}
	b.replies = b.newSession("")
	b.gateway = &gateway.Gateway{
		NewSession: b.newBotSession,
		Network:    b.transport.network,
		Count:      config.ShardCount,
		IDs:        config.ShardIDs,
		Timing:     config.Timing,
		Log:        config.Log,
		OnEvent:    b.onEvent,
	}
	return b
}

// Run serves until ctx ends, then finishes what is in flight. An error means that retrying is no use.
func (b *Bot) Run(ctx context.Context) error {
	drained := make(chan struct{})
	defer close(drained)
	for range refusalWorkers {
		go b.sendRefusals(drained)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return b.setUpCommands(ctx) })
	group.Go(func() error { return b.gateway.Run(ctx) })
	err := group.Wait()
	b.drain()
	return err
}

// drain waits for the interactions in flight. It allows longer than a command may wait for the database.
func (b *Bot) drain() {
	deadline := time.Now().Add(40 * time.Second)
	for b.pending.Load() > 0 {
		if time.Now().After(deadline) {
			b.Log.Warn().Msg("stopped with a long job unfinished")
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// Ready reports whether every shard is connected.
func (b *Bot) Ready() error {
	status := b.gateway.Status()
	if status.Ready < max(1, status.Shards) {
		return fmt.Errorf("%d of %d shards are connected", status.Ready, status.Shards)
	}
	return nil
}

func (b *Bot) onEvent(event *discordgo.Event) {
	switch event.Type {
	case "INTERACTION_CREATE":
		b.pending.Add(1)
		go b.receive(parseInteraction(event.RawData))
	case "READY":
		var ready struct{ Application, User struct{ ID string } }
		_ = json.Unmarshal(event.RawData, &ready) // without an id, registration says what is wrong
		select {
		case b.applications <- cmp.Or(ready.Application.ID, ready.User.ID):
		default:
		}
	}
}
