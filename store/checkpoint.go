package store

import (
	"context"
	"time"
)

// checkpointAfter is how long the writer works between checkpoints. SQLite's own would hold up the
// writer, so it is set to come far less often, and is left only the last few pages to copy.
const checkpointAfter = 60 * time.Millisecond

// checkpoint copies SQLite's write-ahead log into the database, beside the writer, when asked.
func (s *Store) checkpoint() {
	for {
		select {
		case <-s.closed:
			return
		case <-s.checkpoints:
			_, _ = s.db.Exec("PRAGMA wal_checkpoint(PASSIVE)") // nothing is lost if it fails: the log only grows
		}
	}
}

// scrub empties SQLite's write-ahead log, which may hold old copies of what was just erased. It gives
// way to anything that is using the log, and the next sweep tries again.
func (s *Store) scrub(ctx context.Context) {
	if s.dialect.remote {
		return
	}
	if conn, err := s.db.Conn(ctx); err == nil {
		defer (&session{conn: conn}).hangUp()
		_, _ = conn.ExecContext(ctx, "PRAGMA busy_timeout(50); PRAGMA wal_checkpoint(TRUNCATE)")
	}
}
