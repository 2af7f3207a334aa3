package bot

import (
	"context"
	"sync"
	"time"
)

// deadlines lets the requests that are due at about the same time share a context, and so a timer.
type deadlines struct {
	mu     sync.Mutex
	latest context.Context
}

const deadlineSlack = 250 * time.Millisecond

// after gives a context that ends at a time, or up to deadlineSlack later.
func (d *deadlines) after(soonest time.Time) context.Context {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.latest != nil {
		ends, _ := d.latest.Deadline()
		if late := ends.Sub(soonest); late >= 0 && late <= deadlineSlack {
			return d.latest
		}
	}
	ctx, cancel := context.WithDeadline(context.Background(), soonest.Add(deadlineSlack))
	context.AfterFunc(ctx, cancel) // no one request may cancel it
	d.latest = ctx
	return ctx
}
