package gateway

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"sync/atomic"
)

// An address tells discordgo where to connect, as v0.28.1 has no setting for it and ignores READY's resume_gateway_url.
// discordgo asks its HTTP client for the address, and keeps the answer until a dial fails. So an address
// stands in for that client, and the first dial after it has changed fails with [errAddressChanged].
type address struct {
	url     atomic.Value
	changed atomic.Bool
}

var errAddressChanged = errors.New("the gateway's address has changed")

// RoundTrip answers GET /gateway, the only request that a session makes.
func (a *address) RoundTrip(*http.Request) (*http.Response, error) {
	a.changed.Store(false)
	body, err := json.Marshal(map[string]string{"url": a.url.Load().(string)})
	if err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, nil
}

func (a *address) set(url string) {
	a.url.Store(url)
	a.changed.Store(true)
}

// setFromReady keeps the general address if READY has no other.
func (a *address) setFromReady(event []byte) {
	var ready struct {
		ResumeURL string `json:"resume_gateway_url"`
	}
	if json.Unmarshal(event, &ready) == nil && ready.ResumeURL != "" {
		a.set(ready.ResumeURL)
	}
}
