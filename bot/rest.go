package bot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands/reply"
)

// rest is the HTTP side of Discord.
type rest struct {
	transport http.RoundTripper
	origin    *url.URL
}

func newREST(origin *url.URL) *rest {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost, transport.MaxConnsPerHost = 0, 128, 128
	return &rest{rerouted{transport, origin}, origin}
}

// rerouted sends discord.com's requests to another origin. discordgo's URLs cannot be changed once built.
type rerouted struct {
	http.RoundTripper
	origin *url.URL
}

func (r rerouted) RoundTrip(request *http.Request) (*http.Response, error) {
	if r.origin != nil && request.URL.Host == "discord.com" {
		moved, address := *request, *request.URL
		address.Scheme, address.Host = r.origin.Scheme, r.origin.Host
		moved.URL, moved.Host, request = &address, "", &moved
	}
	return r.RoundTripper.RoundTrip(request)
}

// A request's body is sent as JSON. Interactions carry their own token in the URL, and need no botToken.
type request struct {
	method, url string
	botToken    string
	body        any
	files       []*reply.File
}

const alreadyAcknowledged = 40060

// A restError is an answer other than success. It never holds the URL, which has a token in it.
type restError struct {
	status, code int
	retryAfter   time.Duration
}

func (e *restError) Error() string { return fmt.Sprintf("HTTP %d, Discord error %d", e.status, e.code) }

func (e *restError) passing() bool { return e.status == http.StatusTooManyRequests || e.status >= 500 }

// send makes a request, and tries again on a passing failure for as long as deadline allows.
func (r *rest) send(ctx context.Context, req request, deadline time.Time) error {
	var payload []byte
	if req.body != nil {
		var err error
		if payload, err = json.Marshal(req.body); err != nil {
			return err
		}
	}
	unsure := false // whether an earlier try may have got through
	for wait := 50 * time.Millisecond; ; wait = min(2*wait, 5*time.Second) {
		err := r.try(ctx, req, payload)
		refused, answered := errors.AsType[*restError](err)
		switch {
		case err == nil, answered && refused.code == alreadyAcknowledged && unsure:
			return nil
		case answered && !refused.passing():
			return err
		case answered && refused.status == http.StatusTooManyRequests:
			wait = max(wait, refused.retryAfter)
		default:
			unsure = true
		}
		if time.Until(deadline) < wait {
			return err
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return err
		}
	}
}

// try does not go through a discordgo session, which would queue all edits behind one lock, keep a
// rate-limit bucket for every interaction for ever, hold files in memory, and put tokens in its errors.
func (r *rest) try(ctx context.Context, req request, payload []byte) error {
	outgoing, err := http.NewRequestWithContext(ctx, req.method, req.url, bytes.NewReader(payload))
	if err != nil {
		return withoutURL(err)
	}
	outgoing.Header["User-Agent"] = userAgent
	if req.botToken != "" {
		outgoing.Header.Set("Authorization", "Bot "+req.botToken)
	}
	if len(req.files) > 0 {
		addFiles(outgoing, req.files)
	} else if payload != nil {
		outgoing.Header["Content-Type"] = jsonType
	}
	response, err := r.transport.RoundTrip(outgoing)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode < http.StatusMultipleChoices {
		_, _ = io.Copy(io.Discard, response.Body) // so that the connection is used again
		return nil
	}
	var details struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
	}
	details.RetryAfter, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	_ = json.NewDecoder(io.LimitReader(response.Body, 1<<20)).Decode(&details) // a proxy's error page is not JSON
	return &restError{response.StatusCode, details.Code, time.Duration(details.RetryAfter * float64(time.Second))}
}

var (
	userAgent = []string{"DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ") huntbot"}
	jsonType  = []string{"application/json"}
)

func withoutURL(err error) error {
	if located, is := errors.AsType[*url.Error](err); is {
		return located.Err
	}
	return err
}
