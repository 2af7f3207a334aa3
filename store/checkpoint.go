package store

import (
	"context"
	"time"
)

// SQLite's own checkpoint would hold up the writer, so it is set far enough off to be only a safety
// net. One runs beside the writer after each checkpointAfter of its work. The log starts afresh only
// when nothing is left to copy, so at restartAt pages the writer itself copies the last few.
const (
	checkpointAfter   = 400 * time.Millisecond
	restartAt         = 6000
	passiveCheckpoint = "PRAGMA wal_checkpoint(PASSIVE)"
)

// checkpoint copies SQLite's write-ahead log into the database. If that fails, the log only grows.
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
			nudge(s.restarts)
		}
	}
}

func nudge(worker chan<- struct{}) {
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
	impatient := &session{conn: conn}
	defer impatient.hangUp() // or the pool would keep its short timeout
	_, _ = conn.ExecContext(ctx, "PRAGMA busy_timeout(50); PRAGMA wal_checkpoint(TRUNCATE)")
}
