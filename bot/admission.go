package bot

import (
	"sync"
	"time"
)

// A load is what one user or one server is asking for: at once, and in the current window.
type load struct{ atOnce, inWindow int }

func (l load) under(limit load) bool { return l.atOnce < limit.atOnce && l.inWindow < limit.inWindow }

func (l load) half() load { return load{atOnce: l.atOnce / 2, inWindow: l.inWindow / 2} }

func (l *load) begin() {
	l.atOnce++
	l.inWindow++
}

// The limits are far above real play. A user's covers all their servers. The second half of a server's
// or the process's is kept for those whose own load is light, so that a flood is shed from whoever sends it.
var (
	perUser     = load{atOnce: 128, inWindow: 500}
	perServer   = load{atOnce: 256, inWindow: 2000}
	lightUser   = load{atOnce: 4, inWindow: 50}
	lightServer = load{atOnce: 16, inWindow: 200}
)

const (
	window       = 10 * time.Second
	mostInFlight = 768
)

// admission decides which interactions are served.
type admission struct {
	mu          sync.Mutex
	inFlight    int
	users       senders
	servers     senders
	windowBegan time.Time
}

// A sender is a user or a server, with how often it has been refused in this window.
type sender struct {
	load
	refused int
}

type senders map[string]*sender

func (s senders) of(id string) *sender {
	found := s[id]
	if found == nil {
		found = new(sender)
		s[id] = found
	}
	return found
}

// inNewWindow keeps only what is still in flight.
func (s senders) inNewWindow() senders {
	busy := senders{}
	for id, old := range s {
		if old.atOnce > 0 {
			old.inWindow = 0
			old.refused = 0
			busy[id] = old
		}
	}
	return busy
}

// A pass is an admitted interaction's place, until it is released.
type pass struct{ user, server *sender }

// admit lets an interaction in, or gives no pass and says how far its sender is to blame.
func (a *admission) admit(i *interaction) (*pass, blame) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if i.received.Sub(a.windowBegan) > window {
		a.windowBegan = i.received
		a.users = a.users.inNewWindow()
		a.servers = a.servers.inNewWindow()
	}
	user := a.users.of(i.caller().ID)
	server := a.servers.of(i.server())
	if !a.hasRoom(user.load, server.load) {
		user.refused++
		server.refused++
		return nil, blame{user: user.refused, server: server.refused}
	}
	a.inFlight++
	user.begin()
	server.begin()
	return &pass{user, server}, blame{}
}

func (a *admission) hasRoom(user, server load) bool {
	switch {
	case a.inFlight >= mostInFlight || !user.under(perUser) || !server.under(perServer):
		return false
	case a.inFlight >= mostInFlight*3/4:
		return user.under(lightUser) && server.under(lightServer)
	case a.inFlight >= mostInFlight/2 || !server.under(perServer.half()):
		return user.under(lightUser)
	}
	return true
}

func (a *admission) release(p *pass) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.inFlight--
	p.user.atOnce--
	p.server.atOnce--
}
