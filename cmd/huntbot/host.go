package main

import (
	"context"
	"errors"
	"fmt"

	"huntbot/cmd/huntbot/terminal"
	"huntbot/commands"
	"huntbot/commands/call"
	"huntbot/configs"
	"huntbot/store"
)

func openHost(ctx context.Context, ifMissing terminal.IfMissing) (*terminal.Host, error) {
	settings, err := configs.LoadSettings(".env")
	if err != nil {
		return nil, err
	}
	return openHostWith(ctx, settings, ifMissing)
}

func openHostWith(ctx context.Context, settings configs.Settings, ifMissing terminal.IfMissing) (*terminal.Host, error) {
	book, err := settings.Book()
	if err != nil {
		return nil, err
	}
	open := store.OpenExisting
	if ifMissing == terminal.Create {
		open = store.Open
	}
	db, err := open(ctx, settings.DatabaseURL)
	if errors.Is(err, store.ErrMissing) && ifMissing == terminal.Pretend {
		db, err = store.OpenBlank(ctx)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open DATABASE_URL: %w", withCure(err))
	}
	db.SetQuota(settings.StorageQuota)
	return &terminal.Host{Store: db, Engine: commands.New(db, book, call.FairDice())}, nil
}

// withCure is for a shell that lacks the settings of the service.
func withCure(err error) error {
	if errors.Is(err, store.ErrMissing) || errors.Is(err, store.ErrNoCampaigns) {
		return fmt.Errorf("%w; set DATABASE_URL to the one that the bot runs with", err)
	}
	return err
}
