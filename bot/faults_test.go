package bot_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"huntbot/bot/discordtest"
	"huntbot/bot/render"
	"huntbot/commands/call"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store"
	"huntbot/store/storetest"
)

func TestAStalledStoreIsDeferredWithTheRightVisibility(t *testing.T) {
	r := newRig(t)
	r.config.Deadline = 3 * time.Second
	r.start()
	first := r.Command(gm, "hunt "+killAndWound)
	hunt := r.next(first)
	if hunt.Type != 4 {
		hunt = r.next(first)
	}
	release := storetest.Stall(t, r.address)
	public, secret := r.Command(ana, "hunt"), r.Command(gm, "hunt secret:true")
	refused, press := r.Command(ana, "hunt time:night"), r.Press(ana, hunt, "Butcher")
	for _, c := range []struct {
		*discordtest.Exchange
		kind    int
		private bool
	}{{public, 5, false}, {secret, 5, true}, {press, 6, false}} {
		if m := r.next(c.Exchange); m.Type != c.kind || m.Private() != c.private {
			t.Errorf("deferred with %s", m.Sent.JSON)
		}
	}
	// PostgreSQL's stall stops only writes, and a refusal may get in ahead of them.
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
	if !refusal.Private() || refusal.Type == 4 && !storetest.OnPostgres() {
		t.Errorf("the refusal was %s", refusal.Sent.JSON)
	}
}

func TestAReplyIsRetried(t *testing.T) {
	r := newRig(t).start()
	for _, c := range []struct {
		status int
		body   string
	}{{429, `{"retry_after":0.05}`}, {429, "<html>slow down"}, {500, ""}, {502, "<html>"}, {503, `{"code":0}`}, {0, ""}} {
		var tries atomic.Int32
		r.Change(func() {
			r.Interfere = func(w http.ResponseWriter, request *http.Request) bool {
				if !strings.HasSuffix(request.URL.Path, "/callback") || tries.Add(1) > 2 {
					return false
				}
				if c.status == 0 {
					panic(http.ErrAbortHandler)
				}
				w.WriteHeader(c.status)
				io.WriteString(w, c.body)
				return true
			}
		})
		r.say(ana, "hunt", "Ana")
		if tries.Store(0); len(r.say(ana, "odds chart:true").Sent.Files["odds.png"]) == 0 {
			t.Errorf("after %d the file was empty", c.status)
		}
	}
	if r.entries() != 6 {
		t.Errorf("%d entries for 6 hunts", r.entries())
	}
}

func TestASavedRollOutlivesItsFailedReply(t *testing.T) {
	r := newRig(t).start()
	r.Change(func() {
		r.Interfere = func(w http.ResponseWriter, request *http.Request) bool {
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(http.StatusTooManyRequests)
			fmt.Fprintf(w, `{"retry_after":600,"message":%q}`, request.URL)
			return true
		}
	})
	r.Command(gm, "hunt game:deer "+killAndWound)
	r.logged(`"outcome":"undelivered"`)
	r.Change(func() { r.Interfere = nil })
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
	boom := func(call.Input) (reply.Reply, error) { panic("boom") }
	slowBoom := func(context.Context, call.Job) (reply.Reply, error) { panic("boom") }
	r.engine = call.NewEngine([]*call.Command{
		{Name: "changes", Changes: boom}, {Name: "reads", Reads: boom}, {Name: "runs", Runs: slowBoom},
		{Name: "saves", Changes: func(call.Input) (reply.Reply, error) { return reply.Reply{Outcome: "saved"}, nil }},
	}, func(*store.Campaign, *reply.Reply) {}, storetest.Open(t, r.address), configs.Printed(), call.FairDice())
	r.start()
	for _, name := range []string{"changes", "reads", "runs"} {
		if !r.say(ana, name, "went wrong").Private() {
			t.Errorf("%s apologised in public", name)
		}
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
	large := func(call.Input) (reply.Reply, error) {
		return reply.Reply{Outcome: "large", File: &reply.File{Name: "a.txt", Size: size, Content: bytes.NewReader(make([]byte, size))}}, nil
	}
	only := []*call.Command{{Name: "large", Reads: large}}
	r.engine = call.NewEngine(only, nil, storetest.Open(t, r.address), configs.Printed(), call.FairDice())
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
	hunt := r.say(gm, "hunt game:deer "+killAndWound)
	slowGM := gm
	slowGM.Delay = r.config.Deadline * 3 / 4

	r.interfere(rejecting(http.StatusBadRequest))
	if m := r.say(gm, "hunt game:deer "+killAndWound, hunt.Content, "#2"); m.Private() || len(m.Buttons()) > 0 {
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

func TestPlainTextKeepsTheTotalsOfALongReply(t *testing.T) {
	long := reply.Reply{Outcome: "A *deer*", Totals: []string{"30 in all"}, Entry: 7}
	long.Sections = []reply.Section{reply.List("", strings.Repeat("é", 3000))}
	text := render.PlainText(long).Content
	if !strings.HasPrefix(text, `A \*deer\*`) || !strings.Contains(text, "30 in all") || !strings.HasSuffix(text, "#7") {
		t.Errorf("it is:\n%s", text)
	}
}
