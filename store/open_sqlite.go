package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	sqlitedriver "modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

// sideFiles are the endings of the files that SQLite keeps beside a database.
var sideFiles = []string{"-wal", "-shm", "-journal"}

// settingsFor gives the driver's settings. It applies _journal_mode last, and a new file's page size must come before that.
func settingsFor(why purpose) url.Values {
	// A commit writes whole pages for a few bytes on each, so smaller ones sync sooner.
	const pageSize = "page_size(2048)"
	settings := url.Values{"mode": {"rw"}, "_busy_timeout": {"10000"}}
	switch why {
	case toRead:
		settings.Set("_query_only", "true")
	case toFill: // one plain file, which is thrown away unless it is finished
		settings.Set("_journal_mode", "OFF")
		settings["_pragma"] = []string{pageSize, "synchronous(FULL)"}
	default:
		settings.Set("_journal_mode", "WAL")
		settings["_pragma"] = []string{
			pageSize, "synchronous(FULL)", "secure_delete(ON)", "cache_size(-96)",
			"wal_autocheckpoint(32000)", "journal_size_limit(67108864)",
		}
	}
	return settings
}

func connectToSQLite(path string, why purpose) (*connection, error) {
	// As durable as fsync, without waiting for the file's times. Where there is no such call, SQLite keeps to fsync.
	_, _ = sqlitedriver.Fdatasync(true)
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	err = prepareFile(path, why)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	db, err := sql.Open("sqlite", "file:"+(&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()+"?"+settingsFor(why).Encode())
	return &connection{db: db, dialect: sqlite, name: path}, err
}

func connectToMemory() (*connection, error) {
	db, err := sql.Open("sqlite", "file:/"+rand.Text()+"?vfs=memdb&_pragma=busy_timeout(10000)")
	return &connection{db: db, dialect: sqlite, name: "memory"}, err
}

// prepareFile finds the faults that SQLite would report by number alone, or not until the first write.
func prepareFile(path string, why purpose) error {
	if why == toCreate {
		err := createFile(path)
		if err != nil {
			return fmt.Errorf("it cannot be created: %w", err)
		}
	}
	file, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return ErrMissing
	case err != nil:
		return err
	case file.IsDir():
		return errors.New("it is a folder; add a file's name, such as huntbot.db")
	case file.Size() == 0 && why == toChange:
		return ErrMissing
	case why == toRead:
		return nil
	}
	return checkWritable(path)
}

// createFile makes a missing file here, because SQLite would let other users read it.
func createFile(path string) error {
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

func checkWritable(path string) error {
	path, err := filepath.EvalSymlinks(path) // the side files go beside the real one
	if err != nil {
		return err
	}
	folder := filepath.Dir(path)
	err = mayWrite(folder)
	if err != nil {
		return fmt.Errorf("this user cannot write to the folder %s (%w), where SQLite keeps its -wal and -shm files", folder, err)
	}
	for _, ending := range append([]string{""}, sideFiles...) {
		err = mayWrite(path + ending)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("this user cannot write to %s (%w); change its owner or mode", filepath.Base(path+ending), err)
		}
	}
	return nil
}

// sqliteCode is SQLite's main code for err, or 0.
func sqliteCode(err error) int {
	failure, is := errors.AsType[*sqlitedriver.Error](err)
	if !is {
		return 0
	}
	return failure.Code() & 0xff
}

func isBusy(err error) bool { return sqliteCode(err) == sqlitecodes.SQLITE_BUSY }

// sqliteCauses puts SQLite's codes for a failure to open into a host's words.
var sqliteCauses = map[int]string{
	sqlitecodes.SQLITE_BUSY:     "another program is keeping it locked",
	sqlitecodes.SQLITE_NOTADB:   "it is not a SQLite database",
	sqlitecodes.SQLITE_CORRUPT:  "it is damaged; restore a backup",
	sqlitecodes.SQLITE_CANTOPEN: "this user cannot read it, or cannot write to its folder; run as its owner",
	sqlitecodes.SQLITE_READONLY: "this user cannot write to its folder, where SQLite keeps its -wal and -shm files",
}
