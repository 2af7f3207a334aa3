package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/gateway"
	"huntbot/commands/reply"
)

// newSession makes a discordgo session that does not retry, as its own retries ignore deadlines.
func (b *Bot) newSession(authorization string) *discordgo.Session {
	s, _ := discordgo.New(authorization) // it has no way to fail
	s.Client = &http.Client{
		Transport:     b.transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	s.UserAgent += " huntbot"
	s.ShouldRetryOnRateLimit = false
	s.MaxRestRetries = 0
	return s
}

// newBotSession makes a session for what needs the bot's token: the gateway and the lists of commands.
func (b *Bot) newBotSession() *discordgo.Session {
	s := b.newSession("Bot " + b.Token)
	s.Client.Timeout = b.Timing.Handshake
	return s
}

// A restCall is a response, follow-up or edit. Its URL holds the interaction's token.
type restCall struct {
	method string
	url    string
	// body is anything that can be written as JSON, or nil.
	body  any
	files []*reply.File
	// retryUntil is when to stop trying again after a passing failure.
	retryUntil time.Time
	// once marks a request that Discord would carry out twice if it were sent twice.
	once bool
}

// errUnconfirmed is a request that was not tried again, because it may have been carried out.
var errUnconfirmed = errors.New("it may have arrived, so it was not sent again")

func (b *Bot) callREST(ctx context.Context, c *restCall) (err error) {
	var payload []byte
	if c.body != nil {
		payload, err = json.Marshal(c.body)
	}
	if err != nil {
		return err
	}
	mayHaveArrived := false
	for wait := 50 * time.Millisecond; ; wait = min(2*wait, 5*time.Second) {
		var connected bool
		connected, err = b.tryREST(ctx, c, payload)
		if err == nil {
			return nil
		}
		apiErr := asAPIError(err)
		switch {
		case apiErr.Code == alreadyAcknowledged && mayHaveArrived:
			return nil
		case apiErr.permanent():
			return err
		case connected && apiErr.status != http.StatusTooManyRequests:
			mayHaveArrived = true
		}
		if mayHaveArrived && c.once {
			return fmt.Errorf("%w; %w", err, errUnconfirmed)
		}
		wait = max(wait, apiErr.retryAfter)
		if time.Until(c.retryUntil) < wait || !gateway.Sleep(ctx, wait) {
			return err
		}
	}
}

// spareBuckets gives each request a rate-limit bucket of its own, which never makes it wait. The session's would queue
// all edits behind one lock, and keep a bucket for every interaction for ever.
var spareBuckets = sync.Pool{New: func() any { return discordgo.NewRatelimiter().GetBucket("") }}

func (b *Bot) tryREST(ctx context.Context, c *restCall, payload []byte) (connected bool, err error) {
	bucket := spareBuckets.Get().(*discordgo.Bucket)
	bucket.Lock() // discordgo unlocks it
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected = true }})
	options := []discordgo.RequestOption{discordgo.WithContext(ctx)}
	if len(c.files) > 0 {
		options = append(options, withFiles(c.files))
	}
	_, err = b.replies.RequestWithLockedBucket(c.method, c.url, "application/json", payload, bucket, 0, options...)
	spareBuckets.Put(bucket)
	return connected, cleanError(err)
}
