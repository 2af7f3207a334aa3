package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	sqlitedriver "modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

var errLocked = errors.New("another program is keeping it locked")

// sqliteCauses puts SQLite's codes for a failure to open into a host's words.
var sqliteCauses = map[int]string{
	sqlitecodes.SQLITE_NOTADB:   "it is not a SQLite database",
	sqlitecodes.SQLITE_CORRUPT:  "it is damaged; restore a backup",
	sqlitecodes.SQLITE_CANTOPEN: "this user cannot read it, or cannot write to its folder; run as its owner",
	sqlitecodes.SQLITE_READONLY: "this user cannot write to its folder, where SQLite keeps its -wal and -shm files",
}

// explain names the database, and gives the cause in one plain line.
func (c *connection) explain(err error) error {
	switch cause := sqliteCauses[sqlitePrimaryCode(err)]; {
	case cause != "":
		err = errors.New(cause)
	case isBusy(err):
		err = errLocked
	case isFull(err):
		err = errors.New("there is too little room on the disk; free some, and try again")
	case errors.Is(err, context.DeadlineExceeded):
		err = errors.New("it did not answer in time; check the address, and that the server is up")
	case strings.Contains(err.Error(), "\n"): // pgx gives a line to each attempt
		err = errors.New(strings.Join(strings.Fields(err.Error()), " "))
	}
	return fmt.Errorf("%s: %w", c.name, err)
}

// sqliteCode is SQLite's extended code for err, or 0.
func sqliteCode(err error) int {
	failure, is := errors.AsType[*sqlitedriver.Error](err)
	if !is {
		return 0
	}
	return failure.Code()
}

func sqlitePrimaryCode(err error) int { return sqliteCode(err) & 0xff }

func isBusy(err error) bool {
	return errors.Is(err, errLocked) || sqlitePrimaryCode(err) == sqlitecodes.SQLITE_BUSY
}

// isDisconnected reports whether a PostgreSQL server has gone away in the middle of a statement.
func isDisconnected(err error) bool {
	_, isNetwork := errors.AsType[*net.OpError](err)
	failure, isServer := errors.AsType[*pgconn.PgError](err)
	return isNetwork || isServer && failure.SeverityUnlocalized == "FATAL" ||
		errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, driver.ErrBadConn)
}

func isFull(err error) bool {
	if failure, is := errors.AsType[*pgconn.PgError](err); is {
		const diskFull = "53100"
		return failure.Code == diskFull
	}
	// SQLite reports a disk quota, or a limit on a file's size, only as a write that failed.
	code := sqliteCode(err)
	return code == sqlitecodes.SQLITE_FULL || code == sqlitecodes.SQLITE_IOERR_WRITE || code == sqlitecodes.SQLITE_IOERR_SHMSIZE
}
