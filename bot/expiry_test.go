package bot_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"huntbot/bot/discordtest"
	"huntbot/store/storetest"
)

func delayed(user discordtest.User, delay time.Duration) discordtest.User {
	user.Delay = delay
	return user
}

func TestAnOldInteractionChangesNothingUnlessDiscordAcknowledgesIt(t *testing.T) {
	t.Parallel()
	for _, skew := range []time.Duration{0, time.Hour, -time.Hour} {
		t.Run("with the clock out by "+skew.String(), func(t *testing.T) {
			r := newRig(t)
			r.Skew = skew
			r.Deadline = r.config.Deadline
			r.start()
			r.Command(delayed(gm, 2*r.Deadline), "hunt")
			r.awaitOutcomes("expired", 1)

			hunt := r.say(gm, "hunt "+killAndWound, "#1")
			r.Press(delayed(gm, 2*r.Deadline), hunt, "Butcher")
			r.awaitOutcomes("expired", 2)
			if r.entries() != 1 {
				t.Errorf("%d entries after one hunt in time", r.entries())
			}

			slow := r.Command(delayed(gm, r.Deadline*2/3), "hunt secret:true")
			if m := r.next(slow); m.Type != 5 || !m.Private() {
				t.Errorf("it was first answered with %s", m.Sent.JSON)
			}
			r.next(slow, "#2")
		})
	}
}

func TestAClockThatJumpsCostsOneDeferral(t *testing.T) {
	r := newRig(t)
	r.Deadline = r.config.Deadline
	r.start().say(gm, "hunt", "#1")
	r.Change(func() { r.Skew = -time.Hour })
	first := r.Command(gm, "hunt")
	r.next(first)
	r.next(first, "#2")
	r.say(gm, "hunt", "#3")

	r.Change(func() { r.Skew = time.Hour })
	r.say(gm, "hunt", "#4")
	r.Command(delayed(gm, 2*r.Deadline), "hunt")
	r.awaitOutcomes("expired", 1)
}

func TestACommandIsCalledOffIfItExpiresWhileItWaitsForTheDatabase(t *testing.T) {
	t.Parallel()
	for name, answer := range map[string]func(http.ResponseWriter){
		"rejected":   func(w http.ResponseWriter) { discordtest.Refuse(w, http.StatusNotFound, 10062) },
		"unanswered": func(w http.ResponseWriter) { w.WriteHeader(http.StatusServiceUnavailable) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.config.Deadline = 2 * time.Second
			r.start().logged("commands registered")
			release := storetest.Stall(t, r.address)
			ahead := r.Command(ana, "hunt")
			r.next(ahead)
			r.interfere(func(w http.ResponseWriter, request *http.Request) bool {
				fails := strings.HasSuffix(request.URL.Path, "/callback")
				if fails {
					answer(w)
				}
				return fails
			})
			r.Command(gm, "hunt")
			r.awaitOutcomes("expired", 1)
			release()
			r.next(ahead, "#1")
			if r.entries() != 1 {
				t.Errorf("%d entries after one hunt in time", r.entries())
			}
		})
	}
}

func TestACommandIsCalledOffIfItExpiresWhileItWaitsForALane(t *testing.T) {
	r := newRig(t)
	r.config.Deadline = 2 * time.Second
	downloaded := make(chan struct{})
	defer close(downloaded)
	var downloading atomic.Bool
	r.Interfere = func(_ http.ResponseWriter, request *http.Request) bool {
		if strings.HasPrefix(request.URL.Path, "/attachments/") {
			downloading.Store(true)
			<-downloaded
		}
		return false
	}
	r.start()
	host := discordtest.User{ID: "70", Server: "70", Manager: true} // the lanes are shared with the other tests
	r.Command(host, "campaign rules file:"+r.Upload([]byte("{}")))
	r.await("the download", downloading.Load)
	r.Command(host, "campaign rules reset:true").Expire()
	r.awaitOutcomes("expired", 1)
	if r.entries() != 0 {
		t.Errorf("%d entries", r.entries())
	}
}
