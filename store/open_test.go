package store_test

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"huntbot/store"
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
