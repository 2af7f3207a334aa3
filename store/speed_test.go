package store_test

import (
	"fmt"
	"strings"
	"testing"

	"huntbot/store"
)

// The commit of the largest expedition is the longest that one server can keep the others waiting.
func BenchmarkLargestCommit(b *testing.B) {
	db := openEmpty(b)
	reply := []byte(`"` + strings.Repeat("x", 4<<20) + `"`)
	for b.Loop() {
		err := db.Update(b.Context(), here.Server, func(tx *store.Tx) error {
			c := tx.Open(here, "")
			for i := range 960 {
				notes.Add(c, fmt.Sprint(c.Next(), ".", i), note{Until: 3})
			}
			return c.Save(store.Entry{Number: c.Next(), State: store.Applied, Reply: reply})
		})
		if err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkOnDays(b *testing.B) {
	const entries = 100_000
	db := openEmpty(b)
	file := []string{`{"format":"huntbot-campaign","version":2}`}
	for i := range entries {
		file = append(file, fmt.Sprintf(`{"entry":{"number":%d,"state":"final","day":%d,"reply":{}}}`, i+1, 1+i/50))
	}
	id, err := stage(db, strings.Join(append(file, fmt.Sprintf(`{"end":%d}`, entries+2)), "\n"), store.Import{})
	if err == nil {
		err = change(db, "", func(c *store.Campaign) error {
			c.Replace(id)
			return nil
		})
	}
	for b.Loop() {
		_ = db.View(b.Context(), func(tx *store.Tx) error {
			found := tx.Open(here, "").OnDays(1000, 1001, 500, func(store.Entry) bool { return true })
			if len(found) != 100 {
				b.Errorf("found %d, and %v", len(found), err)
			}
			return nil
		})
	}
}
