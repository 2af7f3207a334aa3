package bot_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"huntbot/bot/discordtest"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/configs"
	"huntbot/store/storetest"
)

func TestAStalledStoreIsDeferredWithTheRightVisibility(t *testing.T) {
	r := newRig(t).start()
	hunt := r.say(gm, "hunt "+killAndWound)
	release := storetest.Stall(t, r.address)
	public := r.Command(r.nearlyDue(ana), "hunt")
	secret := r.Command(r.nearlyDue(gm), "hunt secret:true")
	press := r.Press(r.nearlyDue(ana), hunt, "Butcher")
	for _, c := range []struct {
		*discordtest.Exchange
		kind    int
		private bool
	}{{public, 5, false}, {secret, 5, true}, {press, 6, false}} {
		if m := r.next(c.Exchange); m.Type != c.kind || m.Private() != c.private {
			t.Errorf("deferred with %s", m.Sent.JSON)
		}
	}
	// This nearly always waits behind the others. If it gets the server's turn first, it needs no deferral.
	refused := r.Command(r.nearlyDue(ana), "hunt time:night")
	refusal := r.next(refused)
	release()
	if r.next(public, "Ana").Sent.Method != http.MethodPatch || r.next(secret, "[Reveal]").Sent.Method != http.MethodPatch {
		t.Error("the placeholders were not edited")
	}
	if m := r.next(press, "butchers"); m.Sent.Method != http.MethodPatch || m.Private() {
		t.Errorf("the press was followed by %s", m.Sent.JSON)
	}
	if refusal.Type == 5 {
		if r.next(refused).Sent.Method != http.MethodDelete {
			t.Error("the public placeholder was left")
		}
		refusal = r.next(refused, "night vision")
	}
	if !refusal.Private() {
		t.Errorf("the refusal was %s", refusal.Sent.JSON)
	}
}

func answering(status int, body string) func(http.ResponseWriter) {
	return func(w http.ResponseWriter) {
		w.WriteHeader(status)
		io.WriteString(w, body)
	}
}

// After a rate limit, Discord has certainly not taken the request. After one of the ambiguous failures, it may have.
var (
	rateLimits = map[string]func(http.ResponseWriter){
		"429":              answering(429, `{"retry_after":0.05}`),
		"429 from a proxy": answering(429, "<html>slow down"),
	}
	ambiguousFailures = map[string]func(http.ResponseWriter){
		"500":                  answering(500, ""),
		"502":                  answering(502, "<html>"),
		"503":                  answering(503, `{"code":0}`),
		"504":                  answering(504, "<html>"),
		"a dropped connection": func(http.ResponseWriter) { panic(http.ErrAbortHandler) },
	}
)

func isFollowUp(method, path string) bool {
	return method == http.MethodPost && strings.Contains(path, "/webhooks/")
}

func TestAFollowUpThatMayHaveArrivedIsNotPostedAgain(t *testing.T) {
	t.Parallel()
	for name, fail := range ambiguousFailures {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			var followUps atomic.Int32
			r.LoseAnswer = func(w http.ResponseWriter, sent discordtest.Sent) bool {
				lost := isFollowUp(sent.Method, sent.Path) && followUps.Add(1) <= 2
				if lost {
					fail(w)
				}
				return lost
			}
			press := r.Press(gm, r.start().say(gm, "day"), "Next day")
			r.next(press)
			r.next(press, "#2")
			if note := r.next(press, "entry:2"); !note.Private() || len(note.Embeds) > 0 {
				t.Errorf("the day was followed by %s", note.Sent.JSON)
			}
			r.awaitOutcomes("undelivered", 1)
			if again, came := press.Next(time.Millisecond); came {
				t.Errorf("it went on to send %s", again.JSON)
			}
		})
	}
}

func TestAFollowUpThatSavedNothingIsNotSaidToBeInTheLog(t *testing.T) {
	r := newRig(t)
	r.LoseAnswer = func(w http.ResponseWriter, sent discordtest.Sent) bool {
		lost := isFollowUp(sent.Method, sent.Path)
		if lost {
			w.WriteHeader(http.StatusGatewayTimeout)
		}
		return lost
	}
	card := r.start().say(gm, threeWounded)
	r.say(gm, "undo")
	pick := r.Press(gm, card, "#1: ")
	r.next(pick)
	r.next(pick, "was undone")
	r.awaitOutcomes("undelivered", 1)
	if note, came := pick.Next(time.Millisecond); came {
		t.Errorf("it went on to send %s", note.JSON)
	}
}

