package gateway

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session is one discordgo session: one identify, then as many resumes as Discord allows.
type session struct {
	*discordgo.Session
	gateway *Gateway
	shard   int

	wire           atomic.Pointer[wire]
	identifies     atomic.Int32
	abandoned      atomic.Bool
	established    bool
	ready, dropped chan struct{}
}

func (g *Gateway) newSession() *discordgo.Session {
	s, _ := discordgo.New("Bot " + g.Token) // it has no way to fail
	s.Client, s.LogLevel = &http.Client{Transport: g.Transport, Timeout: g.Timing.Handshake}, discordgo.LogError
	s.ShouldReconnectOnError, s.ShouldRetryOnRateLimit, s.MaxRestRetries, s.StateEnabled = false, false, 0, false
	s.Identify.Intents, s.Identify.Compress = discordgo.IntentsNone, false // interactions need no intents
	return s
}

func (g *Gateway) open(shard int) *session {
	s := &session{Session: g.newSession(), gateway: g, shard: shard, ready: make(chan struct{}, 1), dropped: make(chan struct{}, 1)}
	s.ShardID, s.ShardCount = shard, g.Count
	s.Dialer = &websocket.Dialer{
		HandshakeTimeout: g.Timing.Handshake, ReadBufferSize: 32 << 10,
		NetDialContext: s.tapped(new(net.Dialer).DialContext), NetDialTLSContext: s.tapped(new(tls.Dialer).DialContext),
	}
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(s.dropped) })
	s.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if event.Type == "READY" || event.Type == "RESUMED" {
			signal(s.ready)
		}
		g.OnEvent(event)
	})
	return s
}

func signal(to chan struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

type dial = func(ctx context.Context, network, address string) (net.Conn, error)

func (s *session) tapped(connect dial) dial {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := connect(ctx, network, address)
		if err != nil {
			return nil, err
		}
		w := &wire{Conn: conn, mayIdentify: func() bool { return s.identifies.Add(1) == 1 }}
		if s.wire.Store(w); s.abandoned.Load() {
			w.Close()
		}
		return w, nil
	}
}

// An ending is why a connection ended.
type ending struct {
	code      int
	err       error
	resumable bool
}

// serve connects, and returns when the connection is over or ctx ends.
func (s *session) serve(ctx context.Context) ending {
	s.wire.Store(nil)
	for _, stale := range []chan struct{}{s.ready, s.dropped} {
		select {
		case <-stale:
		default:
		}
	}
	failed := make(chan error, 1)
	go func() {
		if err := s.Open(); err != nil {
			failed <- err
		}
	}()
	stalled := time.NewTimer(s.gateway.Timing.Handshake)
	defer stalled.Stop()
	for up := false; ; {
		select {
		case <-s.ready:
			if stalled.Stop(); !up {
				up, s.established = true, true
				s.gateway.ready.Add(1)
				defer s.gateway.ready.Add(-1)
				s.gateway.Log.Info().Int("shard", s.shard).Int("shards", s.ShardCount).Msg("gateway ready")
			}
		case <-stalled.C:
			s.established = false // Open may be deadlocked, and holds the session's lock for good
			return s.end(errors.New("the handshake stalled"))
		case err := <-failed:
			return s.end(err)
		case <-s.dropped:
			return s.end(nil)
		case <-ctx.Done():
			return ending{}
		}
	}
}

func (s *session) end(err error) ending {
	const invalidSequence, timedOut = 4007, 4009
	end := ending{err: err}
	if w := s.wire.Load(); w != nil {
		end.code = w.closeCode()
		w.Close()
	}
	end.resumable = s.established && s.identifies.Load() == 1 && end.code != invalidSequence && end.code != timedOut
	s.abandoned.Store(!end.resumable)
	return end
}

// close says goodbye, but does not wait on a session that is stuck in its handshake.
func (s *session) close() {
	s.abandoned.Store(true)
	closed := make(chan struct{})
	go func() {
		s.Close()
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(2 * time.Second):
	}
	if w := s.wire.Load(); w != nil {
		w.Close()
	}
}
