package store

import (
	"context"
	"sync"
)

// Turns lets one caller at a time go ahead under each id. It holds only the ids that are in use. The zero value is ready.
type Turns struct {
	mu     sync.Mutex
	queues map[string]*queue
}

type queue struct {
	front  chan struct{}
	length int
}

// Wait returns when it is the caller's turn, which lasts until leave, or when ctx ends.
func (t *Turns) Wait(ctx context.Context, id string) (leave func(), err error) {
	q := t.join(id)
	select {
	case q.front <- struct{}{}:
		return func() {
			<-q.front
			t.quit(id, q)
		}, nil
	case <-ctx.Done():
		t.quit(id, q)
		return nil, ctx.Err()
	}
}

// InUse is how many ids have someone taking or awaiting a turn.
func (t *Turns) InUse() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.queues)
}

func (t *Turns) join(id string) *queue {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.queues == nil {
		t.queues = map[string]*queue{}
	}
	q := t.queues[id]
	if q == nil {
		q = &queue{front: make(chan struct{}, 1)}
		t.queues[id] = q
	}
	q.length++
	return q
}

func (t *Turns) quit(id string, q *queue) {
	t.mu.Lock()
	defer t.mu.Unlock()
	q.length--
	if q.length == 0 {
		delete(t.queues, id)
	}
}
