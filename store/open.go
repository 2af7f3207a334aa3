package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite" // registers the driver
)

// Open connects to a postgres:// URL or a SQLite file, and brings its schema up to date.
func Open(ctx context.Context, address string) (*Store, error) {
	s := new(Store)
	var err error
	switch scheme, _, isURL := strings.Cut(address, "://"); {
	case !isURL:
		s.dialect = sqlite
		s.db, err = openSQLite(address)
	case scheme == "postgres" || scheme == "postgresql":
		s.dialect = postgres
		s.db, err = openPostgres(address)
	default:
		err = errors.New("use a SQLite file's path, or a URL that starts with postgres://")
	}
	if err != nil {
		return nil, err
	}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.db.Close())
	}
	s.start()
	return s, nil
}

func openSQLite(path string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// Made here, because SQLite would let other users read it.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		file.Close()
	} else if !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	pragmas := url.Values{"_pragma": {
		"busy_timeout(10000)", "journal_mode(WAL)", "synchronous(FULL)", "secure_delete(ON)",
		"wal_autocheckpoint(16000)", "journal_size_limit(67108864)", "cache_size(-96)",
	}}
	return sql.Open("sqlite", "file:"+(&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()+"?"+pragmas.Encode())
}

func openPostgres(address string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil { // its message can quote the password
		return nil, errors.New("write the URL as postgres://user:password@host:5432/database")
	}
	return stdlib.OpenDB(*config), nil
}
