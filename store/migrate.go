package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// ErrNewer is a database that a later release has migrated.
var ErrNewer = errors.New("it was written by a newer huntbot; upgrade, or restore a backup")

func (s *Store) migrate(ctx context.Context) error {
	provider, err := s.migrations()
	if err != nil {
		return err
	}
	// Two processes may find a new database at once. The loser's transaction fails, and it looks again.
	const tries = 5
	for try := 1; ; try++ {
		var current, latest int64
		if current, latest, err = provider.GetVersions(ctx); err == nil && current > latest {
			return ErrNewer
		} else if err == nil && current < latest {
			_, err = provider.Up(ctx)
		}
		if err == nil || try == tries || ctx.Err() != nil {
			return err
		}
		time.Sleep(time.Duration(try) * 50 * time.Millisecond)
	}
}

func (s *Store) migrations() (*goose.Provider, error) {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql")
	var steps []*goose.Migration
	for i, name := range names {
		script, _ := migrationFiles.ReadFile(name)
		steps = append(steps, goose.NewGoMigration(int64(i+1), &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, strings.ReplaceAll(string(script), "/*clustered*/", s.dialect.clustered))
			return err
		}}, nil))
	}
	options := []goose.ProviderOption{goose.WithGoMigrations(steps...), goose.WithDisableGlobalRegistry(true)}
	if s.dialect.remote {
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
		if err != nil {
			return nil, err
		}
		options = append(options, goose.WithSessionLocker(locker))
	}
	return goose.NewProvider(goose.Dialect(s.dialect.name), s.db, nil, options...)
}
