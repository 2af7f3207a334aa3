// Package store keeps campaigns in SQLite or PostgreSQL.
//
// A campaign is records (JSON documents of a [Kind]), counts, and a log. A command's changes are
// gathered as [Effects] and saved with its log entry, which is what makes every change undoable.
package store

import (
	"context"
	"database/sql"
	"fmt"
	"sync"
	"sync/atomic"
)

const readers = 6

// A Store is an open database. It is safe for concurrent use, and for several processes.
type Store struct {
	db          *sql.DB
	dialect     dialect
	idleReaders chan *session
	jobs        chan *job
	closed      chan struct{}
	// checkpoints asks for a checkpoint in the background, and restarts for one by the writer.
	checkpoints, restarts chan struct{}
	workers               sync.WaitGroup
	serverLocks           KeyedMutex
	cache                 *cache
	quota                 atomic.Int64
}

// start makes the pool of readers, and starts the writers.
func (s *Store) start() {
	s.idleReaders = make(chan *session, readers)
	s.jobs = make(chan *job, maxBatchJobs)
	s.closed = make(chan struct{})
	s.checkpoints = make(chan struct{}, 1)
	s.restarts = make(chan struct{}, 1)
	s.cache = newCache()
	s.db.SetMaxIdleConns(1)
	for range readers {
		s.idleReaders <- &session{store: s}
	}
	for range s.dialect.writers {
		s.workers.Go(s.commitJobs)
	}
	if !s.dialect.remote {
		s.workers.Go(s.checkpoint)
	}
}

// Close waits for commits under way, then disconnects.
func (s *Store) Close() error {
	close(s.closed)
	s.workers.Wait()
	for len(s.idleReaders) > 0 {
		(<-s.idleReaders).disconnect()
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

// View runs read on a snapshot of the database as it is now.
func (s *Store) View(ctx context.Context, read func(*Tx) error) error {
	tx := &Tx{ctx: ctx, store: s}
	defer tx.end()
	if !tx.begin() {
		return &Unavailable{tx.err}
	}
	return tx.run(read)
}

// Unavailable is a database that is locked, full or out of reach.
type Unavailable struct{ Cause error }

func (e *Unavailable) Error() string { return fmt.Sprintf("the database failed: %v", e.Cause) }
func (e *Unavailable) Unwrap() error { return e.Cause }
