package bot

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"
)

func TestACommandThatRunsOutOfPatienceIsNotBlamedOnDiscord(t *testing.T) {
	discord := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) }))
	defer discord.Close()
	origin, _ := url.Parse(discord.URL)
	timedOut, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	calledOff, cancel := context.WithCancel(t.Context())
	cancel()
	for want, ctx := range map[outcome]context.Context{failed: timedOut, expired: calledOff} {
		i := &interaction{credentials: credentials{ID: "1", Token: "t"}, received: time.Now()}
		w := &replyWriter{bot: New(Config{APIURL: origin}, nil), interaction: i}
		if got := w.sendError(ctx, errors.New("no answer")).outcome; got != want {
			t.Errorf("after %v the outcome is %s, want %s", ctx.Err(), got, want)
		}
	}
}
