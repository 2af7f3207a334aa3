package store

import (
	"context"
	"sync"
)

// turns lets each server make one update at a time. It holds only the servers that are making one.
type turns struct {
	mu    sync.Mutex
	lines map[string]*queue
}

type queue struct {
	front  chan struct{}
	length int
}

func (t *turns) wait(ctx context.Context, server string) (leave func(), err error) {
	line := t.join(server)
	select {
	case line.front <- struct{}{}:
		return func() {
			<-line.front
			t.quit(server, line)
		}, nil
	case <-ctx.Done():
		t.quit(server, line)
		return nil, ctx.Err()
	}
}

func (t *turns) join(server string) *queue {
	t.mu.Lock()
	defer t.mu.Unlock()
	line := t.lines[server]
	if line == nil {
		line = &queue{front: make(chan struct{}, 1)}
		t.lines[server] = line
	}
	line.length++
	return line
}

func (t *turns) quit(server string, line *queue) {
	t.mu.Lock()
	defer t.mu.Unlock()
	line.length--
	if line.length == 0 {
		delete(t.lines, server)
	}
}
