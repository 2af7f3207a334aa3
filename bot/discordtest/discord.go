// Package discordtest is a stand-in for Discord on loopback: a gateway and a REST server, for tests
// and benchmarks.
package discordtest

import (
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"time"
)

// The only token and application that the stand-in knows.
const (
	Token       = "stand-in.bot-token.not-a-secret"
	Application = "900000000000000001"
)

// Discord is one stand-in. Set its exported fields before a bot connects, or through [Discord.Change].
type Discord struct {
	URL string

	// Check, if set, is given every body that the bot sends.
	Check func(Sent)
	// Interfere, if set, may answer a REST request itself and return true.
	Interfere func(http.ResponseWriter, *http.Request) bool
	// LoseAnswer, if set, is given each reply that has been accepted. It may answer with a failure instead, and return true.
	LoseAnswer func(http.ResponseWriter, Sent) bool
	// Handshake, if set, may deal with an identify or resume itself and return true.
	Handshake func(*Connection, Hello) bool
	// Forgetful keeps no messages, to spare a benchmark the memory.
	Forgetful bool
	// Deaf leaves heartbeats unanswered.
	Deaf           bool
	Heartbeat      time.Duration
	Shards         int
	IdentifiesLeft int
	// ResumeURL is where READY says to resume.
	ResumeURL string
	// Skew is how far Discord's clock is ahead of the host's.
	Skew time.Duration
	// Deadline, if set, is how old an interaction can be and still be acknowledged.
	Deadline time.Duration

	server      *httptest.Server
	mu          sync.Mutex
	connections []*Connection
	hellos      []Hello
	registered  []Sent
	lists       map[string][]Listed
	exchanges   map[string]*Exchange
	attachments map[string][]byte
	idsMade     int64
	// messages holds each message as the bodies that made and then changed it.
	messages map[string][]Sent
	// picks holds the row that each message's menu still shows, and to whom.
	picks map[string]pick
}

// Start starts a stand-in on a free port.
func Start() *Discord { return start((*httptest.Server).Start) }

// StartTLS starts one that speaks https, with HTTP/2, and wss. It returns its certificate as PEM.
func StartTLS() (*Discord, []byte) {
	d := start(func(server *httptest.Server) {
		server.EnableHTTP2 = true
		server.StartTLS()
	})
	return d, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: d.server.Certificate().Raw})
}

func start(listen func(*httptest.Server)) *Discord {
	d := &Discord{
		Heartbeat:      41250 * time.Millisecond,
		Shards:         1,
		IdentifiesLeft: 1000,
		exchanges:      map[string]*Exchange{},
		attachments:    map[string][]byte{},
		lists:          map[string][]Listed{},
		messages:       map[string][]Sent{},
		picks:          map[string]pick{},
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /socket/", d.serveGateway)
	mux.HandleFunc("GET /resume/", d.serveGateway)
	mux.HandleFunc("GET /api/v9/gateway", withToken(d.serveGatewayInfo))
	mux.HandleFunc("GET /api/v9/gateway/bot", withToken(d.serveGatewayInfo))
	for _, list := range []string{"/commands", "/guilds/{server}/commands"} {
		mux.HandleFunc("PUT /api/v9/applications/"+Application+list, withToken(d.register))
		mux.HandleFunc("GET /api/v9/applications/"+Application+list, withToken(d.list))
	}
	mux.HandleFunc("POST /api/v9/interactions/{id}/{token}/callback", d.answer)
	mux.HandleFunc("/api/v9/webhooks/"+Application+"/{token}", d.answer)
	mux.HandleFunc("/api/v9/webhooks/"+Application+"/{token}/messages/@original", d.answer)
	mux.HandleFunc("GET /attachments/{id}", d.serveAttachment)
	d.server = httptest.NewUnstartedServer(d.unlessInterfered(mux))
	listen(d.server)
	d.URL = d.server.URL
	d.ResumeURL = "ws" + strings.TrimPrefix(d.URL, "http") + "/resume"
	return d
}

func (d *Discord) unlessInterfered(routes http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var interfere func(http.ResponseWriter, *http.Request) bool
		d.Change(func() { interfere = d.Interfere })
		if interfere == nil || !interfere(w, r) {
			routes.ServeHTTP(w, r)
		}
	}
}

// Close drops every connection.
func (d *Discord) Close() {
	for _, c := range d.Connections() {
		c.Drop()
	}
	d.server.CloseClientConnections()
	d.server.Close()
}

// Change reads or sets fields while a bot is connected.
func (d *Discord) Change(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
}

// Refuse answers with one of Discord's errors.
func Refuse(w http.ResponseWriter, status, code int) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	fmt.Fprintf(w, `{"message":%q,"code":%d}`, http.StatusText(status), code)
}

func withToken(serve http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bot "+Token {
			Refuse(w, http.StatusUnauthorized, 0)
			return
		}
		serve(w, r)
	}
}

func (d *Discord) serveGatewayInfo(w http.ResponseWriter, _ *http.Request) {
	const info = `{"url":"ws%s/socket/","shards":%d,` +
		`"session_start_limit":{"total":1000,"remaining":%d,"reset_after":50,"max_concurrency":1}}`
	d.Change(func() {
		w.Header().Set("Date", time.Now().Add(d.Skew).UTC().Format(http.TimeFormat))
		fmt.Fprintf(w, info, strings.TrimPrefix(d.URL, "http"), d.Shards, d.IdentifiesLeft)
	})
}
