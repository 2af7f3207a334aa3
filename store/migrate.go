package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/pressly/goose/v3/database"

	"huntbot/store/upgrade"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrations names the scripts in order. The first makes version 1 of the schema.
var migrations, _ = fs.Glob(migrationFiles, "migrations/*.sql")

var latestVersion = int64(len(migrations))

const versionTable = "goose_db_version"

// ErrNewer is a database that a later release has migrated.
var ErrNewer = errors.New("it was written by a newer huntbot; upgrade, or restore a backup")

// rewrites change data in ways that SQL cannot, each before the script of its version.
var rewrites = map[int64]func(ctx context.Context, tx *sql.Tx, progress func(percent int)) error{
	4: func(ctx context.Context, tx *sql.Tx, progress func(percent int)) error {
		return upgrade.Database(ctx, tx, compressV1, progress)
	},
	6: func(ctx context.Context, tx *sql.Tx, progress func(percent int)) error {
		return upgrade.StoredMentions(ctx, tx, upgrade.Codec{Compress: compress, Decompress: decompress}, progress)
	},
}

func (d dialect) versions() database.Store {
	versions, _ := database.NewStore(d.name, versionTable) // goose knows both dialects
	return versions
}

func (d dialect) hasTable(ctx context.Context, db database.DBTxConn, name string) (has bool, err error) {
	err = db.QueryRowContext(ctx, d.countTables, name).Scan(&has)
	return has, err
}

// schemaVersion is 0 for an empty database.
func (d dialect) schemaVersion(ctx context.Context, db database.DBTxConn) (int64, error) {
	versioned, err := d.hasTable(ctx, db, versionTable)
	if !versioned {
		return 0, err
	}
	version, err := d.versions().GetLatestVersion(ctx, db)
	if errors.Is(err, database.ErrVersionNotFound) {
		return 0, nil
	}
	if version > latestVersion {
		return 0, ErrNewer
	}
	return version, err
}

// migrate takes a schema from one version to another as part of tx, so that all of its steps are kept or none.
func (d dialect) migrate(ctx context.Context, tx *sql.Tx, from, to int64, report func(string)) error {
	err := d.createVersionTable(ctx, tx)
	if err != nil {
		return err
	}
	for version := from + 1; version <= to; version++ {
		step := fmt.Sprintf("Step %d of %d", version-from, to-from)
		report(step)
		err = d.migrateOnce(ctx, tx, version, func(percent int) { report(fmt.Sprintf("%s: %d%%", step, percent)) })
		if err != nil {
			return fmt.Errorf("in the step to format %d: %w", version, err)
		}
	}
	return nil
}

func (d dialect) createVersionTable(ctx context.Context, tx *sql.Tx) error {
	exists, err := d.hasTable(ctx, tx, versionTable)
	if exists || err != nil {
		return err
	}
	err = d.versions().CreateVersionTable(ctx, tx)
	if err != nil {
		return err
	}
	return d.versions().Insert(ctx, tx, database.InsertRequest{Version: 0})
}

func (d dialect) migrateOnce(ctx context.Context, tx *sql.Tx, version int64, progress func(percent int)) error {
	script, err := migrationFiles.ReadFile(migrations[version-1])
	if err != nil {
		return err
	}
	if rewrite := rewrites[version]; rewrite != nil {
		err = rewrite(ctx, tx, progress)
		if err != nil {
			return err
		}
	}
	_, err = tx.ExecContext(ctx, strings.ReplaceAll(string(script), "/*clustered*/", d.clustered))
	if err != nil {
		return err
	}
	return d.versions().Insert(ctx, tx, database.InsertRequest{Version: version})
}

// tablesAt lists the tables of one version of the schema, in the order that they are made. It builds
// that schema afresh, since a host's database may hold another program's tables too.
func tablesAt(ctx context.Context, version int64) ([]string, error) {
	scratch, err := createInMemory(ctx, version)
	if err != nil {
		return nil, err
	}
	defer scratch.Close()
	var names string
	err = scratch.QueryRowContext(ctx, `SELECT group_concat(name, ' ' ORDER BY rowid) FROM sqlite_schema
		WHERE type = 'table' AND name <> $1 AND name NOT LIKE 'sqlite%'`, versionTable).Scan(&names)
	return strings.Fields(names), err
}
