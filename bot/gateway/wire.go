package gateway

import (
	"bytes"
	"encoding/binary"
	"errors"
	"net"
	"sync"
)

// A wire is the connection under a session's websocket. It does what discordgo gives no hook for: it
// learns the close code, stops the instant re-identify on an invalid session, and skips a decoding.
type wire struct {
	net.Conn
	mayIdentify func() bool

	mu   sync.Mutex
	tail []byte
}

// The first bytes of a whole text frame and of a close frame, and a close frame's greatest length (RFC 6455).
const (
	textFrame    = 0x81
	closeFrame   = 0x88
	longestClose = 127
)

func (w *wire) Read(into []byte) (int, error) {
	n, err := w.Conn.Read(into)
	leaveRaw(into[:n])
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tail = append(w.tail, into[max(0, n-longestClose):n]...)
	w.tail = append(w.tail[:0], w.tail[max(0, len(w.tail)-longestClose):]...)
	return n, err
}

// RawInteraction is the type of an INTERACTION_CREATE event that discordgo has left undecoded.
const RawInteraction = "iNTERACTION_CREATE"

// leaveRaw renames interactions so that discordgo passes them on without decoding them, into a form
// that the bot cannot use, at a tenth of all that a hunt costs. Users' text cannot match, as its
// quotes are escaped, and an event split between two reads merely keeps its name.
func leaveRaw(data []byte) {
	const field = `"t":"`
	for {
		at := bytes.Index(data, []byte(field+`INTERACTION_CREATE"`))
		if at < 0 {
			return
		}
		data = data[at+len(field):]
		copy(data, RawInteraction)
	}
}

// closeCode is the code of the close frame that Discord's side ended with, or 0.
func (w *wire) closeCode() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	for at := len(w.tail) - 4; at >= 0; at-- {
		if w.tail[at] == closeFrame && at+2+int(w.tail[at+1]) == len(w.tail) {
			return int(binary.BigEndian.Uint16(w.tail[at+2:]))
		}
	}
	return 0
}

func (w *wire) Write(frame []byte) (int, error) {
	if isIdentify(frame) && !w.mayIdentify() {
		w.Close()
		return 0, errors.New("the session is invalid, and a new one must wait its turn")
	}
	return w.Conn.Write(frame)
}

// isIdentify unmasks the start of a frame. An identify is over 125 bytes, so its length takes two more.
func isIdentify(frame []byte) bool {
	const start, masked16BitLength, maskAt, payloadAt = `{"op":2,`, 0x80 | 126, 4, 8
	if len(frame) < payloadAt+len(start) || frame[0] != textFrame || frame[1] != masked16BitLength {
		return false
	}
	for i := range len(start) {
		if frame[payloadAt+i]^frame[maskAt+i%4] != start[i] {
			return false
		}
	}
	return true
}
