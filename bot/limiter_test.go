package bot

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

// ask sends one interaction that is answered at once.
func (l *limiter) ask(user, server string) (served bool) {
	release, ok := l.acquire(user, server)
	if ok {
		release()
	}
	return ok
}

// floods gives the user and server of each flood's nth interaction, and a server whose other users it must leave alone.
var floods = map[string]struct {
	from   func(n int) (user, server int)
	spared string
	// inFlight is the most places that it may hold, and served the most that it may be served in a minute.
	inFlight, served int
}{
	"one user":                 {func(int) (int, int) { return 0, 0 }, "0", 128, 70 * 50},
	"one user in many servers": {func(n int) (int, int) { return 0, n }, "0", 128, 70 * 50},
	"six users in one server":  {func(n int) (int, int) { return n % 6, 0 }, "0", 256, 70 * 200},
	"six users in six servers": {func(n int) (int, int) { return n % 6, n % 6 }, "0", 767, 6 * 70 * 50},
	"a crowd in one server":    {func(n int) (int, int) { return n, 0 }, "other", 256, 70 * 200},
	"a crowd in six servers":   {func(n int) (int, int) { return n, n % 6 }, "other", 767, 6 * 70 * 200},
}

func TestAFloodThatIsNotAnsweredLeavesRoomForOthers(t *testing.T) {
	for name, flood := range floods {
		l := newLimiter()
		for n := range 5000 {
			user, server := flood.from(n)
			l.acquire(strconv.Itoa(user), strconv.Itoa(server))
		}
		if l.inFlight < 128 || l.inFlight > flood.inFlight {
			t.Errorf("%s holds %d places", name, l.inFlight)
		}
		if !l.ask("ana", flood.spared) {
			t.Errorf("%s got a bystander refused", name)
		}
	}
}

func TestASteadyFloodIsThrottledAndOthersAreNot(t *testing.T) {
	for name, flood := range floods {
		synctest.Test(t, func(t *testing.T) {
			l := newLimiter()
			served := 0
			for second := range 60 {
				for n := range 2000 {
					user, server := flood.from(2000*second + n)
					if l.ask(strconv.Itoa(user), strconv.Itoa(server)) {
						served++
					}
				}
				if !l.ask("ana", flood.spared) {
					t.Fatalf("%s got a bystander refused after %d seconds", name, second)
				}
				time.Sleep(time.Second)
			}
			if served < 60*50 || served > flood.served {
				t.Errorf("%s was served %d times", name, served)
			}
			if l.users.Len() > maxTracked || l.servers.Len() > maxTracked {
				t.Errorf("%s left %d users and %d servers", name, l.users.Len(), l.servers.Len())
			}
		})
	}
}

func TestManyBusyServersAreAllServed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLimiter()
		for range 15 * 40 { // 20,000 a second for 15 seconds, 500 at a time
			var releases []func()
			for n := range 500 {
				release, ok := l.acquire(strconv.Itoa(n), strconv.Itoa(n))
				if !ok {
					t.Fatalf("server %d was refused", n)
				}
				releases = append(releases, release)
			}
			time.Sleep(time.Second / 40)
			for _, release := range releases {
				release()
			}
		}
	})
}
