package bot_test

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"huntbot/bot/discordtest"
)

// A proxy tunnels to the stand-in for those who know its password.
type proxy struct {
	target  string
	tunnels atomic.Int32
	// The tunnels up to this number stay open, but carry nothing.
	silenced atomic.Int32
}

func (p *proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	const anaAndHerPassword = "Basic YW5hOnNlc2FtZQ=="
	if r.Method != http.MethodConnect || r.Host != p.target || r.Header.Get("Proxy-Authorization") != anaAndHerPassword {
		w.WriteHeader(http.StatusProxyAuthRequired)
		return
	}
	far, err := net.Dial("tcp", p.target)
	if err != nil {
		return
	}
	defer far.Close()
	near, _, _ := http.NewResponseController(w).Hijack()
	defer near.Close()
	number := p.tunnels.Add(1)
	io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
	go io.Copy(tunnelEnd{near, p, number}, far)
	io.Copy(tunnelEnd{far, p, number}, near)
}

type tunnelEnd struct {
	to     io.Writer
	proxy  *proxy
	number int32
}

func (e tunnelEnd) Write(data []byte) (int, error) {
	if e.number <= e.proxy.silenced.Load() {
		return len(data), nil
	}
	return e.to.Write(data)
}

// rigBehindProxy speaks TLS, and is given a proxy.
func rigBehindProxy(t *testing.T) (*rig, *proxy) {
	t.Parallel()
	discord, certificate := discordtest.StartTLS()
	p := &proxy{target: strings.TrimPrefix(discord.URL, "https://")}
	server := httptest.NewServer(p)
	t.Cleanup(server.Close)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)

	via := &url.URL{Scheme: "http", Host: server.Listener.Addr().String(), User: url.UserPassword("ana", "sesame")}
	r := rigOn(t, discord)
	r.config.Network = &http.Transport{
		Proxy:             http.ProxyURL(via),
		DialContext:       new(net.Dialer).DialContext,
		TLSClientConfig:   &tls.Config{RootCAs: roots},
		ForceAttemptHTTP2: true,
	}
	return r, p
}

func TestTheGatewayUsesTheProxy(t *testing.T) {
	r, p := rigBehindProxy(t)
	r.start().say(ana, "hunt", "Ana")
	if p.tunnels.Load() != 2 {
		t.Errorf("%d tunnels for REST and the gateway", p.tunnels.Load())
	}
	r.Connections()[0].CloseWith(4004)
	r.endsWith("4004")
}

func TestADeadRESTConnectionIsFoundByPings(t *testing.T) {
	r, p := rigBehindProxy(t)
	r.config.Ping = 500 * time.Millisecond
	r.start().logged("commands registered")
	p.silenced.Store(1) // REST connects before the gateway
	r.say(ana, "hunt", "Ana")
	if p.tunnels.Load() < 3 {
		t.Error("the reply went through the dead connection")
	}
}
