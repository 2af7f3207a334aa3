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
	"huntbot/commands/engine"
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
	deerHunt     = "hunt game:deer " + killAndWound
	threeWounded = "hunt game:deer attempts:3 dice:'18 5 3 8 6 7 2 18 5 3 8 6 7 2 18 5 3 8 6 7 2'"
	patience     = 30 * time.Second
)

// schema is nil where there is no copy of Discord's OpenAPI description beside the project.
var schema = sync.OnceValues(func() (openAPI, error) {
	loaded, err := loadOpenAPI("../../shared/discord/openapi.json")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return loaded, err
})

// checked holds the bodies that have been checked. Every bot registers the same commands, which are slow to check.
var checked sync.Map

// A rig is the real bot, connected to a stand-in that checks everything it is sent.
type rig struct {
	*discordtest.Discord
	t       *testing.T
	address string
	config  bot.Config
	engine  *engine.Engine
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
	bot.SetDiscordgoLogger(zerolog.Nop())
	// These tests mostly wait, as discordgo sleeps for a second on every close. PostgreSQL has few connections to spare.
	parallel := "128"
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
		_, seen := checked.LoadOrStore(sent.Method+string(sent.JSON), true)
		if seen {
			return
		}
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
	b := bot.New(r.config, r.engine)
	ended := make(chan error, 1)
	done := make(chan struct{})
	go func() {
		ended <- b.Run(ctx)
		close(done)
	}()
	r.bot = b
	r.ended = ended
	r.stop = func() {
		cancel()
		<-done
	}
	r.t.Cleanup(r.checkLogForTokens)
	r.t.Cleanup(r.stop)
}

func (r *rig) checkLogForTokens() {
	log := r.log.String()
	if strings.Contains(log, discordtest.Token) || strings.Contains(log, "tttttttt") {
		r.t.Errorf("a token is in the log:\n%s", log)
	}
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
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(5 * time.Millisecond) {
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

func delayed(user discordtest.User, delay time.Duration) discordtest.User {
	user.Delay = delay
	return user
}

// inHand is how long a nearly due interaction has before it is deferred.
const inHand = 200 * time.Millisecond

// nearlyDue spares a test the wait for a deferral, and leaves a slow machine the rest of the deadline to send it.
// An earlier interaction must have set the bot's clock.
func (r *rig) nearlyDue(user discordtest.User) discordtest.User {
	return delayed(user, r.config.Deadline/2-inHand)
}

// onCallback answers every first response in the stand-in's place.
func onCallback(answer func(http.ResponseWriter)) func(http.ResponseWriter, *http.Request) bool {
	return func(w http.ResponseWriter, request *http.Request) bool {
		if !isCallback(request) {
			return false
		}
		answer(w)
		return true
	}
}

func isCallback(request *http.Request) bool { return strings.HasSuffix(request.URL.Path, "/callback") }

// holdDownloads keeps every attachment waiting until the test ends. The channel is closed when one is asked for.
func (r *rig) holdDownloads() <-chan struct{} {
	asked := make(chan struct{})
	noteAsked := sync.OnceFunc(func() { close(asked) })
	r.interfere(func(_ http.ResponseWriter, request *http.Request) bool {
		if strings.HasPrefix(request.URL.Path, "/attachments/") {
			noteAsked()
			<-r.t.Context().Done()
		}
		return false
	})
	return asked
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
