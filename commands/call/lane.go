package call

import (
	"context"

	"huntbot/commands/reply"
	"huntbot/store"
)

// A Lane lets a few heavy commands run at once, so that they cannot exhaust memory. A user or a server
// has one command in it at a time, and queues the rest behind itself, never in front of anyone else.
type Lane struct {
	running chan struct{}
	users   store.Turns
	servers store.Turns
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
	var held []func()
	leave = func() {
		for _, release := range held {
			release()
		}
	}
	for _, wait := range []func() (func(), error){
		func() (func(), error) { return l.users.Wait(ctx, user) },
		func() (func(), error) { return l.servers.Wait(ctx, server) },
		func() (func(), error) { return l.waitForRoom(ctx) },
	} {
		release, err := wait()
		if err == nil {
			held = append(held, release)
		}
		if ctx.Err() != nil {
			leave()
			return nil, reply.Refuse("huntbot is busy with other long jobs, and nothing was changed. Try again in a minute.")
		}
	}
	return leave, nil
}

func (l *Lane) waitForRoom(ctx context.Context) (leave func(), err error) {
	select {
	case l.running <- struct{}{}:
		return func() { <-l.running }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
