package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"huntbot/cmd/huntbot/terminal"
)

// untilSignal returns a context that SIGTERM or Ctrl-C ends. The process then has grace to finish,
// however stuck its database is, and a second signal ends it at once.
func untilSignal(parent context.Context, grace time.Duration) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop()
		time.Sleep(grace)
		terminal.PrintError(os.Stderr, fmt.Errorf("still busy %v after being told to stop; leaving now", grace))
		os.Exit(1)
	})
	return ctx, stop
}
