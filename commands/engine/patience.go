package engine

import (
	"context"
	"time"
)

const (
	// patience is how long an ordinary command waits for the database.
	patience = 20 * time.Second
	// longPatience leaves a long job time to answer within Discord's 15 minutes.
	longPatience = 10 * time.Minute
)

// Patience is the longest that a request can take. A context that ends by then saves [Engine.Run] from making its own.
func (e *Engine) Patience(r Request) time.Duration {
	if command := e.byName[r.Command]; r.Button == "" && command != nil && command.Lane == nil {
		return patience
	}
	return longPatience
}

func (c *call) limitTime(ctx context.Context) (context.Context, context.CancelFunc) {
	switch {
	case c.command.Lane == nil:
		return within(ctx, patience)
	case c.request.Host:
		return context.WithCancel(ctx)
	}
	return within(ctx, longPatience)
}

func within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if deadline, has := ctx.Deadline(); has && time.Until(deadline) <= limit {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, limit)
}
