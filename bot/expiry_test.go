package bot_test

import (
	"net/http"
	"testing"
	"time"

	"huntbot/bot/discordtest"
	"huntbot/store/storetest"
)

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

func tooLate(w http.ResponseWriter) { discordtest.Refuse(w, http.StatusNotFound, 10062) }

func TestACommandIsCalledOffIfItExpiresWhileItWaitsForTheDatabase(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		answer   func(http.ResponseWriter)
		deadline time.Duration
	}{
		"rejected":   {tooLate, 2 * patience},
		"unanswered": {func(w http.ResponseWriter) { w.WriteHeader(http.StatusServiceUnavailable) }, 1500 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.config.Deadline = c.deadline
			r.start().logged("commands registered")
			r.say(ana, "help")
			release := storetest.Stall(t, r.address)
			ahead := r.Command(r.nearlyDue(ana), "hunt")
			r.next(ahead)
			r.interfere(onCallback(c.answer))
			r.Command(r.nearlyDue(gm), "hunt")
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
	r := newRig(t).start()
	asked := r.holdDownloads()
	host := discordtest.User{ID: "70", Server: "70", Manager: true} // the lanes are shared with the other tests
	r.Command(host, "campaign rules file:"+r.Upload([]byte("{}")))
	<-asked
	r.interfere(onCallback(tooLate))
	r.Command(r.nearlyDue(host), "campaign rules reset:true")
	r.awaitOutcomes("expired", 1)
	if r.entries() != 0 {
		t.Errorf("%d entries", r.entries())
	}
}
