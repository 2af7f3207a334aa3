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

// The gateway's opcodes.
const (
	heartbeat             = 1
	identify              = 2
	resume                = 6
	heartbeatAcknowledged = 11
)

// A Hello is an identify or a resume.
type Hello struct {
	At     time.Time `json:"-"`
	Resume bool      `json:"-"`
	// Path is that of the address that was dialled.
	Path    string `json:"-"`
	Token   string
	Intents int
	Shard   [2]int
	Session string `json:"session_id"`
}

// A Connection is one gateway socket.
type Connection struct {
	socket     *websocket.Conn
	shard      int
	shards     int
	ended      atomic.Bool
	heartbeats atomic.Int64

	mu       sync.Mutex
	sequence int
}

// Op sends a bare opcode, such as 7 to reconnect or 9 for an invalid session.
func (c *Connection) Op(op int) { c.write(fmt.Appendf(nil, `{"op":%d,"d":false}`, op)) }

// EndedSession reports whether the bot closed with a code after which Discord allows no resume.
func (c *Connection) EndedSession() bool { return c.ended.Load() }

// Heartbeats is how many heartbeats the bot has sent.
func (c *Connection) Heartbeats() int { return int(c.heartbeats.Load()) }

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
	for {
		var message struct {
			Op int
			D  helloOrSequence
		}
		if err := socket.ReadJSON(&message); err != nil {
			c.ended.Store(websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
			return
		}
		switch message.Op {
		case heartbeat:
			d.acknowledge(c)
		case identify, resume:
			hello := message.D.Hello
			hello.At = time.Now()
			hello.Path = r.URL.Path
			hello.Resume = message.Op == resume
			d.onHello(c, hello)
		}
	}
}

func (d *Discord) acknowledge(c *Connection) {
	var deaf bool
	d.Change(func() { deaf = d.Deaf })
	c.heartbeats.Add(1)
	if !deaf {
		c.Op(heartbeatAcknowledged)
	}
}

func (d *Discord) onHello(c *Connection, hello Hello) {
	var handshake func(*Connection, Hello) bool
	d.Change(func() {
		d.hellos = append(d.hellos, hello)
		handshake = d.Handshake
	})
	if handshake != nil && handshake(c, hello) {
		return
	}
	d.mu.Lock() // so that it is listed by the time that the bot is ready
	defer d.mu.Unlock()
	if hello.Resume {
		_, _ = fmt.Sscanf(hello.Session, "%d/%d", &c.shard, &c.shards)
		c.dispatch("RESUMED", []byte("{}"))
	} else {
		c.shard = hello.Shard[0]
		c.shards = hello.Shard[1]
		const ready = `{"v":9,"session_id":"%d/%d","resume_gateway_url":%q,` +
			`"user":{"id":%[4]q,"username":"huntbot"},"application":{"id":%[4]q},"guilds":[]}`
		c.dispatch("READY", fmt.Appendf(nil, ready, c.shard, c.shards, d.ResumeURL, Application))
	}
	d.connections = append(d.connections, c)
}

// helloOrSequence passes over a heartbeat's number.
type helloOrSequence struct{ Hello }

func (h *helloOrSequence) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return nil
	}
	return json.Unmarshal(data, &h.Hello)
}
