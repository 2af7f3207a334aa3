package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/rs/zerolog"
	"github.com/spf13/cobra"

	"huntbot/bot"
	"huntbot/cmd/huntbot/terminal"
	"huntbot/configs"
	"huntbot/store"
)

// serveStopsWithin is a little more than the bot takes to answer what is in flight.
const serveStopsWithin = 44 * time.Second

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
	ctx, stop := untilSignal(cmd.Context(), serveStopsWithin)
	defer stop()

	// Nothing is in flight yet and a migration is one transaction, so there is nothing to wait for.
	opened := context.AfterFunc(ctx, func() { os.Exit(0) })
	host, err := openHostWith(cmd.Context(), settings, terminal.Create)
	opened()
	if err != nil {
		return err
	}
	defer host.Close()
	log := newLog(settings)
	bot.SetDiscordgoLogger(log)
	b := bot.New(bot.Config{
		Token: settings.Token, GuildID: settings.GuildID, APIURL: settings.APIURL,
		ShardCount: settings.ShardCount, ShardIDs: settings.ShardIDs, Log: log, Announce: cmd.OutOrStdout(),
	}, host.Engine)
	if listener != nil {
		server := &http.Server{Handler: monitoring(b, host.Store), ReadHeaderTimeout: 5 * time.Second, IdleTimeout: time.Minute}
		defer server.Close()
		go server.Serve(listener)
		log.Info().Stringer("address", listener.Addr()).Msg("serving /healthz and /metrics")
	}
	go sweepHourly(ctx, host.Store, log)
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
