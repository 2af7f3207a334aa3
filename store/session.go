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
	return &Tx{ctx: s.store.statementContext(ctx), store: s.store, session: s}
}

// statementContext drops cancellation for SQLite, whose driver would start a goroutine to watch each statement.
func (s *Store) statementContext(ctx context.Context) context.Context {
	if s.dialect.remote {
		return ctx
	}
	return context.Background()
}

// execOrReconnect runs a statement from outside any transaction. If the connection has died, it tries a new one.
func (s *session) execOrReconnect(ctx context.Context, statement string) error {
	if s.conn != nil {
		err := s.execControl(statement)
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
		if err := s.execControl(s.setup); err != nil {
			return err
		}
	}
	return s.execControl(statement)
}

// controlTimeout is how long a remote database may take to begin or end a transaction.
const controlTimeout = 10 * time.Second

// execControl runs a statement such as BEGIN or COMMIT, even if the command has been cancelled.
func (s *session) execControl(statement string) error {
	ctx := context.Background()
	if s.store.dialect.remote {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, controlTimeout)
		defer cancel()
	}
	tx := s.tx(ctx)
	tx.exec(statement)
	if tx.err != nil {
		s.disconnect()
	}
	return tx.err
}

func (s *session) rollBack() {
	if s.conn != nil {
		_ = s.execControl("ROLLBACK") // if this fails it disconnects, which rolls back too
	}
}

func (s *session) disconnect() {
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