func TestAFollowUpThatWasRateLimitedIsPostedAgain(t *testing.T) {
	t.Parallel()
	for name, fail := range rateLimits {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			var tries atomic.Int32
			r.Interfere = func(w http.ResponseWriter, request *http.Request) bool {
				fails := isFollowUp(request.Method, request.URL.Path) && tries.Add(1) <= 2
				if fails {
					fail(w)
				}
				return fails
			}
			r.postAnew(gm, r.start().say(gm, "day"), "Next day", "#2")
		})
	}
}

func TestAFollowUpThatCouldNotConnectIsPostedAgain(t *testing.T) {
	r := newRig(t)
	var dialsToFail atomic.Int32
	r.config.Network = &http.Transport{
		Proxy:             http.ProxyURL(nil),
		DisableKeepAlives: true,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			if dialsToFail.Add(-1) >= 0 {
				return nil, errors.New("no route to host")
			}
			return new(net.Dialer).DialContext(ctx, network, address)
		},
	}
	r.start().logged("commands registered")
	day := r.say(gm, "day")
	r.interfere(func(_ http.ResponseWriter, request *http.Request) bool {
		if isCallback(request) {
			dialsToFail.Store(2)
		}
		return false
	})
	r.postAnew(gm, day, "Next day", "#2")
}

func TestAFirstResponseOrAnEditWhoseAnswerIsLostShowsOnce(t *testing.T) {
	r := newRig(t)
	var tries atomic.Int32
	r.LoseAnswer = func(w http.ResponseWriter, _ discordtest.Sent) bool {
		lost := tries.Add(1) <= 2
		if lost {
			w.WriteHeader(http.StatusGatewayTimeout)
		}
		return lost
	}
	hunt := r.start().Command(delayed(gm, r.config.Deadline*2/3), "hunt")
	placeholder := r.next(hunt)
	for range 2 {
		if edit := r.next(hunt, "#1"); edit.ID != placeholder.ID {
			t.Errorf("a %s made another message", edit.Sent.Method)
		}
	}
	r.awaitOutcomes("ok", 1)
}

func TestAReplyIsRetried(t *testing.T) {
	t.Parallel()
	failures := maps.Clone(rateLimits)
	maps.Copy(failures, ambiguousFailures)
	for name, fail := range failures {
		t.Run(name, func(t *testing.T) {
			r := newRig(t).start()
			var tries atomic.Int32
			r.interfere(func(w http.ResponseWriter, request *http.Request) bool {
				fails := isCallback(request) && tries.Add(1) <= 2
				if fails {
					fail(w)
				}
				return fails
			})
			r.say(ana, "hunt", "Ana")
			tries.Store(0)
			if len(r.say(ana, "odds chart:true").Sent.Files["odds.png"]) == 0 {
				t.Error("the file was empty")
			}
			if r.entries() != 1 {
				t.Errorf("%d entries for one hunt", r.entries())
			}
		})
	}
}

func TestASavedRollOutlivesItsFailedReply(t *testing.T) {
	r := newRig(t).start()
	r.interfere(func(w http.ResponseWriter, request *http.Request) bool {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(http.StatusTooManyRequests)
		fmt.Fprintf(w, `{"retry_after":600,"message":%q}`, request.URL)
		return true
	})
	r.Command(gm, deerHunt)
	r.logged(`"outcome":"undelivered"`)
	r.interfere(nil)
	r.next(r.Press(gm, r.say(gm, "log show entry:1", "kills a deer"), "Butcher"), "#2")
}

func TestAProxysRateLimitIsObeyed(t *testing.T) {
	r := newRig(t).start()
	r.logged("commands registered")
	var tries atomic.Int32
	r.interfere(func(w http.ResponseWriter, _ *http.Request) bool {
		tries.Add(1)
		w.Header().Set("Retry-After", "600")
		http.Error(w, "slow down", http.StatusTooManyRequests)
		return true
	})
	r.Command(ana, "help")
	r.awaitOutcomes("undelivered", 1)
	if tries.Load() != 1 {
		t.Errorf("it tried %d times", tries.Load())
	}
}

