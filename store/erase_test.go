package store_test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

// addCrowd gives a database's campaign enough people to fill several pages. Their ids are out of order, as real ones are.
func addCrowd(t *testing.T, path string) (userIDs []string) {
	raw := storetest.Raw(t, path)
	defer raw.Close()
	storetest.Exec(t, raw, "BEGIN")
	for i := range 120 {
		id := fmt.Sprintf("9090909090%08d", i*7919%1000)
		userIDs = append(userIDs, id)
		storetest.Exec(t, raw, fmt.Sprintf("INSERT INTO people SELECT id, %d, '%s', 'Marigold', '' FROM campaigns", 100+i, id))
	}
	storetest.Exec(t, raw, "COMMIT")
	return userIDs
}

func wantNoTraceOfCrowd(t *testing.T, path string) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*"))
	for _, file := range files {
		data := contents(t, file)
		ids := bytes.Count(data, []byte("9090909090"))
		names := bytes.Count(data, []byte("Marigold"))
		if ids+names > 0 {
			t.Errorf("%s holds %d ids and %d names", filepath.Base(file), ids, names)
		}
	}
}

func TestWhatIsErasedLeavesNoTraceInTheFiles(t *testing.T) {
	histories := map[string]func(*testing.T, string) string{
		"upgraded": func(_ *testing.T, path string) string { return path },
		"restored": func(t *testing.T, path string) string {
			mustOpenSaying(t, path)
			restored := filepath.Join(t.TempDir(), "restored.db")
			mustCopy(t, path, restored)
			return restored
		},
	}
	for name, history := range histories {
		t.Run(name+" and forgotten", func(t *testing.T) {
			t.Parallel()
			path := releasedDatabase(t)
			userIDs := addCrowd(t, path)
			path = history(t, path)
			db := storetest.Open(t, path)
			for _, id := range userIDs {
				_, err := db.Forget(t.Context(), id, func(*store.Campaign, *store.Person) store.Entry { return store.Entry{} })
				if err != nil {
					t.Fatal(err)
				}
			}
			wantNoTraceOfCrowd(t, path)
		})
		t.Run(name+" and deleted", func(t *testing.T) {
			t.Parallel()
			path := releasedDatabase(t)
			addCrowd(t, path)
			path = history(t, path)
			db := storetest.Open(t, path)
			storetest.Exec(t, storetest.Raw(t, path), "UPDATE campaigns SET state = 'dead'")
			if err := db.Sweep(t.Context(), ""); err != nil {
				t.Fatal(err)
			}
			wantNoTraceOfCrowd(t, path)
		})
	}
}

// A file that an earlier release restored holds such traces.
func TestAnUpgradeRemovesTracesOfWhatWasErasedBefore(t *testing.T) {
	t.Parallel()
	path := releasedDatabase(t)
	addCrowd(t, path)
	raw := storetest.Raw(t, path)
	storetest.Exec(t, raw, "PRAGMA secure_delete(OFF); DELETE FROM people WHERE name = 'Marigold'")
	raw.Close()
	storetest.Open(t, path)
	wantNoTraceOfCrowd(t, path)
}

func TestForgettingIsLoggedOnlyInALogThatIsInUse(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	const ana = `{"person":{"number":1,"user_id":"ana","name":"Ana"}}`
	id, err := stage(db, fileOf(ana), store.Import{})
	if err != nil {
		t.Fatal(err)
	}
	must(t, db, func(c *store.Campaign) { c.Replace(id) })
	if err := db.Sweep(t.Context(), here.Server); err != nil {
		t.Fatal(err)
	}
	if _, err := stage(db, fileOf(ana, entryLine(`"reply":{}`)), store.Import{}); err != nil {
		t.Fatal(err)
	}
	campaigns, err := db.Forget(t.Context(), "ana", forgetNote)
	entries := storetest.Count(t, storetest.Raw(t, address), "SELECT COUNT(*) FROM entries")
	if err != nil || campaigns != 2 || entries != 1 {
		t.Errorf("an empty campaign and an import of one entry: %d campaigns have %d entries, and %v", campaigns, entries, err)
	}
}
