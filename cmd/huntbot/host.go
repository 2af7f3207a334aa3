package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"huntbot/cmd/huntbot/terminal"
	"huntbot/commands"
	"huntbot/commands/engine"
	"huntbot/configs"
	"huntbot/store"
)

// openHost is for a terminal command. It reports an upgrade on standard error, which leaves --json's output whole.
func openHost(ctx context.Context, ifMissing terminal.IfMissing) (*terminal.Host, error) {
	settings, err := configs.LoadSettings(".env")
	if err != nil {
		return nil, err
	}
	return newHost(ctx, settings, ifMissing, store.Options{
		Progress: func(message string) { fmt.Fprintln(os.Stderr, message) },
		Warn:     func(err error) { fmt.Fprintln(os.Stderr, "warning:", err) },
	})
}

// openHostWith is for the bot. It reports an upgrade in the log.
func openHostWith(ctx context.Context, settings configs.Settings, ifMissing terminal.IfMissing) (*terminal.Host, error) {
	log := newLog(settings)
	return newHost(ctx, settings, ifMissing, store.Options{
		Progress: func(message string) { log.Info().Msg(message) },
		Warn:     func(err error) { log.Warn().Msg(err.Error()) },
	})
}

func newHost(ctx context.Context, settings configs.Settings, ifMissing terminal.IfMissing, options store.Options) (*terminal.Host, error) {
	book, err := settings.Book()
	if err != nil {
		return nil, err
	}
	options.MustExist = ifMissing != terminal.Create
	options.MustBeCurrent = ifMissing == terminal.Pretend
	db, err := store.OpenWith(ctx, settings.DatabaseURL, options)
	if ifMissing == terminal.Pretend && (errors.Is(err, store.ErrMissing) || errors.Is(err, store.ErrOutdated)) {
		db, err = store.OpenBlank(ctx)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open DATABASE_URL: %w", withHint(err))
	}
	db.SetQuota(settings.StorageQuota)
	return &terminal.Host{Store: db, Engine: commands.New(db, book, engine.FairDice())}, nil
}

// withHint helps someone whose shell lacks the settings of the service.
func withHint(err error) error {
	if errors.Is(err, store.ErrMissing) || errors.Is(err, store.ErrNoCampaigns) {
		return fmt.Errorf("%w; set DATABASE_URL to the one that the bot runs with", err)
	}
	return err
}
