package store

import (
	"context"
	"time"
)

// A checkpoint copies SQLite's write-ahead log into the database. SQLite's automatic one would hold up
// the writer, so it is only a safety net, and ours runs in the background.
const (
	// checkpointAfter is how long the writer works between checkpoints.
	checkpointAfter = 400 * time.Millisecond
	// restartAt is the log's length in pages at which the writer copies the last few itself.
	// SQLite reuses the log from its start only when nothing is left to copy.
	restartAt = 6000

	passiveCheckpoint    = "PRAGMA wal_checkpoint(PASSIVE)"
	truncatingCheckpoint = "PRAGMA wal_checkpoint(TRUNCATE)"
)

// checkpoint runs checkpoints on request until the store closes. If one fails, the log only grows.
func (s *Store) checkpoint() {
	copyLog := func() (pages int) {
		_ = s.db.QueryRow(passiveCheckpoint).Scan(new(int), &pages, new(int))
		return pages
	}
	for {
		select {
		case <-s.closed:
			return
		case <-s.checkpoints:
		}
		if copyLog() >= restartAt {
			copyLog() // what was written meanwhile
			notify(s.restarts)
		}
	}
}

// notify wakes a worker without waiting for it.
func notify(worker chan<- struct{}) {
	select {
	case worker <- struct{}{}:
	default:
	}
}

// scrub empties SQLite's write-ahead log, which may hold old copies of what was just erased. It gives
// way to anything that is using the log, and the next sweep tries again.
func (s *Store) scrub(ctx context.Context) {
	if s.dialect.remote {
		return
	}
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return
	}
	scrubber := &session{conn: conn}
	defer scrubber.disconnect() // or the pool would keep its short timeout
	_, _ = conn.ExecContext(ctx, "PRAGMA busy_timeout(50); "+truncatingCheckpoint)
}
