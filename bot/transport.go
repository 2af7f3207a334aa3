package bot

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// newHTTPTransport copies base, allows it more connections, and has it notice a dead one quickly.
func newHTTPTransport(base *http.Transport, ping time.Duration) *http.Transport {
	t := base.Clone()
	t.DisableCompression = true // answers are small, and attachments are packed already
	t.MaxIdleConns = 0
	t.MaxIdleConnsPerHost = 128
	t.MaxConnsPerHost = 2 * maxInFlightPerServer // so that one server cannot use them all
	t.HTTP2 = &http.HTTP2Config{SendPingTimeout: ping, PingTimeout: ping}
	// An idle connection is closed before its first ping is due. Cloudflare drops clients that keep pinging.
	t.IdleConnTimeout = ping - ping/10
	t.ResponseHeaderTimeout = 10 * time.Second // HTTP/1 has no pings
	return t
}

// A transport is what discordgo's requests pass through.
type transport struct {
	network *http.Transport
	// origin stands in for discord.com, as discordgo's URLs cannot be changed once they are built.
	origin *url.URL
	clock  *clock
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	if t.origin != nil && request.URL.Host == "discord.com" {
		request = reroute(*request, t.origin)
	}
	response, err := t.network.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	t.clock.start(response.Header.Get("Date"))
	if response.StatusCode == http.StatusTooManyRequests && !strings.Contains(response.Header.Get("Content-Type"), "json") {
		response.Body.Close() // discordgo would report a proxy's page as bad JSON, and lose the wait
		wait, _ := strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
		return nil, &apiError{status: response.StatusCode, retryAfter: time.Duration(wait * float64(time.Second))}
	}
	return response, nil
}

func reroute(request http.Request, origin *url.URL) *http.Request {
	address := *request.URL
	address.Scheme = origin.Scheme
	address.Host = origin.Host
	request.URL = &address
	request.Host = ""
	return &request
}
