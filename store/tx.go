package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"runtime/debug"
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

// run runs a statement from outside any transaction, on a new connection if the old one has gone stale.
func (s *session) run(ctx context.Context, statement string) error {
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
	s.conn, s.statements = conn, map[string]*sql.Stmt{}
	if s.setup != "" {
		if err := s.control(s.setup); err != nil {
			return err
		}
	}
	return s.control(statement)
}

// control begins or ends a transaction, whatever has become of the command that asked for it.
func (s *session) control(statement string) error {
	ctx := context.Background()
	if s.store.dialect.remote {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, 10*time.Second)
		defer cancel()
	}
	tx := s.tx(ctx)
	if tx.exec(statement); tx.err != nil {
		s.hangUp()
	}
	return tx.err
}

func (s *session) rollBack(failure error) {
	if failure != nil && !errors.Is(failure, errStale) {
		s.hangUp()
	} else {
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
	s.conn, s.statements = nil, nil
}

// A Tx is one command's view of the database. Its first failure sticks: later reads find nothing,
// nothing is written, and that failure replaces whatever the command returns.
type Tx struct {
	ctx   context.Context
	store *Store
	// session is nil until something has to be read.
	session *session
	err     error

	// The rest is an update's.
	server string
	memory *memory
	writes []write
	// onlySaved is the campaign whose entry, records, counts and people are all that was written, if there is one.
	// After any other commit the memory is dropped.
	onlySaved *Campaign
}

// begin takes a reader and starts its snapshot, unless that is already done.
func (tx *Tx) begin() bool {
	if tx.err != nil || tx.session != nil {
		return tx.err == nil
	}
	select {
	case tx.session = <-tx.store.idle:
	case <-tx.ctx.Done():
		return tx.ok(tx.ctx.Err())
	}
	if !tx.ok(tx.session.run(tx.ctx, tx.store.dialect.beginRead)) {
		return false
	}
	tx.ctx = tx.store.watched(tx.ctx)
	if tx.server != "" {
		tx.checkVersion()
	}
	return tx.err == nil
}

// end gives back the reader that begin took.
func (tx *Tx) end() {
	if tx.session != nil {
		tx.session.rollBack(tx.err)
		tx.store.idle <- tx.session
		tx.session = nil
	}
}

func (tx *Tx) run(work func(*Tx) error) (err error) {
	defer func() {
		if panicked := recover(); panicked != nil {
			err = fmt.Errorf("panic: %v\n%s", panicked, debug.Stack())
		}
		if tx.err != nil {
			err = &Unavailable{tx.err}
		}
	}()
	return work(tx)
}

func (tx *Tx) ok(err error) bool {
	if tx.err == nil {
		tx.err = err
	}
	return tx.err == nil
}

func (tx *Tx) prepare(query string) *sql.Stmt {
	if !tx.begin() {
		return nil
	}
	statement := tx.session.statements[query]
	if statement == nil {
		var err error
		if statement, err = tx.session.conn.PrepareContext(tx.ctx, query); !tx.ok(err) {
			return nil
		}
		tx.session.statements[query] = statement
	}
	return statement
}

// exec runs a statement at once, and returns how many rows it changed. An update uses [Tx.write] instead.
func (tx *Tx) exec(query string, args ...any) int {
	statement := tx.prepare(query)
	if statement == nil {
		return 0
	}
	result, err := statement.ExecContext(tx.ctx, args...)
	if !tx.ok(err) {
		return 0
	}
	changed, _ := result.RowsAffected()
	return int(changed)
}

// A row is read by scan, which reports whether there was one.
type row struct {
	tx     *Tx
	source interface{ Scan(...any) error }
}

func (r row) scan(into ...any) bool {
	if r.source == nil {
		return false
	}
	err := r.source.Scan(into...)
	return !errors.Is(err, sql.ErrNoRows) && r.tx.ok(err)
}

func (tx *Tx) row(query string, args ...any) row {
	statement := tx.prepare(query)
	if statement == nil {
		return row{}
	}
	return row{tx, statement.QueryRowContext(tx.ctx, args...)}
}

// rows iterates over a query. The loop's body must not use the transaction.
func (tx *Tx) rows(query string, args ...any) func(yield func(row) bool) {
	return func(yield func(row) bool) {
		statement := tx.prepare(query)
		if statement == nil {
			return
		}
		rows, err := statement.QueryContext(tx.ctx, args...)
		if !tx.ok(err) {
			return
		}
		defer rows.Close()
		for tx.err == nil && rows.Next() && yield(row{tx, rows}) {
		}
		tx.ok(rows.Err())
	}
}

func column[T int | int64 | string](tx *Tx, query string, args ...any) (values []T) {
	for row := range tx.rows(query, args...) {
		var value T
		row.scan(&value)
		values = append(values, value)
	}
	return values
}

// orNull stores a zero value as NULL.
func orNull[T comparable](value T) sql.Null[T] {
	var zero T
	return sql.Null[T]{V: value, Valid: value != zero}
}
