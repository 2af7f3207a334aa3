package store_test

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

func TestAFailureToOpenNamesItsCause(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	letter := filepath.Join(folder, "letter.txt")
	err := os.WriteFile(letter, []byte("Dear huntbot, this is no database."), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	// A socket in a folder of the test's own, where nothing listens.
	nowhere := "?host=" + url.QueryEscape(folder)
	for address, reason := range map[string]string{
		folder:                                  folder + ": it is a folder",
		letter:                                  letter + ": it is not a SQLite database",
		filepath.Join(letter, "camp.db"):        "cannot be created",
		"postgres://u:oakLeaf@/camp" + nowhere:  "/camp: failed to connect",
		"postgres://u:12/oakLeaf@/d" + nowhere:  "%2F",
		"postgres://u:oak%Leaf@/camp" + nowhere: "%25",
		"postgres://u:oakLeaf@/camp" + nowhere + "&connect_timeout=soon": "options after the ?",
	} {
		_, err := store.Open(t.Context(), address)
		wantFailure(t, err, reason)
		if err != nil && strings.Contains(err.Error(), "Leaf") {
			t.Errorf("the password is in %v", err)
		}
	}
}

func TestANewerDatabaseIsLeftAlone(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	storetest.Open(t, address)
	storetest.Exec(t, storetest.Raw(t, address), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)")
	if _, err := store.Open(t.Context(), address); !errors.Is(err, store.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestABadAddressKeepsItsPassword(t *testing.T) {
	t.Parallel()
	for _, address := range []string{"postgres://me:hunter2@127.0.0.1:port/db", "mysql://me:hunter2@127.0.0.1/db"} {
		if _, err := store.Open(t.Context(), address); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v", err)
		}
	}
}
