package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"
	"strings"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"
	"github.com/pressly/goose/v3/lock"

	"huntbot/store/upgrade"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// ErrNewer is a database that a later release has migrated.
var ErrNewer = errors.New("it was written by a newer huntbot; upgrade, or restore a backup")

// rewrites change data in ways that SQL cannot, each before the script of its version.
var rewrites = map[int]func(context.Context, *sql.Tx) error{
	4: func(ctx context.Context, tx *sql.Tx) error { return upgrade.Database(ctx, tx, packBody) },
}

func (d dialect) migrations() (steps []*goose.Migration) {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql")
	for i, name := range names {
		script, _ := migrationFiles.ReadFile(name)
		run := func(ctx context.Context, tx *sql.Tx) error {
			if rewrite := rewrites[i+1]; rewrite != nil {
				if err := rewrite(ctx, tx); err != nil {
					return err
				}
			}
			_, err := tx.ExecContext(ctx, strings.ReplaceAll(string(script), "/*clustered*/", d.clustered))
			return err
		}
		steps = append(steps, goose.NewGoMigration(int64(i+1), &goose.GoFunc{RunTx: run}, nil))
	}
	return steps
}

func (d dialect) versions() database.Store {
	versions, _ := database.NewStore(database.Dialect(d.name), goose.DefaultTablename) // goose knows both dialects
	return versions
}

func (d dialect) isVersioned(ctx context.Context, db database.DBTxConn) (versioned bool, err error) {
	err = db.QueryRowContext(ctx, d.hasTable, goose.DefaultTablename).Scan(&versioned)
	return versioned, err
}

// schemaVersion is 0 for an empty database. It writes nothing, where goose's provider would.
func (d dialect) schemaVersion(ctx context.Context, db database.DBTxConn) (int64, error) {
	versioned, err := d.isVersioned(ctx, db)
	if !versioned {
		return 0, err
	}
	version, err := d.versions().GetLatestVersion(ctx, db)
	if errors.Is(err, database.ErrVersionNotFound) {
		return 0, nil
	}
	if version > int64(len(d.migrations())) {
		return 0, ErrNewer
	}
	return version, err
}

func (c *connection) migrate(ctx context.Context) error {
	steps := c.dialect.migrations()
	if c.version == int64(len(steps)) {
		return nil
	}
	options := []goose.ProviderOption{goose.WithGoMigrations(steps...), goose.WithDisableGlobalRegistry(true)}
	if c.dialect.remote {
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
		if err != nil {
			return err
		}
		options = append(options, goose.WithSessionLocker(locker))
	}
	provider, err := goose.NewProvider(goose.Dialect(c.dialect.name), c.db, nil, options...)
	if err != nil {
		return err
	}
	return retry(ctx, func(error) bool { return true }, func() error {
		_, err := provider.Up(ctx)
		return err
	})
}

// migrateWithin brings a schema to one version as part of tx, so that it is kept only if the rest is.
func (d dialect) migrateWithin(ctx context.Context, tx *sql.Tx, from, to int64) error {
	versioned, err := d.isVersioned(ctx, tx)
	if err == nil && !versioned {
		err = d.versions().CreateVersionTable(ctx, tx)
	}
	if err == nil && !versioned {
		err = d.versions().Insert(ctx, tx, database.InsertRequest{Version: 0})
	}
	for _, step := range d.migrations()[from:to] {
		if err == nil {
			err = step.UpFnContext(ctx, tx)
		}
		if err == nil {
			err = d.versions().Insert(ctx, tx, database.InsertRequest{Version: step.Version})
		}
	}
	return err
}

// tablesAt lists the tables of one version of the schema, in the order that they are made. It builds
// that schema afresh, since a host's database may hold another program's tables too.
func tablesAt(ctx context.Context, version int64) ([]string, error) {
	scratch, err := connectToMemory()
	if err != nil {
		return nil, err
	}
	defer scratch.db.Close()
	tx, err := scratch.db.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	defer tx.Rollback()
	err = sqlite.migrateWithin(ctx, tx, 0, version)
	if err != nil {
		return nil, err
	}
	var names string
	err = tx.QueryRowContext(ctx, `SELECT group_concat(name, ' ' ORDER BY rowid) FROM sqlite_schema
		WHERE type = 'table' AND name <> $1 AND name NOT LIKE 'sqlite%'`, goose.DefaultTablename).Scan(&names)
	return strings.Fields(names), err
}
