package gateway

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"net/url"
)

// dial connects as REST does, with the same proxy and certificates. The websocket library's own
// proxy setting is of no use here, as it would put TLS above a [socket].
func dial(ctx context.Context, transport *http.Transport, target *url.URL) (net.Conn, error) {
	proxy, err := transport.Proxy(&http.Request{URL: target})
	if err != nil {
		return nil, err
	}
	var conn net.Conn
	switch {
	case proxy == nil:
		conn, err = transport.DialContext(ctx, "tcp", target.Host)
	case proxy.Scheme == "http" || proxy.Scheme == "https":
		conn, err = dialTunnel(ctx, transport, proxy, target.Host)
	default:
		err = fmt.Errorf("the gateway cannot use a %s proxy: give HTTPS_PROXY an http:// or https:// one", proxy.Scheme)
	}
	if err != nil {
		return nil, err
	}
	return withTLS(conn, transport, target), nil
}

// withTLS adds TLS if the address asks for it. The handshake comes with the first write.
func withTLS(conn net.Conn, transport *http.Transport, address *url.URL) net.Conn {
	if address.Scheme != "https" {
		return conn
	}
	config := cmp.Or(transport.TLSClientConfig, &tls.Config{}).Clone()
	config.ServerName = address.Hostname()
	config.NextProtos = nil // a websocket cannot use HTTP/2
	return tls.Client(conn, config)
}

func dialTunnel(ctx context.Context, transport *http.Transport, proxy *url.URL, target string) (net.Conn, error) {
	conn, err := transport.DialContext(ctx, "tcp", net.JoinHostPort(proxy.Hostname(), cmp.Or(proxy.Port(), proxy.Scheme)))
	if err != nil {
		return nil, err
	}
	conn = withTLS(conn, transport, proxy)
	stop := context.AfterFunc(ctx, func() { conn.Close() })
	defer stop()
	if err := requestTunnel(conn, proxy.User, target); err != nil {
		conn.Close()
		return nil, fmt.Errorf("the proxy at %s: %w", proxy.Host, err)
	}
	return conn, nil
}

func requestTunnel(conn net.Conn, user *url.Userinfo, target string) error {
	request := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: target}, Host: target, Header: http.Header{}}
	if user != nil {
		password, _ := user.Password()
		request.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(user.Username()+":"+password)))
	}
	if err := request.Write(conn); err != nil {
		return err
	}
	response, err := http.ReadResponse(bufio.NewReader(conn), request)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("it answered %s", response.Status)
	}
	return nil
}
