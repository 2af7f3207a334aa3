package engine

import (
	"context"

	"golang.org/x/sync/semaphore"

	"huntbot/commands/reply"
	"huntbot/store"
)

// A Lane runs a few heavy jobs at once, so that they cannot exhaust memory. A user or a server
// has one job in it at a time, and queues the rest behind itself, never in front of anyone else.
type Lane struct {
	running *semaphore.Weighted
	users   store.KeyedMutex
	servers store.KeyedMutex
}

// A job in LongJobs may wait for HighMemory, and never the other way round.
var (
	// LongJobs is for whole commands that may take seconds: odds, plans, and those that move files or campaigns.
	LongJobs = NewLane(4)
	// HighMemory is for brief steps that need megabytes: drawing a chart, and parsing a large rules file.
	// Any command may need its rules parsed, so nothing slow belongs here.
	HighMemory = NewLane(2)
)

// NewLane makes a lane that runs so many jobs at once.
func NewLane(width int64) *Lane { return &Lane{running: semaphore.NewWeighted(width)} }

// Do runs a front end's own heavy work for a request, in its turn.
func (l *Lane) Do(r Request, work func()) {
	leave, _ := l.enter(context.Background(), r.Server, r.Caller.ID) // it fails only if the context ends
	defer leave()
	work()
}

// enter locks the user before the server, so that the users of one server alternate too.
func (l *Lane) enter(ctx context.Context, server, user string) (leave func(), err error) {
	const busy = "huntbot is busy with other long jobs, and nothing was changed. Try again in a minute."
	unlockUser, err := l.users.Lock(ctx, user)
	if err != nil {
		return nil, reply.Refuse(busy)
	}
	unlockServer, err := l.servers.Lock(ctx, server)
	if err != nil {
		unlockUser()
		return nil, reply.Refuse(busy)
	}
	if l.running.Acquire(ctx, 1) != nil {
		unlockServer()
		unlockUser()
		return nil, reply.Refuse(busy)
	}
	return func() {
		l.running.Release(1)
		unlockServer()
		unlockUser()
	}, nil
}
