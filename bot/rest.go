package bot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"net/url"
	"path"
	"strconv"
	"time"

	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands/reply"
)

// rest is the HTTP side of Discord.
type rest struct {
	client *http.Client
	origin *url.URL
}

func newREST(origin *url.URL) *rest {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost, transport.MaxConnsPerHost = 0, 128, 128
	return &rest{origin: origin, client: &http.Client{
		Transport:     rerouted{transport, origin},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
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

// A restError is an answer other than success. It never holds the URL, which has a token in it.
type restError struct {
	status, code int
	retryAfter   time.Duration
}

func (e *restError) Error() string { return fmt.Sprintf("HTTP %d, Discord error %d", e.status, e.code) }

func (e *restError) passing() bool { return e.status == http.StatusTooManyRequests || e.status >= 500 }

// send makes a request, and tries again on a passing failure for as long as deadline allows.
func (r *rest) send(ctx context.Context, req request, deadline time.Time) error {
	const alreadyAcknowledged = 40060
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

// try uses a throwaway session: a shared one would queue all edits behind one lock, and keep a
// rate-limit bucket for every interaction for ever.
func (r *rest) try(ctx context.Context, req request, payload []byte) error {
	answer := &lastAnswer{RoundTripper: r.client.Transport}
	client := *r.client
	client.Transport = answer
	session := &discordgo.Session{Client: &client, Ratelimiter: discordgo.NewRatelimiter(), UserAgent: userAgent}
	if req.botToken != "" {
		session.Token = "Bot " + req.botToken
	}
	options := []discordgo.RequestOption{discordgo.WithContext(ctx)}
	if len(req.files) > 0 {
		options = append(options, withFiles(req.files))
	}
	body, err := session.RequestWithLockedBucket(req.method, req.url, "application/json", payload, session.Ratelimiter.LockBucket(""), 0, options...)
	if answer.status < 300 && answer.status > 0 {
		return nil
	}
	if answer.status == 0 {
		return withoutURL(err)
	}
	var details struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
	}
	_ = json.Unmarshal(body, &details) // a proxy's error page is not JSON
	header, _ := strconv.ParseFloat(answer.retryAfter, 64)
	if details.RetryAfter == 0 {
		details.RetryAfter = header
	}
	return &restError{answer.status, details.Code, time.Duration(details.RetryAfter * float64(time.Second))}
}

const userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ") huntbot"

// lastAnswer notes a response's status, which discordgo's errors lose for a 502 or a 429 that is not JSON.
type lastAnswer struct {
	http.RoundTripper
	status     int
	retryAfter string
}

func (a *lastAnswer) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := a.RoundTripper.RoundTrip(request)
	if err == nil {
		a.status, a.retryAfter = response.StatusCode, response.Header.Get("Retry-After")
	}
	return response, err
}

func withoutURL(err error) error {
	if located, is := errors.AsType[*url.Error](err); is {
		return located.Err
	}
	return err
}

// withFiles turns a JSON request into a multipart one that streams its files, where discordgo would
// hold them in memory.
func withFiles(files []*reply.File) discordgo.RequestOption {
	return func(config *discordgo.RequestConfig) {
		request := config.Request
		var framing bytes.Buffer
		var pieces []io.Reader
		form := multipart.NewWriter(&framing)
		frame := func() {
			request.ContentLength += int64(framing.Len())
			pieces = append(pieces, bytes.NewReader(bytes.Clone(framing.Bytes())))
			framing.Reset()
		}
		part := func(disposition, contentType string, content io.Reader) {
			_, _ = form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}}) // a buffer cannot fail
			frame()
			pieces = append(pieces, content)
		}
		part(`form-data; name="payload_json"`, "application/json", request.Body)
		for i, file := range files {
			disposition := mime.FormatMediaType("form-data", map[string]string{"name": fmt.Sprintf("files[%d]", i), "filename": file.Name})
			contentType, known := map[string]string{".png": "image/png", ".gz": "application/gzip"}[path.Ext(file.Name)]
			if !known {
				contentType = "text/plain; charset=utf-8"
			}
			part(disposition, contentType, file.Reader())
			request.ContentLength += file.Size
		}
		form.Close()
		frame()
		request.Body, request.GetBody = io.NopCloser(io.MultiReader(pieces...)), nil
		request.Header.Set("Content-Type", form.FormDataContentType())
	}
}

// fetch opens an attachment, if it is on Discord's CDN or the configured origin.
func (r *rest) fetch(ctx context.Context, address string) (io.ReadCloser, error) {
	get, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, withoutURL(err)
	}
	onCDN := get.URL.Scheme == "https" && (get.URL.Host == "cdn.discordapp.com" || get.URL.Host == "media.discordapp.net")
	if !onCDN && (r.origin == nil || get.URL.Scheme != r.origin.Scheme || get.URL.Host != r.origin.Host) {
		return nil, errors.New("the attachment is not on Discord")
	}
	response, err := r.client.Do(get)
	if err != nil {
		return nil, withoutURL(err)
	}
	if response.StatusCode != http.StatusOK {
		response.Body.Close()
		return nil, &restError{status: response.StatusCode}
	}
	return response.Body, nil
}
