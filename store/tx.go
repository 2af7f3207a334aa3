package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"iter"
	"runtime/debug"
)

// A Tx is one command's view of the database. Its first error is sticky: later reads find nothing,
// nothing is written, and that error replaces whatever the command returns.
type Tx struct {
	ctx   context.Context
	store *Store
	// session is nil until something has to be read.
	session *session
	err     error

	// The rest are set only in an update.
	server string
	cached *cachedServer
	writes []write
	// onlySaved is set if the writes are just one campaign's Save, which the cache can follow.
	// Any other commit removes the server from the cache.
	onlySaved *Campaign
}

// begin takes a reader and starts its snapshot, unless that is already done.
func (tx *Tx) begin() bool {
	if tx.err != nil || tx.session != nil {
		return tx.err == nil
	}
	select {
	case tx.session = <-tx.store.idleReaders:
	case <-tx.ctx.Done():
		return tx.ok(tx.ctx.Err())
	}
	if !tx.ok(tx.session.execOrReconnect(tx.ctx, tx.store.dialect.beginRead)) {
		return false
	}
	tx.ctx = tx.store.statementContext(tx.ctx)
	if tx.server != "" {
		tx.checkVersion()
	}
	return tx.err == nil
}

// end gives back the reader that begin took.
func (tx *Tx) end() {
	if tx.session == nil {
		return
	}
	if tx.err == nil || errors.Is(tx.err, errStale) {
		tx.session.rollBack()
	} else {
		tx.session.disconnect()
	}
	tx.store.idleReaders <- tx.session
	tx.session = nil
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

// ok keeps the first error, and reports whether there has been none so far.
func (tx *Tx) ok(err error) bool {
	if tx.err == nil {
		tx.err = err
	}
	return tx.err == nil
}

// prepare compiles a query once for each connection. SQLite compiles it again at every use if a bare parameter
// follows LIMIT or LIKE, which is why limits are written with a CAST.
func (tx *Tx) prepare(query string) *sql.Stmt {
	if !tx.begin() {
		return nil
	}
	if statement := tx.session.statements[query]; statement != nil {
		return statement
	}
	statement, err := tx.session.conn.PrepareContext(tx.ctx, tx.store.dialect.spell(query))
	if !tx.ok(err) {
		return nil
	}
	tx.session.statements[query] = statement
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
	if errors.Is(err, sql.ErrNoRows) {
		return false
	}
	return r.tx.ok(err)
}

func (tx *Tx) row(query string, args ...any) row {
	statement := tx.prepare(query)
	if statement == nil {
		return row{}
	}
	return row{tx, statement.QueryRowContext(tx.ctx, args...)}
}

// rows iterates over a query. The loop's body must not use the transaction.
func (tx *Tx) rows(query string, args ...any) iter.Seq[row] {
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
		for tx.err == nil && rows.Next() {
			if !yield(row{tx, rows}) {
				break
			}
		}
		tx.ok(rows.Err())
	}
}

func column[T int | string](tx *Tx, query string, args ...any) (values []T) {
	for row := range tx.rows(query, args...) {
		var value T
		row.scan(&value)
		values = append(values, value)
	}
	return values
}

// orNull stores a zero value as NULL.
func orNull[T string | int64](value T) driver.Value {
	var zero T
	if value == zero {
		return nil
	}
	return value
}
