package bot_test

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"huntbot/bot"
	"huntbot/bot/discordtest"
	"huntbot/bot/gateway"
	"huntbot/commands"
	"huntbot/commands/call"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store/storetest"
)

var (
	gm  = discordtest.User{ID: "10", Name: "Gail", Server: "1", Channel: "5", Manager: true}
	ana = discordtest.User{ID: "11", Name: "Ana", Server: "1", Channel: "5"}
)

const (
	killAndWound = "dice:'18 5 3 8 6 7 2'"
	patience     = 30 * time.Second
)

// schema is nil where there is no copy of Discord's OpenAPI description beside the project.
var schema = sync.OnceValues(func() (discordtest.Schema, error) {
	loaded, err := discordtest.LoadSchema("../../shared/discord/openapi.json")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return loaded, err
})

// A rig is the real bot, connected to a stand-in that checks everything it is sent.
type rig struct {
	*discordtest.Discord
	t       *testing.T
	address string
	config  bot.Config
	engine  *call.Engine
	log     logBuffer

	bot   *bot.Bot
	stop  func()
	ended chan error

	launched time.Time
}

type logBuffer struct {
	sync.Mutex
	text bytes.Buffer
}

func (l *logBuffer) Write(line []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.text.Write(line)
}

func (l *logBuffer) String() string {
	l.Lock()
	defer l.Unlock()
	return l.text.String()
}

func TestMain(m *testing.M) {
	bot.QuietLibrary(zerolog.Nop())
	// These tests mostly wait, as discordgo sleeps for a second on every close. PostgreSQL has few connections to spare.
	parallel := "24"
	if storetest.OnPostgres() {
		parallel = "4"
	}
	_ = flag.Set("test.parallel", parallel) // the command line is read later, and wins
	os.Exit(m.Run())
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	return rigOn(t, discordtest.Start())
}

func rigOn(t *testing.T, discord *discordtest.Discord) *rig {
	r := &rig{Discord: discord, t: t, address: storetest.Address(t)}
	t.Cleanup(r.Close)
	openAPI, err := schema()
	if err != nil {
		t.Fatal(err)
	}
	r.Check = func(sent discordtest.Sent) {
		err := discordtest.CheckLimits(sent)
		if err == nil && openAPI != nil {
			err = openAPI.Validate(sent)
		}
		if err != nil {
			t.Errorf("%s %.60s: %.2000v\n%.2000s", sent.Method, sent.Path, err, sent.JSON)
		}
	}
	origin, _ := url.Parse(r.URL)
	r.config = bot.Config{
		Token: discordtest.Token, APIURL: origin, Log: zerolog.New(&r.log), Announce: &r.log, Deadline: 2 * patience,
		CardHeight: 10 * reply.PhoneScreen, // so that no test rests on how long a card's wording is
		Timing:     gateway.Timing{Handshake: patience, Identify: 100 * time.Millisecond, Backoff: 10 * time.Millisecond},
	}
	r.engine = commands.New(storetest.Open(t, r.address), configs.Printed(), rand.NewPCG(1, 2))
	return r
}

func (r *rig) launch() {
	r.launched = time.Now()
	ctx, cancel := context.WithCancel(context.Background())
	b, ended, done := bot.New(r.config, r.engine), make(chan error, 1), make(chan struct{})
	go func() {
		ended <- b.Run(ctx)
		close(done)
	}()
	r.bot, r.ended, r.stop = b, ended, func() { cancel(); <-done }
	r.t.Cleanup(func() {
		cancel()
		<-done
		if log := r.log.String(); strings.Contains(log, discordtest.Token) || strings.Contains(log, "tttttttt") {
			r.t.Errorf("a token is in the log:\n%s", log)
		}
	})
}

func (r *rig) start() *rig {
	r.launch()
	r.await("a connection", r.connected)
	return r
}

func (r *rig) connected() bool {
	shards := r.Shards
	if r.config.ShardIDs != nil {
		shards = len(r.config.ShardIDs)
	}
	return r.bot.Ready() == nil && len(r.Connections()) == shards
}

func (r *rig) await(what string, happened func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.t.Fatalf("still waiting for %s; the log has:\n%s", what, r.log.String())
		}
	}
}

func (r *rig) logged(text string) {
	r.t.Helper()
	r.await(text, func() bool { return strings.Contains(r.log.String(), text) })
}

// next waits for a message that has each of wants.
func (r *rig) next(e *discordtest.Exchange, wants ...string) discordtest.Message {
	r.t.Helper()
	sent, came := e.Next(patience)
	if !came {
		r.t.Fatalf("no answer; the log has:\n%s", r.log.String())
	}
	m := sent.Message()
	for _, want := range wants {
		if !strings.Contains(m.Text(), want) {
			r.t.Fatalf("no %q in:\n%s", want, m.Text())
		}
	}
	return m
}

func (r *rig) say(from discordtest.User, line string, wants ...string) discordtest.Message {
	r.t.Helper()
	return r.next(r.Command(from, line), wants...)
}

// interfere lets a function answer REST requests in the stand-in's place.
func (r *rig) interfere(with func(http.ResponseWriter, *http.Request) bool) {
	r.Change(func() { r.Interfere = with })
}

func (r *rig) awaitOutcomes(outcome string, count int) {
	r.t.Helper()
	r.await(outcome, func() bool { return strings.Count(r.log.String(), `"outcome":"`+outcome+`"`) >= count })
}

func (r *rig) entries() int {
	return storetest.Count(r.t, storetest.Raw(r.t, r.address), "SELECT COUNT(*) FROM entries WHERE number > 0")
}
