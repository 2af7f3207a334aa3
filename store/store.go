// Package store keeps campaigns in SQLite or PostgreSQL.
//
// A campaign is records (JSON documents of a [Kind]), counts, and a log. A command's changes are
// gathered as [Effects] and saved with its log entry, which is what makes every change undoable.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite" // registers the driver
)

// A dialect is all that differs between the two databases.
type dialect struct {
	name       string
	beginRead  string
	beginWrite string
	// lockServer keeps other processes off one server's campaigns; SQLite's one write lock does that.
	lockServer string
	clustered  string
	// tuneWriter is run on a writer's new connection. A reader's cache is void after any commit, so only this one is large.
	tuneWriter string
	// writers each commit up to batch commands at once. A larger batch would leave the processors
	// idle while it syncs, with every command in flight inside it.
	writers, batch int
	// remote statements need a deadline, as the other end may go silent.
	remote bool
}

var (
	sqlite   = dialect{name: "sqlite3", beginRead: "BEGIN", beginWrite: "BEGIN IMMEDIATE", clustered: "WITHOUT ROWID", tuneWriter: "PRAGMA cache_size(-1500)", writers: 1, batch: 32}
	postgres = dialect{
		name: "postgres", beginRead: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", beginWrite: "BEGIN",
		lockServer: "SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", writers: 8, batch: 1, remote: true,
	}
)

const readers = 6

// A Store is an open database. It is safe for concurrent use, and for several processes.
type Store struct {
	db                    *sql.DB
	dialect               dialect
	idle                  chan *session
	jobs                  chan *job
	closed                chan struct{}
	checkpoints, restarts chan struct{}
	writing               sync.WaitGroup
}

// Open connects to a postgres:// URL or a SQLite file, and brings its schema up to date.
func Open(ctx context.Context, address string) (*Store, error) {
	s := &Store{idle: make(chan *session, readers), jobs: make(chan *job), closed: make(chan struct{}), checkpoints: make(chan struct{}, 1), restarts: make(chan struct{}, 1)}
	var err error
	switch scheme, _, isURL := strings.Cut(address, "://"); {
	case !isURL:
		s.dialect = sqlite
		s.db, err = openSQLite(address)
	case scheme == "postgres" || scheme == "postgresql":
		s.dialect = postgres
		s.db, err = openPostgres(address)
	default:
		err = errors.New("use a SQLite file's path, or a URL that starts with postgres://")
	}
	if err != nil {
		return nil, err
	}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.db.Close())
	}
	s.db.SetMaxIdleConns(1)
	for range readers {
		s.idle <- &session{store: s}
	}
	for range s.dialect.writers {
		s.writing.Go(s.write)
	}
	if !s.dialect.remote {
		s.writing.Go(s.checkpoint)
	}
	return s, nil
}

func openSQLite(path string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// Made here, because SQLite would let other users read it.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		file.Close()
	} else if !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	pragmas := url.Values{"_pragma": {
		"busy_timeout(10000)", "journal_mode(WAL)", "synchronous(FULL)", "secure_delete(ON)",
		"wal_autocheckpoint(16000)", "journal_size_limit(67108864)", "cache_size(-96)",
	}}
	return sql.Open("sqlite", "file:"+(&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()+"?"+pragmas.Encode())
}

func openPostgres(address string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil { // its message can quote the password
		return nil, errors.New("write the URL as postgres://user:password@host:5432/database")
	}
	return stdlib.OpenDB(*config), nil
}

// Close waits for commits under way, then disconnects.
func (s *Store) Close() error {
	close(s.closed)
	s.writing.Wait()
	for len(s.idle) > 0 {
		(<-s.idle).hangUp()
	}
	return s.db.Close()
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	return s.View(ctx, func(tx *Tx) error {
		tx.row("SELECT id FROM campaigns LIMIT 1").scan(new(int64))
		return nil
	})
}

// View runs read on a snapshot.
func (s *Store) View(ctx context.Context, read func(*Tx) error) error {
	var reader *session
	select {
	case reader = <-s.idle:
	case <-ctx.Done():
		return &Unavailable{ctx.Err()}
	}
	defer func() { s.idle <- reader }()
	if err := reader.run(ctx, s.dialect.beginRead); err != nil {
		return &Unavailable{err}
	}
	tx := reader.tx(ctx)
	err := tx.run(read)
	reader.rollBack(tx.err)
	return err
}

// Unavailable is a database that is locked, full or out of reach.
type Unavailable struct{ Cause error }

func (e *Unavailable) Error() string { return fmt.Sprintf("the database failed: %v", e.Cause) }
func (e *Unavailable) Unwrap() error { return e.Cause }
