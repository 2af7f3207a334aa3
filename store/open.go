package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"
)

// reachWithin is how long a database may take over its first answer.
const reachWithin = 15 * time.Second

// ErrMissing is a database that huntbot has not made.
var ErrMissing = errors.New("there is no huntbot database there")

// A purpose is what a database is connected for.
type purpose int

const (
	toCreate purpose = iota // play, in a new database if need be
	toChange                // play, in one that is there
	toRead                  // be copied, and left as it is
	toFill                  // take a copy
)

// Open connects to a postgres:// URL or a SQLite file, creates it if need be, and brings its schema up to date.
func Open(ctx context.Context, address string) (*Store, error) { return open(ctx, address, toCreate) }

// OpenExisting is [Open], but gives [ErrMissing] in place of creating anything.
func OpenExisting(ctx context.Context, address string) (*Store, error) {
	return open(ctx, address, toChange)
}

// OpenBlank returns an empty store that lives in memory.
func OpenBlank(ctx context.Context) (*Store, error) {
	c, err := connectToMemory()
	if err != nil {
		return nil, err
	}
	return c.run(ctx)
}

func open(ctx context.Context, address string, why purpose) (*Store, error) {
	c, err := connect(ctx, address, why)
	if err != nil {
		return nil, err
	}
	return c.run(ctx)
}

// A connection is a database that has answered, with no readers or writers yet.
type connection struct {
	db      *sql.DB
	dialect dialect
	// name says which database it is, and has no password.
	name    string
	version int64
}

func isURL(address string) bool { return strings.Contains(address, "://") }

func connect(ctx context.Context, address string, why purpose) (c *connection, err error) {
	if isURL(address) {
		c, err = connectToPostgres(address)
	} else {
		c, err = connectToSQLite(address, why)
	}
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, reachWithin)
	defer cancel()
	err = retry(ctx, isBusy, func() (err error) {
		c.version, err = c.dialect.schemaVersion(ctx, c.db)
		return err
	})
	if err == nil && c.version == 0 && (why == toChange || why == toRead) {
		err = ErrMissing
	}
	if err != nil {
		c.db.Close()
		return nil, c.explain(err)
	}
	return c, nil
}

func (c *connection) run(ctx context.Context) (*Store, error) {
	err := c.migrate(ctx)
	if err != nil {
		c.db.Close()
		return nil, c.explain(err)
	}
	s := &Store{db: c.db, dialect: c.dialect}
	s.start()
	return s, nil
}

// explain names the database, and keeps the cause to one line.
func (c *connection) explain(err error) error {
	switch {
	case sqliteCauses[sqliteCode(err)] != "":
		err = errors.New(sqliteCauses[sqliteCode(err)])
	case errors.Is(err, context.DeadlineExceeded):
		err = errors.New("it did not answer in time; check the address, and that the server is up")
	case strings.Contains(err.Error(), "\n"): // pgx gives a line to each attempt
		err = errors.New(strings.Join(strings.Fields(err.Error()), " "))
	}
	return fmt.Errorf("%s: %w", c.name, err)
}

// retry is for two processes that find a new database at once: the loser fails, and looks again.
func retry(ctx context.Context, worthRetrying func(error) bool, attempt func() error) error {
	giveUp := time.Now().Add(5 * time.Second)
	const tries = 5
	for try := 1; ; try++ {
		err := attempt()
		if err == nil || !worthRetrying(err) || try == tries || ctx.Err() != nil || time.Now().After(giveUp) {
			return err
		}
		time.Sleep(time.Duration(try) * 50 * time.Millisecond)
	}
}
