package store

import (
	"context"
	"errors"
)

// errStale is an attempt that read something which another process has since changed.
var errStale = errors.New("the server's campaigns changed meanwhile")

// A write is a statement that is run at the commit. If it changes no row, the commit fails with ifNoRows, unless that is nil.
type write struct {
	query    string
	args     []any
	ifNoRows error
}

// Update runs work on a snapshot, one at a time for each server, and returns once its writes are on disk.
// Until then they are only recorded, though work's own reads see them, and none is kept if it fails.
// It is run again if another process changes the server's campaigns meanwhile.
func (s *Store) Update(ctx context.Context, server string, work func(*Tx) error) error {
	if server == "" {
		return errors.New("an update needs a server")
	}
	unlock, err := s.serverLocks.Lock(ctx, server)
	if err != nil {
		return &Unavailable{err}
	}
	defer unlock()
	return s.runLocked(ctx, server, work)
}

// Glance is [Store.View] for a brief read of one server, which the cache may answer in part. Like an update, it
// may be run again. It never waits for one: if the server is locked, it does without the cache.
func (s *Store) Glance(ctx context.Context, server string, read func(*Tx) error) error {
	unlock, free := s.serverLocks.TryLock(server)
	if !free {
		return s.View(ctx, read)
	}
	defer unlock()
	return s.runLocked(ctx, server, read)
}

func (s *Store) runLocked(ctx context.Context, server string, work func(*Tx) error) error {
	for ctx.Err() == nil {
		valid, err := s.attempt(ctx, server, work)
		if valid != nil {
			s.cache.put(server, valid)
		} else {
			s.cache.remove(server)
		}
		if !errors.Is(err, errStale) {
			return err
		}
	}
	return &Unavailable{ctx.Err()}
}

// attempt runs work once. It returns the server's cache entry only if that is still valid afterwards.
func (s *Store) attempt(ctx context.Context, server string, work func(*Tx) error) (*cachedServer, error) {
	tx := &Tx{ctx: ctx, store: s, server: server, cached: s.cache.get(server)}
	err := tx.run(work)
	commits := err == nil && len(tx.writes) > 0
	if !commits || tx.cached == nil {
		tx.begin() // reads the server's version: to validate the cache if there is no commit, or else for the claim
	}
	tx.end()
	if tx.err != nil {
		return nil, &Unavailable{tx.err}
	}
	if !commits {
		return tx.cached, err
	}
	version := newID()
	err = s.submit(&job{ctx: ctx, server: server, claim: claim(server, tx.cached.version, version), writes: tx.writes})
	if err != nil || tx.onlySaved == nil {
		return nil, err
	}
	tx.cached.version = version
	tx.cached.writeThrough(tx.onlySaved)
	return tx.cached, nil
}

// claim gives a server its next version, and fails if it no longer has the one that was read, which is 0 for a new server.
// In PostgreSQL it also locks the server's row. Versions are random, so that an erased or restored server never repeats one.
func claim(server string, read, next int64) write {
	if read == 0 {
		return write{`INSERT INTO servers VALUES ($1, $2) ON CONFLICT DO NOTHING`, []any{server, next}, errStale}
	}
	return write{`UPDATE servers SET version = $1 WHERE server = $2 AND version = $3`, []any{next, server, read}, errStale}
}

// checkVersion is the first read of an update's snapshot.
func (tx *Tx) checkVersion() {
	var version int64
	tx.row(`SELECT version FROM servers WHERE server = $1`, tx.server).scan(&version)
	if tx.cached == nil {
		tx.cached = &cachedServer{version: version}
	} else if tx.cached.version != version {
		tx.ok(errStale)
	}
}

// write records a statement for the commit.
func (tx *Tx) write(query string, args ...any) { tx.writeOr(nil, query, args...) }

// writeOr records a statement that must change a row.
func (tx *Tx) writeOr(ifNoRows error, query string, args ...any) {
	tx.writes = append(tx.writes, write{query, args, ifNoRows})
	tx.onlySaved = nil
}
