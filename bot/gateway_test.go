package bot_test

import (
	"fmt"
	"net/http"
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
		fault   func(*rig, *connection)
		resumes bool
	}{
		"a dropped socket":     {func(_ *rig, c *connection) { c.Drop() }, true},
		"a reconnect request":  {func(_ *rig, c *connection) { c.Op(7) }, true},
		"an unknown error":     {func(_ *rig, c *connection) { c.CloseWith(4000) }, true},
		"missed heartbeats":    {func(r *rig, _ *connection) { r.Change(func() { r.Deaf = true }) }, true},
		"an invalid session":   {func(_ *rig, c *connection) { c.Op(9) }, false},
		"a lost sign-in":       {func(_ *rig, c *connection) { c.CloseWith(4003) }, false},
		"an invalid sequence":  {func(_ *rig, c *connection) { c.CloseWith(4007) }, false},
		"a session timing out": {func(_ *rig, c *connection) { c.CloseWith(4009) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			if name == "missed heartbeats" {
				r.Heartbeat = 200 * time.Millisecond
			}
			first := r.start().Connections()[0]
			c.fault(r, first)
			r.await("another handshake", func() bool { return len(r.Hellos()) > 1 })
			r.Change(func() { r.Deaf = false })
			r.await("another connection", func() bool { return r.connected() && r.Connections()[0] != first })
			if r.say(ana, "hunt"); r.Hellos()[1].Resume != c.resumes {
				t.Errorf("handshakes: %+v", r.Hellos())
			}
			if c.resumes && first.EndedSession() {
				t.Error("it ended the session that it meant to resume")
			}
			if first.IgnoredHeartbeats() > 2 {
				t.Errorf("it waited for %d heartbeats", first.IgnoredHeartbeats())
			}
		})
	}
}

func TestAnAnsweredHeartbeatKeepsTheConnectionUntilGoodbye(t *testing.T) {
	r := newRig(t)
	r.Heartbeat = 300 * time.Millisecond
	first := r.start().Connections()[0]
	time.Sleep(4 * r.Heartbeat)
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
			r.await("a new session", func() bool { return len(r.Hellos()) > 1 && r.connected() && r.Connections()[0] != first })
			if len(r.Hellos()) != c.resumes+2 {
				t.Errorf("handshakes: %+v", r.Hellos())
			}
		})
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
			r.config.Timing.Handshake = time.Second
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
			r.Change(func() { r.Handshake = func(c *connection, _ discordtest.Hello) bool { c.CloseWith(code); return true } })
			r.launch()
			if r.endsWith(fmt.Sprint(code)); len(r.Hellos()) != 2 {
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
	r.config.ShardCount, r.config.ShardIDs = 8, []int{5}
	r.start().stop()
	if got := r.Hellos()[3].Shard; got != [2]int{5, 8} || len(r.Registered()) != 1 {
		t.Errorf("it identified as %v, and registered %d times", got, len(r.Registered()))
	}
}
