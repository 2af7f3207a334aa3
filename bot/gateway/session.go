package gateway

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// maxFailedResumes is how many resumes in a row may fail before a session is given up.
const maxFailedResumes = 3

// unresumableCodes are the close codes after which a session cannot be resumed.
var unresumableCodes = []int{4003, 4007, 4009}

// A session is one discordgo session: one identify, then as many resumes as Discord allows.
type session struct {
	*discordgo.Session
	gateway *Gateway
	address address

	socket     atomic.Pointer[socket]
	identifies atomic.Int32
	abandoned  atomic.Bool
	ready      chan struct{}
	dropped    chan struct{}
	heartbeats chan time.Time

	established bool
	// failures counts the connections that have failed since Discord last said READY or RESUMED.
	failures int
}

func (g *Gateway) newSession(shard int, gatewayURL string) *session {
	s := &session{
		Session:    g.NewSession(),
		gateway:    g,
		ready:      make(chan struct{}, 1),
		dropped:    make(chan struct{}, 1),
		heartbeats: make(chan time.Time, 1),
	}
	s.address.set(gatewayURL)
	s.Client = &http.Client{Transport: &s.address}
	s.ShardID = shard
	s.ShardCount = g.Count
	s.ShouldReconnectOnError = false
	s.StateEnabled = false
	s.SyncEvents = true
	s.Identify.Intents = discordgo.IntentsNone // interactions need none
	s.Identify.Compress = false
	s.Dialer = &websocket.Dialer{
		HandshakeTimeout:  g.Timing.Handshake,
		ReadBufferSize:    32 << 10,
		NetDialContext:    s.dialer("http"),
		NetDialTLSContext: s.dialer("https"),
	}
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { s.onDisconnect() })
	s.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if event.Type == "READY" {
			s.address.setFromReady(event.RawData)
		}
		if event.Type == "READY" || event.Type == "RESUMED" {
			trySend(s.ready, struct{}{})
		}
		g.OnEvent(event)
	})
	return s
}

// onDisconnect ignores the event if it is about an earlier socket. discordgo's reader and its heartbeat may each report the same one.
func (s *session) onDisconnect() {
	opened := s.socket.Load()
	if opened != nil && opened.closed.Load() {
		trySend(s.dropped, struct{}{})
	}
}

func (s *session) dialer(scheme string) func(ctx context.Context, network, address string) (net.Conn, error) {
	return func(ctx context.Context, _, address string) (net.Conn, error) {
		if s.address.changed.Load() {
			return nil, errAddressChanged
		}
		conn, err := dial(ctx, s.gateway.Network, &url.URL{Scheme: scheme, Host: address})
		if err != nil {
			return nil, err
		}
		opened := &socket{Conn: conn, session: s}
		s.socket.Store(opened)
		if s.abandoned.Load() {
			opened.Close()
		}
		return opened, nil
	}
}

// A disconnect is why a connection ended.
type disconnect struct {
	code      int
	err       error
	resumable bool
}

// serve connects, and returns when the connection is over or ctx ends.
func (s *session) serve(ctx context.Context) disconnect {
	s.socket.Store(nil)
	drain(s.ready)
	drain(s.dropped)
	drain(s.heartbeats)
	failed := make(chan error, 1)
	go func() {
		err := s.Open()
		if errors.Is(err, errAddressChanged) {
			err = s.Open()
		}
		if err != nil {
			failed <- err
		}
	}()
	select {
	case <-s.ready:
		return s.watch(ctx)
	case <-time.After(s.gateway.Timing.Handshake):
		s.established = false // Open may be deadlocked, and holds the session's lock for good
		return s.end(errors.New("the handshake stalled"))
	case err := <-failed:
		return s.end(err)
	case <-s.dropped:
		return s.end(nil)
	case <-ctx.Done():
		return disconnect{}
	}
}

// watch closes a ready connection if a heartbeat is sent before the last was acknowledged. discordgo would wait for five.
func (s *session) watch(ctx context.Context) disconnect {
	s.established = true
	s.failures = 0
	s.gateway.ready.Add(1)
	markDown := sync.OnceFunc(func() { s.gateway.ready.Add(-1) })
	defer markDown()
	s.gateway.Log.Info().Int("shard", s.ShardID).Int("shards", s.ShardCount).Msg("gateway ready")

	var cause error
	var previous time.Time
	for {
		select {
		case sent := <-s.heartbeats:
			if s.lastAcknowledged().Before(previous) {
				cause = errors.New("a heartbeat was not acknowledged")
				markDown()
				s.closeSocket() // discordgo notices, and says when it can be opened again
			}
			previous = sent
		case <-s.dropped:
			return s.end(cause)
		case <-ctx.Done():
			return disconnect{}
		}
	}
}

func (s *session) lastAcknowledged() time.Time {
	s.RLock()
	defer s.RUnlock()
	return s.LastHeartbeatAck
}

func (s *session) end(err error) disconnect {
	end := disconnect{err: err}
	if opened := s.socket.Load(); opened != nil {
		end.code = opened.closeCode()
	}
	s.failures++
	s.closeSocket()
	if errors.Is(err, discordgo.ErrWSAlreadyOpen) {
		s.established = false // it holds a dead socket, and would never dial again
	}
	valid := s.established && s.identifies.Load() == 1 && !slices.Contains(unresumableCodes, end.code)
	end.resumable = valid && s.failures <= maxFailedResumes
	s.abandoned.Store(!end.resumable)
	return end
}

func (s *session) closeSocket() {
	if opened := s.socket.Load(); opened != nil {
		opened.Close()
	}
}

// close ends the session, but does not wait for one that is stuck in its handshake.
func (s *session) close() {
	s.abandoned.Store(true)
	closed := make(chan struct{})
	go func() {
		s.Close()
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(s.gateway.Timing.Close):
	}
	s.closeSocket()
}

// trySend sends a value unless one is already waiting.
func trySend[T any](to chan T, value T) {
	select {
	case to <- value:
	default:
	}
}

func drain[T any](from chan T) {
	select {
	case <-from:
	default:
	}
}
