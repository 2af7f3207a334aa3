package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"huntbot/bot"
	"huntbot/store"
)

func monitoring(b *bot.Bot, db *store.Store) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", b.Metrics())
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		defer cancel()
		gateway := "ok"
		if err := b.Ready(); err != nil {
			gateway = err.Error()
		}
		database := "ok"
		if db.Ping(ctx) != nil {
			database = "failing"
		}
		if gateway != "ok" || database != "ok" {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		fmt.Fprintf(w, "gateway: %s\nstore: %s\n", gateway, database)
	})
	return mux
}
