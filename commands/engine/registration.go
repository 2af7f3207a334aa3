package engine

import (
	"context"

	"huntbot/store"
)

// A Registration is a list of slash commands that has been given to Discord.
type Registration = store.Registration

// AddRegistration remembers a list, and returns the same application's earlier ones, which are to be cleared.
func (e *Engine) AddRegistration(ctx context.Context, list Registration) (earlier []Registration, err error) {
	return e.store.AddRegistration(ctx, list)
}

// RemoveRegistration forgets a list that has been cleared.
func (e *Engine) RemoveRegistration(ctx context.Context, list Registration) error {
	return e.store.RemoveRegistration(ctx, list)
}
