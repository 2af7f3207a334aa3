package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"time"
)

// A session is one connection and its prepared statements. It reconnects after a failure.
type session struct {
	store      *Store
	setup      string
	conn       *sql.Conn
	statements map[string]*sql.Stmt
}

func (s *session) tx(ctx context.Context) *Tx {
	return &Tx{ctx: s.store.watched(ctx), store: s.store, session: s}
}

// watched is the context for statements. SQLite's need none, and watching one would cost a goroutine for each.
func (s *Store) watched(ctx context.Context) context.Context {
	if s.dialect.remote {
		return ctx
	}
	return context.Background()
}

// enter runs a statement from outside any transaction, on a new connection if the old one has gone stale.
func (s *session) enter(ctx context.Context, statement string) error {
	if s.conn != nil {
		err := s.control(statement)
		if err == nil || !s.store.dialect.remote {
			return err
		}
	}
	conn, err := s.store.db.Conn(ctx)
	if err != nil {
		return err
	}
	s.conn = conn
	s.statements = map[string]*sql.Stmt{}
	if s.setup != "" {
		if err := s.control(s.setup); err != nil {
			return err
		}
	}
	return s.control(statement)
}

// controlWithin is how long a remote database may take to begin or end a transaction.
const controlWithin = 10 * time.Second

// control begins or ends a transaction, whatever has become of the command that asked for it.
func (s *session) control(statement string) error {
	ctx := context.Background()
	if s.store.dialect.remote {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, controlWithin)
		defer cancel()
	}
	tx := s.tx(ctx)
	tx.exec(statement)
	if tx.err != nil {
		s.hangUp()
	}
	return tx.err
}

func (s *session) rollBack() {
	if s.conn != nil {
		_ = s.control("ROLLBACK") // if this fails it hangs up, which rolls back too
	}
}

func (s *session) hangUp() {
	if s.conn == nil {
		return
	}
	for _, statement := range s.statements {
		statement.Close()
	}
	_ = s.conn.Raw(func(any) error { return driver.ErrBadConn }) // closes it, where Close would pool it mid-transaction
	s.conn = nil
	s.statements = nil
}
