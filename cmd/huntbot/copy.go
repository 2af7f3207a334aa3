package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"huntbot/commands/prose"
	"huntbot/configs"
	"huntbot/store"
)

const copyStopsWithin = 5 * time.Second

func copyAll(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("server") || cmd.Flags().Changed("channel") {
		return errors.New("copy takes every server's campaigns; for one campaign, use huntbot campaign export")
	}
	settings, err := configs.LoadSettings(".env")
	if err != nil {
		return err
	}
	destination, err := configs.DatabaseAddress(args[0])
	if err != nil {
		return fmt.Errorf("the destination: %w", err)
	}
	ctx, stop := untilSignal(cmd.Context(), copyStopsWithin)
	defer stop()
	copied, err := store.Copy(ctx, settings.DatabaseURL, destination)
	if err != nil && ctx.Err() != nil {
		return errors.New("interrupted; nothing was copied")
	}
	if err != nil {
		return withHint(err)
	}
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "Copied %s and %s\n", prose.Count(copied.Campaigns, "campaign"), prose.Count(copied.Entries, "log entry"))
	fmt.Fprintf(out, "from %s\nto %s\n", copied.From, copied.To)
	if copied.Repaired > 0 {
		fmt.Fprintf(out, "In %s, a character that PostgreSQL cannot hold became U+FFFD.\n", prose.Count(copied.Repaired, "text"))
	}
	return nil
}
