package call

import (
	"context"
	"sync"

	"huntbot/commands/reply"
)

// A Lane lets a few heavy commands run at once, so that they cannot exhaust memory. A user or a server
// has one command in it at a time, and queues the rest behind itself, never in front of anyone else.
type Lane struct {
	running chan struct{}
	users   turns
	servers turns
}

var (
	// Calculations is the lane for odds.
	Calculations = NewLane(2)
	// HouseRules is wider, so that a small file passes the large ones that wait in [OnRulesFile].
	HouseRules = NewLane(8)
	// Transfers is the lane for work on whole campaigns.
	Transfers = NewLane(2)
)

// NewLane makes a lane that runs so many jobs at once.
func NewLane(width int) *Lane { return &Lane{running: make(chan struct{}, width)} }

// Do runs a front end's own heavy work for a request, in its turn.
func (l *Lane) Do(r Request, work func()) {
	leave, _ := l.enter(context.Background(), r.Server, r.Caller.ID) // it fails only if the context ends
	defer leave()
	work()
}

// enter takes the user's turn before the server's, so that the users of one server alternate too.
func (l *Lane) enter(ctx context.Context, server, user string) (leave func(), err error) {
	var held []chan struct{}
	places := []chan struct{}{l.users.join(user), l.servers.join(server), l.running}
	leave = func() {
		for _, place := range held {
			<-place
		}
		l.servers.leave(server)
		l.users.leave(user)
	}
	for _, place := range places {
		select {
		case place <- struct{}{}:
			held = append(held, place)
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			leave()
			return nil, reply.Refuse("huntbot is busy with other long jobs, and nothing was changed. Try again in a minute.")
		}
	}
	return leave, nil
}

// turns keeps a queue for each id, for as long as anyone is in it.
type turns struct {
	mu     sync.Mutex
	queues map[string]*turnQueue
}

type turnQueue struct {
	front  chan struct{}
	length int
}

// join returns the one place at the front of an id's queue.
func (t *turns) join(id string) chan struct{} {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.queues == nil {
		t.queues = map[string]*turnQueue{}
	}
	if t.queues[id] == nil {
		t.queues[id] = &turnQueue{front: make(chan struct{}, 1)}
	}
	t.queues[id].length++
	return t.queues[id].front
}

func (t *turns) leave(id string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.queues[id].length--
	if t.queues[id].length == 0 {
		delete(t.queues, id)
	}
}
