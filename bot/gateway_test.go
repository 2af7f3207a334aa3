package bot_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"huntbot/bot/discordtest"
)

type connection = discordtest.Connection

func TestTheBotRecovers(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault   func(*connection)
		resumes bool
	}{
		"a dropped socket":     {(*connection).Drop, true},
		"a reconnect request":  {func(c *connection) { c.Op(7) }, true},
		"an unknown error":     {func(c *connection) { c.CloseWith(4000) }, true},
		"an invalid session":   {func(c *connection) { c.Op(9) }, false},
		"a lost sign-in":       {func(c *connection) { c.CloseWith(4003) }, false},
		"an invalid sequence":  {func(c *connection) { c.CloseWith(4007) }, false},
		"a session timing out": {func(c *connection) { c.CloseWith(4009) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			first := r.start().Connections()[0]
			// A fault in mid-heartbeat can cost a second resume, and the stand-in replays nothing that was sent meanwhile.
			r.await("the first heartbeat", func() bool { return first.Heartbeats() > 0 })
			c.fault(first)
			r.checkRecovery(first, c.resumes)
		})
	}
}

func (r *rig) awaitReplacement(lost *connection) {
	r.t.Helper()
	r.await("another connection", func() bool { return len(r.Hellos()) > 1 && r.connected() && !slices.Contains(r.Connections(), lost) })
}

func (r *rig) checkRecovery(lost *connection, resumes bool) {
	r.t.Helper()
	r.awaitReplacement(lost)
	r.say(ana, "hunt")
	if r.Hellos()[1].Resume != resumes {
		r.t.Errorf("handshakes: %+v", r.Hellos())
	}
	for _, hello := range r.Hellos() {
		if hello.Resume != (hello.Path == "/resume/") {
			r.t.Errorf("a handshake went to the wrong address: %+v", hello)
		}
	}
	if resumes && lost.EndedSession() {
		r.t.Error("it ended the session that it meant to resume")
	}
}

// The stand-in asks for each heartbeat after the first, so that no timer races with the bot's answer.
func TestAMissedHeartbeatIsResumed(t *testing.T) {
	r := newRig(t)
	r.Heartbeat = time.Hour
	r.Deaf = true
	first := r.start().Connections()[0]
	r.await("the first heartbeat", func() bool { return first.Heartbeats() > 0 })
	askForHeartbeat := func() { first.Op(1) }
	askForHeartbeat()
	// The bot overlooks a heartbeat that is sent before it has looked at the last.
	defer time.AfterFunc(patience/3, askForHeartbeat).Stop()
	r.checkRecovery(first, true)
}

func TestAnAnsweredHeartbeatKeepsTheConnectionUntilGoodbye(t *testing.T) {
	r := newRig(t)
	r.Heartbeat = time.Second
	r.config.Timing.Close = patience
	first := r.start().Connections()[0]
	r.await("three heartbeats", func() bool { return first.Heartbeats() >= 3 })
	r.stop()
	r.await("a goodbye", first.EndedSession)
	if len(r.Hellos()) != 1 {
		t.Errorf("handshakes: %+v", r.Hellos())
	}
}

func TestAResumeThatKeepsFailingBecomesANewSession(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		answer  func(*connection)
		resumes int
	}{
		"4003":             {func(c *connection) { c.CloseWith(4003) }, 1},
		"4000":             {func(c *connection) { c.CloseWith(4000) }, 3},
		"a dropped socket": {(*connection).Drop, 3},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.Handshake = func(socket *connection, hello discordtest.Hello) bool {
				if hello.Resume {
					c.answer(socket)
				}
				return hello.Resume
			}
			first := r.start().Connections()[0]
			first.Drop()
			r.awaitReplacement(first)
			if len(r.Hellos()) != c.resumes+2 {
				t.Errorf("handshakes: %+v", r.Hellos())
			}
		})
	}
}

func TestAResumeAddressThatIsDownLeadsToANewSession(t *testing.T) {
	r := newRig(t)
	var tries atomic.Int32
	down := strings.Replace(strings.TrimPrefix(r.URL, "http://"), "127.0.0.1", "localhost", 1)
	r.ResumeURL = "ws://" + down
	r.config.Network = &http.Transport{
		Proxy: http.ProxyURL(nil),
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			if address == down {
				tries.Add(1)
				return nil, errors.New("no route to host")
			}
			return new(net.Dialer).DialContext(ctx, network, address)
		},
	}
	first := r.start().Connections()[0]
	first.Drop()
	r.checkRecovery(first, false)
	if tries.Load() != 3 {
		t.Errorf("it tried to resume %d times", tries.Load())
	}
}

