package store

import (
	"context"
	"errors"
)

// errStale is an attempt that read something which another process has since changed.
var errStale = errors.New("the server's campaigns changed meanwhile")

// A write is a statement that waits for the writer. If it changes no row and has an ifIdle, the commit fails with that.
type write struct {
	query  string
	args   []any
	ifIdle error
}

// Update runs work on a snapshot, one at a time for each server, and returns once its writes are on disk.
// Until then they are only recorded, though work's own reads see them, and none is kept if it fails.
// It is run again if another process changes the server's campaigns meanwhile.
func (s *Store) Update(ctx context.Context, server string, work func(*Tx) error) error {
	if server == "" {
		return errors.New("an update needs a server")
	}
	leave, err := s.turns.Wait(ctx, server)
	if err != nil {
		return &Unavailable{err}
	}
	defer leave()
	for ctx.Err() == nil {
		stillTrue, err := s.attempt(ctx, server, work)
		if stillTrue != nil {
			s.cache.keep(server, stillTrue)
		} else {
			s.cache.drop(server)
		}
		if !errors.Is(err, errStale) {
			return err
		}
	}
	return &Unavailable{ctx.Err()}
}

// attempt runs work once. It returns the server's memory only if that is known to be true afterwards.
func (s *Store) attempt(ctx context.Context, server string, work func(*Tx) error) (*memory, error) {
	tx := &Tx{ctx: ctx, store: s, server: server, memory: s.cache.get(server)}
	err := tx.run(work)
	commits := err == nil && len(tx.writes) > 0
	if !commits || tx.memory == nil {
		tx.begin() // checks the memory if the writer will not, or finds the version that the writer is to check
	}
	tx.end()
	if tx.err != nil {
		return nil, &Unavailable{tx.err}
	}
	if !commits {
		return tx.memory, err
	}
	version := newID()
	err = s.submit(&job{ctx: ctx, server: server, claim: claim(server, tx.memory.version, version), writes: tx.writes})
	if err != nil || tx.onlySaved == nil {
		return nil, err
	}
	tx.memory.version = version
	tx.memory.learn(tx.onlySaved)
	return tx.memory, nil
}

// claim moves a server on from the version that was read, which is 0 if it had no campaigns. Versions are random, so
// that a server which is erased or restored never comes back to an old one. In PostgreSQL this also locks the server.
func claim(server string, read, next int64) write {
	if read == 0 {
		return write{`INSERT INTO servers VALUES ($1, $2) ON CONFLICT DO NOTHING`, []any{server, next}, errStale}
	}
	return write{`UPDATE servers SET version = $2 WHERE server = $1 AND version = $3`, []any{server, next, read}, errStale}
}

// checkVersion is the first read of an update's snapshot.
func (tx *Tx) checkVersion() {
	var version int64
	tx.row(`SELECT version FROM servers WHERE server = $1`, tx.server).scan(&version)
	if tx.memory == nil {
		tx.memory = &memory{version: version}
	} else if tx.memory.version != version {
		tx.ok(errStale)
	}
}

// write records a statement for the commit.
func (tx *Tx) write(query string, args ...any) { tx.writeOr(nil, query, args...) }

// writeOr records a statement that must change a row.
func (tx *Tx) writeOr(ifIdle error, query string, args ...any) {
	tx.writes = append(tx.writes, write{query, args, ifIdle})
	tx.onlySaved = nil
}
