package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// A Hello is an identify or a resume.
type Hello struct {
	At      time.Time `json:"-"`
	Resume  bool      `json:"-"`
	Token   string
	Intents int
	Shard   [2]int
	Session string `json:"session_id"`
}

// A Connection is one gateway socket.
type Connection struct {
	socket  *websocket.Conn
	shard   [2]int
	ended   atomic.Bool
	ignored atomic.Int64

	mu       sync.Mutex
	sequence int
}

// Op sends a bare opcode, such as 7 to reconnect or 9 for an invalid session.
func (c *Connection) Op(op int) { c.write(fmt.Appendf(nil, `{"op":%d,"d":false}`, op)) }

// EndedSession reports whether the bot closed with a code after which Discord allows no resume.
func (c *Connection) EndedSession() bool { return c.ended.Load() }

// IgnoredHeartbeats is how many heartbeats came while the stand-in was deaf.
func (c *Connection) IgnoredHeartbeats() int { return int(c.ignored.Load()) }

// Drop cuts the socket without a word.
func (c *Connection) Drop() { c.socket.Close() }

// CloseWith closes the socket with a close code.
func (c *Connection) CloseWith(code int) {
	message := websocket.FormatCloseMessage(code, "closed by the stand-in")
	_ = c.socket.WriteControl(websocket.CloseMessage, message, time.Now().Add(time.Second))
}

func (c *Connection) write(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	_ = c.socket.WriteMessage(websocket.TextMessage, message) // to a dead socket, as with Discord, it is lost
}

func (c *Connection) dispatch(event string, data []byte) {
	c.mu.Lock()
	c.sequence++
	sequence := c.sequence
	c.mu.Unlock()
	c.write(fmt.Appendf(make([]byte, 0, len(data)+64), `{"t":%q,"s":%d,"op":0,"d":%s}`, event, sequence, data))
}

// Connections lists the sockets that are ready.
func (d *Discord) Connections() (all []*Connection) {
	d.Change(func() { all = slices.Clone(d.connections) })
	return all
}

// Hellos lists every identify and resume so far.
func (d *Discord) Hellos() (all []Hello) {
	d.Change(func() { all = d.hellos })
	return all
}

func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	socket.SetCloseHandler(func(int, string) error { return nil }) // else a failure to echo could hide the code
	c := &Connection{socket: socket}
	defer c.Drop()
	defer d.Change(func() {
		d.connections = slices.DeleteFunc(d.connections, func(other *Connection) bool { return other == c })
	})
	d.Change(func() {
		c.write(fmt.Appendf(nil, `{"op":10,"d":{"heartbeat_interval":%d}}`, d.Heartbeat.Milliseconds()))
	})
	const heartbeat, identify, resume, acknowledge = 1, 2, 6, 11
	for {
		var message struct {
			Op int
			D  helloOrSequence
		}
		if err := socket.ReadJSON(&message); err != nil {
			c.ended.Store(websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
			return
		}
		var deaf bool
		d.Change(func() { deaf = d.Deaf })
		if hello := message.D.Hello; message.Op == identify || message.Op == resume {
			hello.At, hello.Resume = time.Now(), message.Op == resume
			d.greet(c, hello)
		} else if message.Op == heartbeat && deaf {
			c.ignored.Add(1)
		} else if message.Op == heartbeat {
			c.Op(acknowledge)
		}
	}
}

func (d *Discord) greet(c *Connection, hello Hello) {
	var handshake func(*Connection, Hello) bool
	d.Change(func() { d.hellos, handshake = append(d.hellos, hello), d.Handshake })
	if handshake != nil && handshake(c, hello) {
		return
	}
	if c.shard = hello.Shard; hello.Resume {
		_, _ = fmt.Sscanf(hello.Session, "%d/%d", &c.shard[0], &c.shard[1])
		c.dispatch("RESUMED", []byte("{}"))
	} else {
		const ready = `{"v":9,"session_id":"%d/%d","user":{"id":%[3]q,"username":"huntbot"},"application":{"id":%[3]q},"guilds":[]}`
		c.dispatch("READY", fmt.Appendf(nil, ready, c.shard[0], c.shard[1], Application))
	}
	d.Change(func() { d.connections = append(d.connections, c) })
}

// helloOrSequence passes over a heartbeat's number.
type helloOrSequence struct{ Hello }

func (h *helloOrSequence) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return nil
	}
	return json.Unmarshal(data, &h.Hello)
}
