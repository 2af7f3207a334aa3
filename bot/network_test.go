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
	open    atomic.Int32
	// latest is the tunnel that last carried anything. The silenced one stays open, but carries nothing.
	latest   atomic.Int32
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
	p.open.Add(1)
	defer p.open.Add(-1)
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
	if e.number == e.proxy.silenced.Load() {
		return len(data), nil
	}
	e.proxy.latest.Store(e.number)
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
	r.config.Ping = patience
	r.start().say(ana, "hunt", "Ana")
	if p.tunnels.Load() != 2 {
		t.Errorf("%d tunnels for REST and the gateway", p.tunnels.Load())
	}
	r.Connections()[0].CloseWith(4004)
	r.endsWith("4004")
}

func TestADeadRESTConnectionIsFoundByAPing(t *testing.T) {
	r, p := rigBehindProxy(t)
	r.config.Ping = 500 * time.Millisecond
	r.start().logged("commands registered")
	r.await("the first heartbeat", func() bool { return r.Connections()[0].Heartbeats() > 0 })
	r.say(ana, "help") // so that the gateway has fallen quiet
	r.interfere(func(http.ResponseWriter, *http.Request) bool {
		r.interfere(nil)
		p.silenced.Store(p.latest.Load())
		return true
	})
	r.say(ana, "hunt", "Ana")
}

func TestAnIdleBotKeepsNoRESTConnectionToPing(t *testing.T) {
	r, p := rigBehindProxy(t)
	r.start().logged("commands registered")
	r.await("only the gateway's tunnel to be open", func() bool { return p.open.Load() == 1 })
	r.say(ana, "hunt", "Ana")
}
