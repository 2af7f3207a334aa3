package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"
)

// connectTimeout is how long a database may take over its first answer.
const connectTimeout = 15 * time.Second

// ErrMissing is a database that huntbot has not made.
var ErrMissing = errors.New("there is no huntbot database there")

// ErrOutdated is a database that an earlier release wrote.
var ErrOutdated = errors.New("the database has not been upgraded")

// Options adjust [OpenWith]. Any may be left out.
type Options struct {
	// MustExist gives [ErrMissing] in place of creating a database.
	MustExist bool
	// MustBeCurrent gives [ErrOutdated] in place of upgrading one.
	MustBeCurrent bool
	// Progress is told how a long upgrade is going.
	Progress func(message string)
	// Warn is told of a failure that leaves the database fit for use.
	Warn func(error)
}

// Open connects to a postgres:// URL or a SQLite file, creates it if need be, and brings it up to date.
func Open(ctx context.Context, address string) (*Store, error) {
	return OpenWith(ctx, address, Options{})
}

// OpenWith is [Open] with options.
func OpenWith(ctx context.Context, address string, options Options) (*Store, error) {
	mode := modeCreate
	if options.MustExist {
		mode = modeExisting
	}
	c, err := connect(ctx, address, mode)
	if err != nil {
		return nil, err
	}
	err = c.upgrade(ctx, options)
	if err != nil {
		c.db.Close()
		return nil, c.explain(err)
	}
	return newStore(c.db, c.dialect), nil
}

// OpenBlank returns an empty store that lives in memory.
func OpenBlank(ctx context.Context) (*Store, error) {
	db, err := createInMemory(ctx, latestVersion)
	if err != nil {
		return nil, err
	}
	return newStore(db, sqlite), nil
}

func newStore(db *sql.DB, d dialect) *Store {
	s := &Store{db: db, dialect: d}
	s.start()
	return s
}

// An openMode is what a database is connected for.
type openMode int

const (
	modeCreate   openMode = iota // to play, in a new database if need be
	modeExisting                 // to play, in one that is there
	modeCopyFrom
	modeCopyTo
)

// A connection is a database that has answered, with no readers or writers yet.
type connection struct {
	db      *sql.DB
	dialect dialect
	// name says which database it is, and has no password.
	name            string
	version         int64
	needsCompacting bool
}

func isURL(address string) bool { return strings.Contains(address, "://") }

func connect(ctx context.Context, address string, mode openMode) (c *connection, err error) {
	if isURL(address) {
		c, err = connectToPostgres(address)
	} else {
		c, err = connectToSQLite(address, mode)
	}
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	err = retryWhileBusy(ctx, func() error { return c.readState(ctx) })
	if err == nil && c.version == 0 && (mode == modeExisting || mode == modeCopyFrom) {
		err = ErrMissing
	}
	if err != nil {
		c.db.Close()
		return nil, c.explain(err)
	}
	return c, nil
}

func (c *connection) readState(ctx context.Context) (err error) {
	c.version, err = c.dialect.schemaVersion(ctx, c.db)
	if err != nil {
		return err
	}
	c.needsCompacting, err = c.dialect.hasTable(ctx, c.db, compactionDue)
	return err
}

// retryWhileBusy repeats attempt until it finds the database unlocked, or ctx ends.
func retryWhileBusy(ctx context.Context, attempt func() error) error {
	for {
		err := attempt()
		if !isBusy(err) {
			return err
		}
		select {
		case <-ctx.Done():
			return errLocked
		case <-time.After(50 * time.Millisecond):
		}
	}
}
