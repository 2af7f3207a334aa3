// Package gateway keeps discordgo sessions connected, one for each shard.
//
// discordgo's own reconnection retries fatal close codes, spends identifies freely and can deadlock
// in a handshake, so it is switched off and done here.
package gateway

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/rs/zerolog"
)

// Timing is the waits. Tests shorten them.
type Timing struct {
	// Handshake is how long a connection has to become ready.
	Handshake time.Duration
	// Identify is the gap between identifies in one of Discord's buckets.
	Identify time.Duration
	// Backoff doubles with each failure in a row, up to 128 times itself.
	Backoff time.Duration
	// Goodbye is how long a session has to close.
	Goodbye time.Duration
}

// DiscordTiming is right for the real thing.
var DiscordTiming = Timing{Handshake: 10 * time.Second, Identify: 5 * time.Second, Backoff: time.Second, Goodbye: 2 * time.Second}

// A Gateway runs this process's shards. With no Count, it runs all that Discord recommends.
type Gateway struct {
	// NewSession makes a discordgo session with the bot's token and REST client.
	NewSession func() *discordgo.Session
	// Network has the proxy and the certificates to connect with.
	Network *http.Transport
	Count   int
	IDs     []int
	Timing  Timing
	Log     zerolog.Logger
	// OnEvent gets every dispatch, on the goroutine that reads its shard, so it must not wait.
	OnEvent func(*discordgo.Event)

	shards     atomic.Int64
	ready      atomic.Int64
	reconnects atomic.Int64

	mu           sync.Mutex
	nextIdentify map[int]time.Time
}

// ErrBadToken is a token that Discord does not accept.
var ErrBadToken = errors.New("the DISCORD_TOKEN was rejected: reset it under Bot at https://discord.com/developers/applications, " +
	"and put the new one in .env")

// fatal explains the close codes that must never be retried.
var fatal = map[int]error{
	4004: ErrBadToken,
	4010: errors.New("the shard is invalid: check SHARD_COUNT and SHARD_IDS"),
	4011: errors.New("this bot needs more shards: raise SHARD_COUNT, or leave it unset"),
	4012: errors.New("this gateway version is retired: upgrade huntbot"),
	4013: errors.New("the intents are invalid: upgrade huntbot"),
	4014: errors.New("the intents are not allowed, though huntbot asks for none: check DISCORD_API_URL, or upgrade huntbot"),
}

// A Status is how many shards are ready, of how many, and how often they have had to reconnect.
type Status struct{ Ready, Shards, Reconnects int }

// Status may be called at any time.
func (g *Gateway) Status() Status {
	return Status{Ready: int(g.ready.Load()), Shards: int(g.shards.Load()), Reconnects: int(g.reconnects.Load())}
}

// Run keeps the shards connected until ctx ends, or until Discord says never to try again.
func (g *Gateway) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	advice, err := g.fetchAdvice(ctx)
	if advice == nil {
		return err
	}
	if g.Count == 0 {
		g.Count = max(1, advice.Shards)
	}
	if g.IDs == nil {
		for id := range g.Count {
			g.IDs = append(g.IDs, id)
		}
	}
	g.shards.Store(int64(len(g.IDs)))
	g.nextIdentify = map[int]time.Time{}
	var running sync.WaitGroup
	var failed sync.Once
	for _, id := range g.IDs {
		turn := g.reserve(id, advice) // here, so that shards start in order
		running.Go(func() {
			if failure := g.runShard(ctx, id, turn); failure != nil {
				failed.Do(func() { err = failure })
				stop()
			}
		})
	}
	running.Wait()
	return err
}

// fetchAdvice gets Discord's advice, waiting until it can be had and there are identifies to spend.
// It returns nil if ctx ends first.
func (g *Gateway) fetchAdvice(ctx context.Context) (*discordgo.GatewayBotResponse, error) {
	for failures := 1; ; failures++ {
		advice, err := g.NewSession().GatewayBot(discordgo.WithContext(ctx))
		wait := g.backoff(failures)
		rejected, isRejection := errors.AsType[*discordgo.RESTError](err)
		limited, isLimit := errors.AsType[*discordgo.RateLimitError](err)
		switch {
		case isRejection && rejected.Response.StatusCode == http.StatusUnauthorized:
			return nil, ErrBadToken
		case ctx.Err() != nil:
			return nil, nil
		case isLimit:
			wait = max(wait, limited.RetryAfter)
		case err != nil:
			g.Log.Warn().Err(err).Stringer("retry_in", wait).Msg("cannot reach Discord")
		case advice.SessionStartLimit.Total > 0 && advice.SessionStartLimit.Remaining <= 1: // spending the last one resets the token
			wait = max(wait, time.Duration(advice.SessionStartLimit.ResetAfter)*time.Millisecond)
			g.Log.Warn().Stringer("retry_in", wait).Msg("today's identifies are used up")
		default:
			return advice, nil
		}
		if !Sleep(ctx, wait) {
			return nil, nil
		}
	}
}

// reserve books a shard's turn to identify.
func (g *Gateway) reserve(shard int, advice *discordgo.GatewayBotResponse) time.Time {
	g.mu.Lock()
	defer g.mu.Unlock()
	bucket := shard % max(1, advice.SessionStartLimit.MaxConcurrency)
	turn := time.Now()
	if g.nextIdentify[bucket].After(turn) {
		turn = g.nextIdentify[bucket]
	}
	g.nextIdentify[bucket] = turn.Add(g.Timing.Identify + g.Timing.Identify/10) // a margin, as handshakes differ in length
	return turn
}

func (g *Gateway) runShard(ctx context.Context, id int, turn time.Time) error {
	var session *session
	for failures := 0; ; failures++ {
		if session == nil {
			if !Sleep(ctx, time.Until(turn)) {
				return nil
			}
			advice, err := g.fetchAdvice(ctx) // the budget may have gone while this shard waited
			if advice == nil {
				return err
			}
			session = g.newSession(id, advice.URL)
		}
		began := time.Now()
		end := session.serve(ctx)
		if ctx.Err() != nil {
			session.close()
			return nil
		}
		if err := fatal[end.code]; err != nil {
			return fmt.Errorf("the gateway closed with code %d; %w", end.code, err)
		}
		if time.Since(began) > 30*g.Timing.Backoff {
			failures = 0
		}
		wait := g.backoff(failures)
		g.reconnects.Add(1)
		g.Log.Warn().Int("shard", id).Int("close_code", end.code).Err(end.err).
			Bool("resume", end.resumable).Stringer("retry_in", wait).Msg("gateway connection lost")
		if !Sleep(ctx, wait) {
			return nil
		}
		if !end.resumable {
			advice, err := g.fetchAdvice(ctx)
			if advice == nil {
				return err
			}
			session = nil
			turn = g.reserve(id, advice)
		}
	}
}

func (g *Gateway) backoff(failures int) time.Duration {
	if failures == 0 {
		return 0
	}
	wait := g.Timing.Backoff << min(failures-1, 7)
	return wait + rand.N(wait/4+1)
}

// Sleep waits, and reports false if ctx ended first.
func Sleep(ctx context.Context, wait time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(wait):
		return true
	}
}
