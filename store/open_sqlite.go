package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	sqlitedriver "modernc.org/sqlite"
)

// sideFiles are the endings of the files that SQLite keeps beside a database.
var sideFiles = []string{"-wal", "-shm", "-journal"}

// sqliteSettings are for the driver. It applies _journal_mode last, and a new file's page size must come before that.
func sqliteSettings(mode openMode) url.Values {
	settings := url.Values{"mode": {"rw"}, "_busy_timeout": {"10000"}}
	if mode == modeCopyFrom {
		settings.Set("_query_only", "true")
		return settings
	}
	settings.Set("_txlock", "immediate")
	settings["_pragma"] = []string{
		"page_size(2048)", // a commit writes whole pages for a few bytes on each, so smaller ones sync sooner
		"synchronous(FULL)",
		"secure_delete(ON)", // even for a copy, or a row that moves leaves a trace that erasing it would miss
	}
	if mode == modeCopyTo { // one plain file, which is thrown away unless it is finished
		settings.Set("_journal_mode", "OFF")
		return settings
	}
	settings.Set("_journal_mode", "WAL")
	settings["_pragma"] = append(settings["_pragma"], "cache_size(-96)", "wal_autocheckpoint(32000)", "journal_size_limit(67108864)")
	return settings
}

func connectToSQLite(path string, mode openMode) (*connection, error) {
	// As durable as fsync, without waiting for the file's times. Where there is no such call, SQLite keeps to fsync.
	_, _ = sqlitedriver.Fdatasync(true)
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	err = prepareFile(path, mode)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	file := url.URL{Path: filepath.ToSlash(path)}
	db, err := sql.Open("sqlite", "file:"+file.EscapedPath()+"?"+sqliteSettings(mode).Encode())
	return &connection{db: db, dialect: sqlite, name: path}, err
}

// createInMemory makes an empty database with one version of the schema.
func createInMemory(ctx context.Context, version int64) (*sql.DB, error) {
	db, err := sql.Open("sqlite", "file:/"+rand.Text()+"?vfs=memdb&_pragma=busy_timeout(10000)")
	if err != nil {
		return nil, err
	}
	tx, err := db.BeginTx(ctx, nil)
	if err == nil {
		defer tx.Rollback()
		err = sqlite.migrate(ctx, tx, 0, version, func(string) {})
	}
	if err == nil {
		err = tx.Commit()
	}
	if err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// prepareFile finds the faults that SQLite would report by number alone, or not until the first write.
func prepareFile(path string, mode openMode) error {
	if mode == modeCreate {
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
	case file.Size() == 0 && mode == modeExisting:
		return ErrMissing
	case mode == modeCopyFrom:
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
