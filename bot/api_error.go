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

// An apiError is a response from Discord other than success.
type apiError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	// Errors names the fields that were wrong.
	Errors json.RawMessage `json:"errors"`

	status     int
	retryAfter time.Duration
}

func (r *apiError) Error() string {
	text := fmt.Sprintf("HTTP %d, Discord error %d %q", r.status, r.Code, r.Message)
	if len(r.Errors) > 0 {
		oneLine, _ := json.Marshal(r.Errors) // it has been read as JSON
		text += " " + string(oneLine)
	}
	return text
}

// permanent reports whether the same request would be rejected again.
func (r *apiError) permanent() bool {
	return r.status >= http.StatusMultipleChoices && r.status < http.StatusInternalServerError && r.status != http.StatusTooManyRequests
}

// badMessage reports whether a simpler message might be accepted.
func (r *apiError) badMessage() bool {
	switch r.status {
	case http.StatusBadRequest, http.StatusForbidden, http.StatusRequestEntityTooLarge:
		return r.Code != alreadyAcknowledged
	}
	return false
}

// asAPIError returns an empty apiError if err is nil, or if Discord sent no response.
func asAPIError(err error) *apiError {
	if apiErr, is := errors.AsType[*apiError](err); is {
		return apiErr
	}
	return &apiError{}
}

// cleanError turns discordgo's error into one with Discord's reason and without the URL, which has a token in it.
func cleanError(err error) error {
	if restErr, is := errors.AsType[*discordgo.RESTError](err); is {
		apiErr := &apiError{status: restErr.Response.StatusCode}
		_ = json.Unmarshal(restErr.ResponseBody, apiErr) // a proxy's error page is not JSON
		return apiErr
	}
	if limited, is := errors.AsType[*discordgo.RateLimitError](err); is {
		return &apiError{status: http.StatusTooManyRequests, Message: limited.Message, retryAfter: limited.RetryAfter}
	}
	if urlErr, is := errors.AsType[*url.Error](err); is {
		return urlErr.Err
	}
	return err
}