func TestAPanicOrABrokenStoreGetsAPrivateAnswer(t *testing.T) {
	r := newRig(t)
	boom := func(engine.Input) (reply.Reply, error) { panic("boom") }
	slowBoom := func(context.Context, engine.Job) (reply.Reply, error) { panic("boom") }
	suggestBoom := func(engine.Input, string) []engine.Suggestion { panic("boom") }
	typed := engine.NewText(engine.Option{Name: "typed", Help: "Words", Suggest: suggestBoom})
	r.engine = engine.New([]*engine.Command{
		{Name: "suggests", Options: []engine.Declared{typed}, Reads: boom},
		{Name: "changes", Changes: boom}, {Name: "reads", Reads: boom}, {Name: "runs", Runs: slowBoom},
		{Name: "saves", Changes: func(engine.Input) (reply.Reply, error) { return reply.Reply{Outcome: "saved"}, nil }},
	}, tell.LarderNow, storetest.Open(t, r.address), configs.Printed(), engine.FairDice())
	r.start()
	for _, name := range []string{"changes", "reads", "runs"} {
		if !r.say(ana, name, "went wrong").Private() {
			t.Errorf("%s apologised in public", name)
		}
	}
	if m := r.say(ana, "suggests typed:…"); m.Type != 8 || len(m.Choices) > 0 {
		t.Errorf("autocomplete was answered with %s", m.Sent.JSON)
	}
	r.say(ana, "saves", "saved")
	storetest.Exec(t, storetest.Raw(t, r.address), "DROP TABLE entries")
	if !r.say(ana, "saves", "could not reach its database").Private() {
		t.Error("it apologised in public")
	}
}

func TestALargeUploadIsDeferred(t *testing.T) {
	r := newRig(t)
	const size = 300 << 10
	large := func(engine.Input) (reply.Reply, error) {
		file := &reply.File{Name: "a.txt", Size: size, Content: bytes.NewReader(make([]byte, size))}
		return reply.Reply{Outcome: "large", File: file}, nil
	}
	only := []*engine.Command{{Name: "large", Reads: large}}
	r.engine = engine.New(only, nil, storetest.Open(t, r.address), configs.Printed(), engine.FairDice())
	upload := r.start().Command(ana, "large")
	if r.next(upload).Type != 5 || len(r.next(upload).Sent.Files["a.txt"]) != size {
		t.Error("it was not deferred and then sent whole")
	}
}

// rejecting answers with an error to every message that has an embed.
func rejecting(status int) func(http.ResponseWriter, *http.Request) bool {
	return func(w http.ResponseWriter, request *http.Request) bool {
		body, _ := io.ReadAll(request.Body)
		request.Body = io.NopCloser(bytes.NewReader(body))
		if !bytes.Contains(body, []byte(`"embeds"`)) {
			return false
		}
		w.WriteHeader(status)
		io.WriteString(w, `{"code": 50035, "message": "Invalid Form Body", "errors": {"embeds": {"_errors": [{"code": "TOO_ODD"}]}}}`)
		return true
	}
}

func TestARejectedReplyIsLoggedAndSentAsPlainText(t *testing.T) {
	r := newRig(t).start()
	hunt := r.say(gm, deerHunt)
	slowGM := delayed(gm, r.config.Deadline*3/4)

	r.interfere(rejecting(http.StatusBadRequest))
	if m := r.say(gm, deerHunt, hunt.Content, "#2"); m.Private() || len(m.Buttons()) > 0 {
		t.Errorf("in place of a public reply: %s", m.Sent.JSON)
	}
	r.logged("TOO_ODD")
	if !r.say(gm, "hunt secret:true", "rejected").Private() {
		t.Error("a secret was told in public")
	}
	press := r.Press(gm, hunt, "Butcher")
	if trimmed := r.next(press, "[Skin]"); trimmed.Type != 7 || strings.Contains(trimmed.Text(), "[Butcher]") {
		t.Errorf("in place of an addition: %s", trimmed.Sent.JSON)
	}
	r.next(press, "rejected", "butchers")
	deferred := r.Command(slowGM, "hunt")
	r.next(deferred)
	if m := r.next(deferred, "#5"); m.Sent.Method != http.MethodPatch {
		t.Errorf("the placeholder was followed by a %s", m.Sent.Method)
	}

	r.interfere(rejecting(http.StatusRequestEntityTooLarge))
	if m := r.say(gm, "campaign export", "files are missing"); !m.Private() || len(m.Sent.Files) > 0 {
		t.Errorf("in place of an export: %s", m.Sent.JSON)
	}
	r.awaitOutcomes("simplified", 5)
}
