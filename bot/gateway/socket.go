package gateway

import (
	"encoding/binary"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// A socket is the connection under a session's websocket, above TLS. It changes no byte. It exists because
// discordgo keeps the websocket to itself: it tells no handler the close code or when it sends a heartbeat,
// and has no setting against closing with 1000, or against identifying at once on an invalid session.
type socket struct {
	net.Conn
	session *session
	closed  atomic.Bool

	mu       sync.Mutex
	lastRead []byte
}

// From RFC 6455: the first bytes of a whole text frame and of a close frame, and a close frame's greatest length.
const (
	textFrame     = 0x81
	closeFrame    = 0x88
	maxCloseFrame = 127
)

func (s *socket) Close() error {
	s.closed.Store(true)
	return s.Conn.Close()
}

func (s *socket) Read(into []byte) (int, error) {
	n, err := s.Conn.Read(into)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lastRead = append(s.lastRead, into[max(0, n-maxCloseFrame):n]...)
	s.lastRead = append(s.lastRead[:0], s.lastRead[max(0, len(s.lastRead)-maxCloseFrame):]...)
	return n, err
}

// closeCode is the code of the close frame that Discord's side ended with, or 0.
func (s *socket) closeCode() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	for at := len(s.lastRead) - 4; at >= 0; at-- {
		if s.lastRead[at] == closeFrame && at+2+int(s.lastRead[at+1]) == len(s.lastRead) {
			return int(binary.BigEndian.Uint16(s.lastRead[at+2:]))
		}
	}
	return 0
}

func (s *socket) Write(frame []byte) (int, error) {
	switch {
	case len(frame) > 0 && frame[0] == closeFrame && !s.session.abandoned.Load():
		s.Close()
		return 0, errors.New("a close frame would end a session that is to be resumed")
	case startsWith(frame, `{"op":2,`) && s.session.identifies.Add(1) > 1:
		s.Close()
		return 0, errors.New("the session is invalid, and a new one must wait its turn")
	case startsWith(frame, `{"op":1,`):
		defer trySend(s.session.heartbeats, time.Now())
	}
	return s.Conn.Write(frame)
}

// startsWith unmasks the start of a text frame of under 64 KiB.
func startsWith(frame []byte, text string) bool {
	const maskLength = 4
	if len(frame) < 2 || frame[0] != textFrame {
		return false
	}
	maskAt := 2
	if frame[1]&0x7f == 126 { // two more bytes hold the length
		maskAt += 2
	}
	if len(frame) < maskAt+maskLength+len(text) {
		return false
	}
	for i := range len(text) {
		if frame[maskAt+maskLength+i]^frame[maskAt+i%maskLength] != text[i] {
			return false
		}
	}
	return true
}
