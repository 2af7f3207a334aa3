package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/rs/zerolog"
	"github.com/spf13/cobra"

	"huntbot/bot"
	"huntbot/cmd/huntbot/terminal"
	"huntbot/configs"
	"huntbot/store"
)

const (
	// gcPercent trades a few megabytes for fewer collections.
	gcPercent = 200
	// serveStopsWithin is a little more than the bot takes to answer what is in flight.
	serveStopsWithin = 44 * time.Second
)

func serve(cmd *cobra.Command, _ []string) error {
	settings, err := configs.LoadSettings(".env")
	if err != nil {
		return err
	}
	err = checkToken(settings.Token)
	if err != nil {
		return err
	}
	var listener net.Listener
	if settings.HTTPAddr != "" {
		listener, err = net.Listen("tcp", settings.HTTPAddr)
		if err != nil {
			return fmt.Errorf("set HTTP_ADDR to a free address such as 127.0.0.1:9090: %w", err)
		}
		defer listener.Close()
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	ctx, stop := untilSignal(cmd.Context(), serveStopsWithin)
	defer stop()

	// Nothing is in flight yet and a migration is one transaction, so there is nothing to wait for.
	opened := context.AfterFunc(ctx, func() { os.Exit(0) })
	h, err := openHostWith(cmd.Context(), settings, terminal.Create)
	opened()
	if err != nil {
		return err
	}
	defer h.Close()
	log := newLog(settings)
	bot.QuietLibrary(log)
	b := bot.New(bot.Config{
		Token: settings.Token, GuildID: settings.GuildID, APIURL: settings.APIURL,
		ShardCount: settings.ShardCount, ShardIDs: settings.ShardIDs, Log: log, Announce: cmd.OutOrStdout(),
	}, h.Engine)
	if listener != nil {
		server := &http.Server{Handler: monitoring(b, h.Store), ReadHeaderTimeout: 5 * time.Second, IdleTimeout: time.Minute}
		defer server.Close()
		go server.Serve(listener)
		log.Info().Stringer("address", listener.Addr()).Msg("serving /healthz and /metrics")
	}
	go sweepHourly(ctx, h.Store, log)
	return b.Run(ctx)
}

func checkToken(token string) error {
	const where = "the token under Bot at https://discord.com/developers/applications"
	if token == "" {
		return errors.New("set DISCORD_TOKEN, in .env or the environment, to " + where)
	}
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune(`"'<>$`, r) }) {
		return errors.New("DISCORD_TOKEN has a space, a quote or another mark that no token has; set it to just " + where)
	}
	return nil
}

func newLog(settings configs.Settings) zerolog.Logger {
	var out io.Writer = redacting{os.Stderr, []byte(settings.Token)}
	if onTerminal := terminal.IsTerminal(os.Stderr); settings.LogFormat == "console" || settings.LogFormat == "" && onTerminal {
		out = zerolog.ConsoleWriter{Out: out, NoColor: !onTerminal || os.Getenv("NO_COLOR") != "", TimeFormat: time.TimeOnly}
	}
	level, _ := zerolog.ParseLevel(settings.LogLevel) // the settings have checked it
	return zerolog.New(out).Level(level).With().Timestamp().Logger()
}

// redacting is the last guard against the token reaching the log.
type redacting struct {
	to     io.Writer
	secret []byte
}

func (r redacting) Write(line []byte) (int, error) {
	const shortestReal = 8 // a shorter one is a stand-in, and would mangle ordinary words
	if len(r.secret) < shortestReal || !bytes.Contains(line, r.secret) {
		return r.to.Write(line)
	}
	_, err := r.to.Write(bytes.ReplaceAll(line, r.secret, []byte("[token]")))
	return len(line), err
}

func monitoring(b *bot.Bot, db *store.Store) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", b.Metrics())
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		defer cancel()
		gateway, database := "ok", "ok"
		if err := b.Ready(); err != nil {
			gateway = err.Error()
		}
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

// sweepHourly finishes any erasing that was cut short, and drops imports that nobody confirmed.
func sweepHourly(ctx context.Context, db *store.Store, log zerolog.Logger) {
	for ctx.Err() == nil {
		if err := db.Sweep(ctx, ""); err != nil && ctx.Err() == nil {
			log.Warn().Err(err).Msg("could not erase deleted campaigns; trying again in an hour")
		}
		select {
		case <-ctx.Done():
		case <-time.After(time.Hour):
		}
	}
}
