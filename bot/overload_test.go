package bot_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"huntbot/bot/discordtest"
)

const (
	overloadNote   = "try again in ten seconds"
	placesPerUser  = 128
	refusalSenders = 32
)

// eve sends the whole of a flood.
func eve(int) discordtest.User { return member(0, 0) }

func member(user, server int) discordtest.User {
	return discordtest.User{ID: fmt.Sprint(1000 + user), Name: "Eve", Server: fmt.Sprint(1000 + server)}
}

// A jam holds up every response until it is released.
type jam struct {
	*rig
	held     atomic.Int32
	released chan struct{}
	release  func()
}

func newJam(r *rig) *jam {
	j := &jam{rig: r, released: make(chan struct{})}
	j.release = sync.OnceFunc(func() { close(j.released) })
	r.Check = nil
	r.Interfere = func(_ http.ResponseWriter, request *http.Request) bool {
		if isCallback(request) {
			j.held.Add(1)
			<-j.released
		}
		return false
	}
	r.start()
	r.t.Cleanup(j.release)
	return j
}

// flood sends commands, and waits until the bot has taken them all in.
func (j *jam) flood(count int, line string, from func(n int) discordtest.User) (all []*discordtest.Exchange) {
	want := j.inFlight() + count
	for n := range count {
		all = append(all, j.Command(from(n), line))
	}
	j.await("the flood", func() bool { return j.inFlight() >= want })
	return all
}

func (j *jam) takeEvesPlaces() {
	j.flood(placesPerUser, "no-such-command", eve)
	j.await("all of the user's places to be taken", func() bool { return j.held.Load() == placesPerUser })
}

// takeRefusalSenders follows takeEvesPlaces, and gives the commands that are being refused.
func (j *jam) takeRefusalSenders() []*discordtest.Exchange {
	refused := j.flood(refusalSenders, "hunt", eve)
	j.await("every sender of refusals to be busy", func() bool { return j.held.Load() == placesPerUser+refusalSenders })
	return refused
}

func (j *jam) inFlight() (count int) {
	page := httptest.NewRecorder()
	j.bot.Metrics().ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/", nil))
	_, figure, _ := strings.Cut(page.Body.String(), "\nhuntbot_in_flight ")
	if _, err := fmt.Sscan(figure, &count); err != nil {
		j.t.Fatal(err)
	}
	return count
}

func (r *rig) refusalsAmong(all []*discordtest.Exchange) (refusals int) {
	for _, e := range all {
		if m := r.next(e); strings.Contains(m.Content, overloadNote) && m.Private() {
			refusals++
		}
	}
	return refusals
}

func TestLoadIsShedFromWhoeverCausesIt(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		from      func(n int) discordtest.User
		bystander discordtest.User
	}{
		"one user in six servers":   {func(n int) discordtest.User { return member(0, n%6) }, member(999, 0)},
		"six users in one server":   {func(n int) discordtest.User { return member(n%6, 0) }, member(999, 0)},
		"six users in six servers":  {func(n int) discordtest.User { return member(n%6, n%6) }, member(999, 0)},
		"many users in six servers": {func(n int) discordtest.User { return member(n, n%6) }, member(999, 9)},
	} {
		t.Run(name, func(t *testing.T) {
			j := newJam(newRig(t))
			flood := j.flood(768, "no-such-command", c.from)
			bystander := j.flood(1, "hunt", func(int) discordtest.User { return c.bystander })
			j.release()
			j.next(bystander[0], "#1")
			if j.refusalsAmong(flood) == 0 {
				t.Error("the flood was all served")
			}
		})
	}
}

func TestOneUsersLongJobsDoNotHoldUpAnothers(t *testing.T) {
	r := newRig(t).start()
	asked := r.holdDownloads()
	manager := func(user, server int) discordtest.User {
		m := member(user, server)
		m.Manager = true
		return m
	}
	r.Command(manager(0, 6), "campaign rules file:"+r.Upload([]byte("{}")))
	<-asked
	for n := range 12 {
		r.Command(manager(0, n%6), "campaign rules")
	}
	r.say(manager(1, 0), "campaign rules")
	r.awaitOutcomes("ok", 1)
	if answered := strings.Count(r.log.String(), `"command":"campaign rules"`); answered != 1 {
		t.Errorf("%d were answered", answered)
	}
}

func TestNoRefusalIsSentLate(t *testing.T) {
	j := newJam(newRig(t))
	j.takeEvesPlaces()
	inTime := j.takeRefusalSenders()

	late := j.flood(500, "hunt", func(int) discordtest.User { return j.nearlyDue(member(0, 0)) }) // queued behind the others
	time.Sleep(3 * inHand)
	j.release()
	j.awaitOutcomes("overloaded", len(inTime)+len(late))
	if j.refusalsAmong(inTime) != len(inTime) || j.held.Load() != placesPerUser+refusalSenders {
		t.Errorf("%d responses were sent", j.held.Load())
	}
}

func TestARefusedPickResetsItsMenu(t *testing.T) {
	r := newRig(t).start()
	card := r.say(gm, threeWounded)
	held := make(chan struct{}, placesPerUser)
	r.interfere(func(_ http.ResponseWriter, request *http.Request) bool {
		if isCallback(request) {
			held <- struct{}{}
			<-t.Context().Done()
		}
		return false
	})
	for n := range cap(held) {
		r.Command(member(0, n), "no-such-command")
		<-held
	}
	r.interfere(nil)
	for range 2 {
		if !r.pick(member(0, 0), card, "#1: ", overloadNote).Private() {
			t.Error("the refusal is public")
		}
	}
}

func TestAnAnsweredCommandGivesBackItsPlace(t *testing.T) {
	r := newRig(t).start()
	for range 2 * placesPerUser {
		r.say(ana, "snare", "no such command")
	}
}

func TestRefusedAutocompleteOffersNothing(t *testing.T) {
	j := newJam(newRig(t))
	j.takeEvesPlaces()
	typing := j.flood(1, "hunt game:de…", eve)[0]
	j.await("the refusal", func() bool { return j.held.Load() > placesPerUser })
	j.release()
	if m := j.next(typing); m.Type != 8 || len(m.Choices) > 0 {
		t.Errorf("got %s", m.Sent.JSON)
	}
}