func TestWithNoResumeAddressItResumesAtTheGeneralOne(t *testing.T) {
	r := newRig(t)
	r.ResumeURL = ""
	first := r.start().Connections()[0]
	first.Drop()
	r.awaitReplacement(first)
	if hello := r.Hellos()[1]; !hello.Resume || hello.Path != "/socket/" {
		t.Errorf("handshakes: %+v", r.Hellos())
	}
}

func TestResumesThatWorkAreNeverUsedUp(t *testing.T) {
	r := newRig(t).start()
	for range 4 {
		lost := r.Connections()[0]
		r.await("the first heartbeat", func() bool { return lost.Heartbeats() > 0 })
		lost.Drop()
		r.awaitReplacement(lost)
	}
	if slices.ContainsFunc(r.Hellos()[1:], func(hello discordtest.Hello) bool { return !hello.Resume }) {
		t.Errorf("handshakes: %+v", r.Hellos())
	}
}

func TestABadHandshakeIsAbandoned(t *testing.T) {
	t.Parallel()
	for name, answer := range map[string]func(*connection){
		"silence":          func(*connection) {},
		"op 7":             func(c *connection) { c.Op(7) },
		"op 9":             func(c *connection) { c.Op(9) },
		"op 11":            func(c *connection) { c.Op(11) },
		"a dropped socket": (*connection).Drop,
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.config.Timing.Handshake = 600 * time.Millisecond
			var tries atomic.Int32
			r.Handshake = func(c *connection, _ discordtest.Hello) bool {
				if tries.Add(1) > 2 {
					return false
				}
				answer(c)
				return true
			}
			r.start().say(ana, "hunt")
			checkSpacing(r)
		})
	}
}

// checkSpacing counts from the launch, so that a slow machine can only add to the gaps.
func checkSpacing(r *rig) {
	hellos := r.Hellos()
	took := hellos[len(hellos)-1].At.Sub(r.launched)
	if len(hellos) < 3 || took < 2*r.config.Timing.Identify {
		r.t.Errorf("%d identifies in %v", len(hellos), took)
	}
}

func (r *rig) endsWith(want string) {
	r.t.Helper()
	select {
	case err := <-r.ended:
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			r.t.Errorf("ended with %v, want one line with %q", err, want)
		}
	case <-time.After(patience):
		r.t.Fatal("it is still running")
	}
}

func TestFatalCloseCodesAreNeverRetried(t *testing.T) {
	t.Parallel()
	for _, code := range []int{4004, 4010, 4011, 4012, 4013, 4014} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			r := newRig(t).start()
			r.Connections()[0].CloseWith(code)
			r.endsWith(fmt.Sprint(code))
			closeAtOnce := func(c *connection, _ discordtest.Hello) bool {
				c.CloseWith(code)
				return true
			}
			r.Change(func() { r.Handshake = closeAtOnce })
			r.launch()
			r.endsWith(fmt.Sprint(code))
			if len(r.Hellos()) != 2 {
				t.Errorf("%d handshakes in two runs", len(r.Hellos()))
			}
		})
	}
}

func TestARefusedRegistrationSaysWhatToDo(t *testing.T) {
	r := newRig(t)
	r.config.GuildID = "1"
	r.Interfere = func(w http.ResponseWriter, request *http.Request) bool {
		if request.Method == http.MethodPut {
			discordtest.Refuse(w, http.StatusForbidden, 50001)
		}
		return request.Method == http.MethodPut
	}
	r.launch()
	r.endsWith("add the bot there")
}

func TestTheLastIdentifyIsNeverSpent(t *testing.T) {
	r := newRig(t)
	r.IdentifiesLeft = 1
	r.launch()
	r.await("it to ask three times", func() bool { return strings.Count(r.log.String(), "identifies are used up") >= 3 })
	if len(r.Hellos()) > 0 {
		t.Error("it identified")
	}
	r.Change(func() { r.IdentifiesLeft = 1000 })
	r.await("a connection", r.connected)
}

func TestShards(t *testing.T) {
	r := newRig(t)
	r.Shards = 3
	r.start()
	checkSpacing(r)
	for shard := range 3 {
		r.say(discordtest.User{ID: "1", Server: fmt.Sprint((3 + shard) << 22)}, "hunt")
	}
	r.logged("commands registered")
	r.stop()
	r.config.ShardCount = 8
	r.config.ShardIDs = []int{5}
	r.start().stop()
	if got := r.Hellos()[3].Shard; got != [2]int{5, 8} || len(r.Registered()) != 1 {
		t.Errorf("it identified as %v, and registered %d times", got, len(r.Registered()))
	}
}
