package bot

import (
	"sync"
	"time"
)

// A load is what one user or one server is asking for: at once, and in the current window.
type load struct{ atOnce, inWindow int }

func (l load) under(limit load) bool { return l.atOnce < limit.atOnce && l.inWindow < limit.inWindow }

func (l load) half() load { return load{atOnce: l.atOnce / 2, inWindow: l.inWindow / 2} }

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
	users       tally
	servers     tally
	windowBegan time.Time
}

// A tally counts interactions by user or by server.
type tally struct {
	inFlight map[string]int
	served   map[string]int
	refused  map[string]int
}

func (t *tally) load(id string) load { return load{atOnce: t.inFlight[id], inWindow: t.served[id]} }

func (t *tally) newWindow() {
	t.served = map[string]int{}
	t.refused = map[string]int{}
}

func (t *tally) begin(id string) {
	t.inFlight[id]++
	t.served[id]++
}

func (t *tally) end(id string) {
	t.inFlight[id]--
	if t.inFlight[id] == 0 {
		delete(t.inFlight, id)
	}
}

func newAdmission() *admission {
	return &admission{
		users:   tally{inFlight: map[string]int{}},
		servers: tally{inFlight: map[string]int{}},
	}
}

// admit lets an interaction in, to be followed by release, or says how far its sender is to blame.
func (a *admission) admit(i *interaction) (_ blame, admitted bool) {
	user := i.caller().ID
	server := i.server()
	a.mu.Lock()
	defer a.mu.Unlock()
	if i.received.Sub(a.windowBegan) > window {
		a.windowBegan = i.received
		a.users.newWindow()
		a.servers.newWindow()
	}
	if !a.hasRoom(a.users.load(user), a.servers.load(server)) {
		a.users.refused[user]++
		a.servers.refused[server]++
		return blame{user: a.users.refused[user], server: a.servers.refused[server]}, false
	}
	a.inFlight++
	a.users.begin(user)
	a.servers.begin(server)
	return blame{}, true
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

func (a *admission) release(i *interaction) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.inFlight--
	a.users.end(i.caller().ID)
	a.servers.end(i.server())
}
