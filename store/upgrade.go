package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// compactionDue is an empty table that an upgrade creates and the compaction after it drops. If the process
// is killed between the two, the next one finds it.
const compactionDue = "huntbot_compaction_due"

// quietBelow is how many entries a database needs for its upgrade to be worth a word.
const quietBelow = 2000

// An upgrader brings a database up to date in one transaction, and then compacts it. Several processes
// may try at once: one does the work, and the rest wait for however long it takes.
type upgrader struct {
	*connection
	conn    *sql.Conn
	options Options
	entries int64
	// said keeps work that is retried from repeating itself.
	said map[string]bool
}

func (c *connection) upgrade(ctx context.Context, options Options) error {
	if c.version == latestVersion && !c.needsCompacting {
		return nil
	}
	if options.MustBeCurrent {
		return ErrOutdated
	}
	conn, err := c.db.Conn(ctx)
	if err != nil {
		return err
	}
	// This closes the connection, where Close would pool it with its lock and settings.
	defer conn.Raw(func(any) error { return driver.ErrBadConn })
	u := &upgrader{connection: c, conn: conn, options: options, said: map[string]bool{}}
	err = u.exec(ctx, c.dialect.upgraderSetup)
	if err == nil && c.dialect.remote {
		err = u.whenFree(ctx, u.lockPostgres)
	}
	if err == nil {
		err = u.whenFree(ctx, u.migrate)
	}
	switch {
	case isFull(err):
		return errors.New("there is too little room on the disk to upgrade it, so it is as it was; " + c.dialect.makeRoom)
	case isDisconnected(err): // PostgreSQL shuts down when its write-ahead log cannot grow
		return fmt.Errorf("its server stopped answering (%w), so it is either as it was or wholly upgraded; "+
			"if the server's disk is full, %s", err, c.dialect.makeRoom)
	case err != nil:
		return err
	}
	err = u.whenFree(ctx, u.compact)
	if isFull(err) {
		err = errors.New("there is too little room on the disk; " + c.dialect.makeRoom)
	}
	if err != nil && options.Warn != nil {
		options.Warn(fmt.Errorf("the database is upgraded and works, but will be compacted only at a later start: %w", err))
	}
	return nil
}

func (u *upgrader) exec(ctx context.Context, statement string) error {
	_, err := u.conn.ExecContext(ctx, statement)
	return err
}

func (u *upgrader) say(message string) {
	if u.options.Progress != nil && !u.said[message] {
		u.said[message] = true
		u.options.Progress(message)
	}
}

func (u *upgrader) report(message string) {
	if u.entries >= quietBelow {
		u.say(message)
	}
}

// whenFree repeats work until no other process has the database locked.
func (u *upgrader) whenFree(ctx context.Context, work func(context.Context) error) error {
	began := time.Now()
	return retryWhileBusy(ctx, func() error {
		err := work(ctx)
		if isBusy(err) && time.Since(began) > time.Second {
			u.say("Waiting for another process, which is upgrading the database or has it locked")
		}
		return err
	})
}

// lockPostgres does not block, as a blocked statement's snapshot would stop the lock's holder from dropping dead rows.
func (u *upgrader) lockPostgres(ctx context.Context) error {
	var locked bool
	err := u.conn.QueryRowContext(ctx, `SELECT pg_try_advisory_lock(hashtext(concat('huntbot ', current_schema())))`).Scan(&locked)
	if err == nil && !locked {
		return errLocked
	}
	return err
}

func (u *upgrader) migrate(ctx context.Context) error {
	tx, err := u.conn.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
	if err != nil {
		return err
	}
	defer tx.Rollback()
	from, err := u.dialect.schemaVersion(ctx, tx) // another process may have come first
	if err == nil && from > 0 {
		err = tx.QueryRowContext(ctx, `SELECT COUNT(*) FROM entries`).Scan(&u.entries)
	}
	if err != nil || from == latestVersion {
		return err
	}
	u.report(fmt.Sprintf("Upgrading the database, with %s log entries, from format %d to %d. It is safe to stop this",
		humanize.Comma(u.entries), from, latestVersion))
	err = u.dialect.migrate(ctx, tx, from, latestVersion, u.report)
	if err == nil && from > 0 {
		_, err = tx.ExecContext(ctx, `CREATE TABLE IF NOT EXISTS `+compactionDue+` (unused BOOLEAN)`)
	}
	if err != nil {
		return err
	}
	return tx.Commit()
}

// compact gives back the room that an upgrade freed, and with it any remains of what was erased.
func (u *upgrader) compact(ctx context.Context) error {
	due, err := u.isCompactionDue(ctx)
	if !due {
		return err
	}
	u.report("Compacting the upgraded database")
	if u.dialect.remote {
		err = u.vacuumPostgres(ctx)
	} else {
		defer u.emptyLog(ctx)
		u.emptyLog(ctx)
		err = u.exec(ctx, `VACUUM`)
	}
	if err == nil {
		err = retryWhileBusy(ctx, func() error { return u.exec(ctx, `DROP TABLE IF EXISTS `+compactionDue) })
	}
	if err == nil {
		u.report("The upgrade is finished")
	}
	return err
}

// isCompactionDue asks under SQLite's write lock, so that a process that waited does not compact once another has begun to play.
func (u *upgrader) isCompactionDue(ctx context.Context) (bool, error) {
	tx, err := u.conn.BeginTx(ctx, nil)
	if err != nil {
		return false, err
	}
	defer tx.Rollback()
	return u.dialect.hasTable(ctx, tx, compactionDue)
}

func (u *upgrader) vacuumPostgres(ctx context.Context) error {
	tables, err := tablesAt(ctx, latestVersion)
	if err != nil {
		return err
	}
	return u.exec(ctx, `VACUUM (FULL, ANALYZE) `+strings.Join(tables, ", "))
}

// emptyLog frees the room that SQLite's write-ahead log takes. If it cannot, a later checkpoint will.
func (u *upgrader) emptyLog(ctx context.Context) { _ = u.exec(ctx, truncatingCheckpoint) }
