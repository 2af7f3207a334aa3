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
func dial(ctx context.Context, like *http.Transport, target *url.URL) (net.Conn, error) {
	via, err := like.Proxy(&http.Request{URL: target})
	if err != nil {
		return nil, err
	}
	var conn net.Conn
	switch {
	case via == nil:
		conn, err = like.DialContext(ctx, "tcp", target.Host)
	case via.Scheme == "http" || via.Scheme == "https":
		conn, err = dialTunnel(ctx, like, via, target.Host)
	default:
		err = fmt.Errorf("the gateway cannot use a %s proxy: give HTTPS_PROXY an http:// or https:// one", via.Scheme)
	}
	if err != nil {
		return nil, err
	}
	return secure(conn, like, target), nil
}

// secure adds TLS if the address asks for it. The handshake comes with the first write.
func secure(conn net.Conn, like *http.Transport, address *url.URL) net.Conn {
	if address.Scheme != "https" {
		return conn
	}
	config := cmp.Or(like.TLSClientConfig, &tls.Config{}).Clone()
	config.ServerName = address.Hostname()
	config.NextProtos = nil // a websocket cannot use HTTP/2
	return tls.Client(conn, config)
}

func dialTunnel(ctx context.Context, like *http.Transport, via *url.URL, target string) (net.Conn, error) {
	conn, err := like.DialContext(ctx, "tcp", net.JoinHostPort(via.Hostname(), cmp.Or(via.Port(), via.Scheme)))
	if err != nil {
		return nil, err
	}
	conn = secure(conn, like, via)
	stop := context.AfterFunc(ctx, func() { conn.Close() })
	defer stop()
	if err := requestTunnel(conn, via.User, target); err != nil {
		conn.Close()
		return nil, fmt.Errorf("the proxy at %s: %w", via.Host, err)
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
