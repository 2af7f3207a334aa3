// Package storetest gives tests an empty database: SQLite, or PostgreSQL if TEST_POSTGRES_URL is set.
package storetest

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"huntbot/store"
)

// OnPostgres reports whether tests run on PostgreSQL.
func OnPostgres() bool { return os.Getenv("TEST_POSTGRES_URL") != "" }

// Address makes an empty database that lasts as long as the test.
func Address(t testing.TB) string {
	if !OnPostgres() {
		return filepath.Join(t.TempDir(), "huntbot.db")
	}
	address, err := url.Parse(os.Getenv("TEST_POSTGRES_URL"))
	if err != nil {
		t.Fatal(err)
	}
	schema := fmt.Sprintf("test_%d", rand.Uint64())
	server := Raw(t, address.String())
	if _, err := server.Exec("CREATE SCHEMA " + schema); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = server.Exec("DROP SCHEMA " + schema + " CASCADE") })
	query := address.Query()
	query.Set("search_path", schema)
	query.Set("application_name", schema)
	address.RawQuery = query.Encode()
	return address.String()
}

// Open opens a store until the test ends.
func Open(t testing.TB, address string) *store.Store {
	db, err := store.Open(t.Context(), address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// Quick opens an empty store for a test that saves thousands of times. On SQLite it is in memory.
func Quick(t testing.TB) *store.Store {
	if OnPostgres() {
		return Open(t, Address(t))
	}
	db, err := store.OpenBlank(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// Raw connects behind the store's back.
func Raw(t testing.TB, address string) *sql.DB {
	driver := "pgx"
	if !strings.Contains(address, "://") {
		driver = "sqlite"
		address = "file:" + address + "?_pragma=busy_timeout(10000)"
	}
	db, err := sql.Open(driver, address)
	if err != nil {
		t.Fatal(err)
	}
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { db.Close() })
	return db
}

// Exec runs a statement behind the store's back.
func Exec(t testing.TB, db *sql.DB, statement string) {
	t.Helper()
	if _, err := db.Exec(statement); err != nil {
		t.Fatal(err)
	}
}

// Count runs a query for one number.
func Count(t testing.TB, db *sql.DB, query string) (n int) {
	t.Helper()
	if err := db.QueryRow(query).Scan(&n); err != nil {
		t.Fatal(err)
	}
	return n
}

// Stall keeps every writer waiting until release is called.
func Stall(t testing.TB, address string) (release func()) {
	db := Raw(t, address)
	if OnPostgres() {
		Exec(t, db, "BEGIN; LOCK TABLE entries IN EXCLUSIVE MODE")
	} else {
		Exec(t, db, "BEGIN IMMEDIATE")
	}
	return func() { Exec(t, db, "ROLLBACK") }
}
