package bot

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Discord's error codes.
const (
	unknownMessage      = 10008
	alreadyAcknowledged = 40060
)

// A rejection is an answer from Discord other than success.
type rejection struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	// Errors names the fields that were wrong.
	Errors json.RawMessage `json:"errors"`

	status     int
	retryAfter time.Duration
}

func (r *rejection) Error() string {
	text := fmt.Sprintf("HTTP %d, Discord error %d %q", r.status, r.Code, r.Message)
	if len(r.Errors) > 0 {
		oneLine, _ := json.Marshal(r.Errors) // it has been read as JSON
		text += " " + string(oneLine)
	}
	return text
}

// final reports whether the same request would be rejected again.
func (r *rejection) final() bool {
	return r.status >= http.StatusMultipleChoices && r.status < http.StatusInternalServerError && r.status != http.StatusTooManyRequests
}

// blamesMessage reports whether a simpler message might be accepted.
func (r *rejection) blamesMessage() bool {
	switch r.status {
	case http.StatusBadRequest, http.StatusForbidden, http.StatusRequestEntityTooLarge:
		return r.Code != alreadyAcknowledged
	}
	return false
}

// rejectionIn is empty if err is nil, or did not come with an answer.
func rejectionIn(err error) *rejection {
	if rejected, is := errors.AsType[*rejection](err); is {
		return rejected
	}
	return &rejection{}
}

// explained turns discordgo's error into one with Discord's reason and without the URL, which has a token in it.
func explained(err error) error {
	if answered, is := errors.AsType[*discordgo.RESTError](err); is {
		rejected := &rejection{status: answered.Response.StatusCode}
		_ = json.Unmarshal(answered.ResponseBody, rejected) // a proxy's error page is not JSON
		return rejected
	}
	if limited, is := errors.AsType[*discordgo.RateLimitError](err); is {
		return &rejection{status: http.StatusTooManyRequests, Message: limited.Message, retryAfter: limited.RetryAfter}
	}
	if located, is := errors.AsType[*url.Error](err); is {
		return located.Err
	}
	return err
}
