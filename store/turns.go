package store

import (
	"context"
	"sync"
)

// turns lets each server make one update at a time. It holds only the servers that are making one.
type turns struct {
	mu     sync.Mutex
	queues map[string]*queue
}

type queue struct {
	front  chan struct{}
	length int
}

func (t *turns) wait(ctx context.Context, server string) (leave func(), err error) {
	q := t.join(server)
	select {
	case q.front <- struct{}{}:
		return func() {
			<-q.front
			t.quit(server, q)
		}, nil
	case <-ctx.Done():
		t.quit(server, q)
		return nil, ctx.Err()
	}
}

func (t *turns) join(server string) *queue {
	t.mu.Lock()
	defer t.mu.Unlock()
	q := t.queues[server]
	if q == nil {
		q = &queue{front: make(chan struct{}, 1)}
		t.queues[server] = q
	}
	q.length++
	return q
}

func (t *turns) quit(server string, q *queue) {
	t.mu.Lock()
	defer t.mu.Unlock()
	q.length--
	if q.length == 0 {
		delete(t.queues, server)
	}
}
