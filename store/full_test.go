package store

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
)

func TestSQLiteIsDurableAndSurvivesFillingUp(t *testing.T) {
	t.Parallel()
	db, err := Open(t.Context(), filepath.Join(t.TempDir(), "full.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	err = db.View(t.Context(), func(tx *Tx) error {
		const full = 2
		if column[int](tx, "PRAGMA synchronous")[0] != full {
			t.Error("commits are not synced")
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	save := func(pages string) (saved int, err error) {
		err = db.Update(t.Context(), "1", func(tx *Tx) error {
			c := tx.Open(Place{Server: "1"}, "")
			tx.write("PRAGMA max_page_count = " + pages)
			saved = c.Next()
			return c.Save(Entry{Number: saved, Summary: strings.Repeat("x", 50_000)})
		})
		return saved, err
	}
	if _, err := save("1"); !errors.As(err, new(*Unavailable)) || !strings.Contains(err.Error(), "full") {
		t.Errorf("on a full disk: %v", err)
	}
	if saved, err := save("1000"); err != nil || saved != 1 {
		t.Errorf("with room again: entry %d, %v", saved, err)
	}
}
