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
	"golang.org/x/sync/errgroup"
)

// Timing holds the timeouts and delays. Tests shorten them.
type Timing struct {
	// Handshake is how long a connection has to become ready.
	Handshake time.Duration
	// Identify is the gap between identifies in one of Discord's buckets.
	Identify time.Duration
	// Backoff doubles with each failure in a row, up to 128 times itself.
	Backoff time.Duration
	// Close is how long a session has to close.
	Close time.Duration
}

// DiscordTiming is right for the real thing.
var DiscordTiming = Timing{Handshake: 10 * time.Second, Identify: 5 * time.Second, Backoff: time.Second, Close: 2 * time.Second}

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

// fatalCodes explains the close codes that must never be retried.
var fatalCodes = map[int]error{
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
	info, err := g.fetchInfo(ctx)
	if info == nil {
		return err
	}
	if g.Count == 0 {
		g.Count = max(1, info.Shards)
	}
	if g.IDs == nil {
		for id := range g.Count {
			g.IDs = append(g.IDs, id)
		}
	}
	g.shards.Store(int64(len(g.IDs)))
	g.nextIdentify = map[int]time.Time{}
	group, ctx := errgroup.WithContext(ctx)
	for _, id := range g.IDs {
		identifyAt := g.reserveIdentify(id, info) // here, so that shards start in order
		group.Go(func() error { return g.runShard(ctx, id, identifyAt) })
	}
	return group.Wait()
}

// fetchInfo gets the gateway's address and limits. It retries until Discord answers and there are identifies to spare.
// It returns nil if ctx ends first.
func (g *Gateway) fetchInfo(ctx context.Context) (*discordgo.GatewayBotResponse, error) {
	for failures := 1; ; failures++ {
		info, err := g.NewSession().GatewayBot(discordgo.WithContext(ctx))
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
		case info.SessionStartLimit.Total > 0 && info.SessionStartLimit.Remaining <= 1: // spending the last one resets the token
			wait = max(wait, time.Duration(info.SessionStartLimit.ResetAfter)*time.Millisecond)
			g.Log.Warn().Stringer("retry_in", wait).Msg("today's identifies are used up")
		default:
			return info, nil
		}
		if !Sleep(ctx, wait) {
			return nil, nil
		}
	}
}

// reserveIdentify returns when a shard may identify, and keeps that time from the others.
func (g *Gateway) reserveIdentify(shard int, info *discordgo.GatewayBotResponse) time.Time {
	g.mu.Lock()
	defer g.mu.Unlock()
	bucket := shard % max(1, info.SessionStartLimit.MaxConcurrency)
	identifyAt := time.Now()
	if g.nextIdentify[bucket].After(identifyAt) {
		identifyAt = g.nextIdentify[bucket]
	}
	g.nextIdentify[bucket] = identifyAt.Add(g.Timing.Identify + g.Timing.Identify/10) // a margin, as handshakes differ in length
	return identifyAt
}

func (g *Gateway) runShard(ctx context.Context, id int, identifyAt time.Time) error {
	var session *session
	for failures := 0; ; failures++ {
		if session == nil {
			if !Sleep(ctx, time.Until(identifyAt)) {
				return nil
			}
			info, err := g.fetchInfo(ctx) // the budget may have gone while this shard waited
			if info == nil {
				return err
			}
			session = g.newSession(id, info.URL)
		}
		began := time.Now()
		end := session.serve(ctx)
		if ctx.Err() != nil {
			session.close()
			return nil
		}
		if err := fatalCodes[end.code]; err != nil {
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
			info, err := g.fetchInfo(ctx)
			if info == nil {
				return err
			}
			session = nil
			identifyAt = g.reserveIdentify(id, info)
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
