package store_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

// releasedDatabase is a scratch copy of a file in the first released format.
func releasedDatabase(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "released.db")
	err := os.WriteFile(path, contents(t, "../commands/testdata/formats/v1.db"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func contents(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func mustCopy(t *testing.T, from, to string) store.Copied {
	t.Helper()
	copied, err := store.Copy(t.Context(), from, to)
	if err != nil {
		t.Fatal(err)
	}
	return copied
}

func wantNoDatabase(t *testing.T, address string) {
	t.Helper()
	_, err := store.OpenWith(t.Context(), address, store.Options{MustExist: true})
	if !errors.Is(err, store.ErrMissing) {
		t.Errorf("opening gave %v", err)
	}
	left, _ := os.ReadDir(filepath.Dir(address))
	if len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestACopyHasEveryRowAndLeavesItsSourceAlone(t *testing.T) {
	t.Parallel()
	source := releasedDatabase(t)
	before := contents(t, source)
	between := storetest.Address(t)
	last := filepath.Join(t.TempDir(), "new folder", "last.db")
	mustCopy(t, source, between)
	copied := mustCopy(t, between, last)
	if !bytes.Equal(before, contents(t, source)) {
		t.Error("the source changed")
	}
	raw := storetest.Raw(t, last)
	entries := storetest.Count(t, raw, "SELECT COUNT(*) FROM entries WHERE number > 0")
	if copied.Campaigns != 1 || copied.Entries != entries || entries == 0 || copied.To != last {
		t.Errorf("%+v, for %d entries", copied, entries)
	}
	if storetest.Count(t, raw, "SELECT MAX(version_id) FROM goose_db_version") != 1 {
		t.Error("the release that wrote the source could not open the copy")
	}
	storetest.Exec(t, raw, "ATTACH '"+source+"' AS source")
	for table, columns := range map[string]string{
		"campaigns": "*", "bindings": "*", "people": "*", "counts": "*", "touches": "*",
		"records": "campaign, kind, key, last_day, CAST(data AS TEXT)",
		"entries": "campaign, number, interaction, pressed, secret, dated, summary, CAST(reply AS TEXT), CAST(effects AS TEXT)",
	} {
		rows := "SELECT " + columns + " FROM "
		lost := storetest.Count(t, raw, "SELECT COUNT(*) FROM ("+rows+"source."+table+" EXCEPT "+rows+"main."+table+")")
		if lost > 0 {
			t.Errorf("%d rows of %s differ", lost, table)
		}
	}
	storetest.Open(t, between)
}

func TestACopyNeedsASourceWithCampaigns(t *testing.T) {
	t.Parallel()
	source := storetest.Address(t)
	destination := filepath.Join(t.TempDir(), "backup.db")
	_, err := store.Copy(t.Context(), source, destination)
	wantFailure(t, err, "no huntbot database")
	wantNoDatabase(t, source)
	storetest.Open(t, source)
	_, err = store.Copy(t.Context(), source, destination)
	wantFailure(t, err, "no campaigns")
	storetest.Exec(t, storetest.Raw(t, source), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)")
	_, err = store.Copy(t.Context(), source, destination)
	wantFailure(t, err, "newer huntbot")
	wantNoDatabase(t, destination)
}

func TestACopyThatFailsHalfwayLeavesNothing(t *testing.T) {
	t.Parallel()
	source := releasedDatabase(t)
	storetest.Exec(t, storetest.Raw(t, source), "UPDATE entries SET secret = 'damaged' WHERE number = 2")
	destination := storetest.Address(t)
	_, err := store.Copy(t.Context(), source, destination)
	wantFailure(t, err, "in the table entries")
	wantNoDatabase(t, destination)
}

func TestACopyReplacesNothing(t *testing.T) {
	t.Parallel()
	source := releasedDatabase(t)
	destination := storetest.Address(t)
	mustCopy(t, source, destination)
	_, err := store.Copy(t.Context(), source, destination)
	wantFailure(t, err, "already")

	// SQLite would replay this log into the copy.
	stale := filepath.Join(t.TempDir(), "huntbot.db")
	err = os.WriteFile(stale+"-wal", nil, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	_, err = store.Copy(t.Context(), source, stale)
	wantFailure(t, err, "huntbot.db-wal already exists")
}

func TestANULDoesNotStopAMove(t *testing.T) {
	t.Parallel()
	source := releasedDatabase(t)
	storetest.Exec(t, storetest.Raw(t, source), "UPDATE campaigns SET name = 'a' || char(0) || 'b'")
	destination := storetest.Address(t)
	copied := mustCopy(t, source, destination)
	var name string
	err := storetest.Raw(t, destination).QueryRow("SELECT name FROM campaigns").Scan(&name)
	want := map[bool]string{false: "a\x00b", true: "a\ufffdb"}[storetest.OnPostgres()]
	if name != want || (copied.Repaired == 1) != storetest.OnPostgres() {
		t.Errorf("%q, %+v, %v", name, copied, err)
	}
}

func TestCopyThereAndBack(t *testing.T) {
	t.Parallel()
	first := filepath.Join(t.TempDir(), "a b#c?.db")
	second := storetest.Address(t)
	third := filepath.Join(t.TempDir(), "third.db")
	original := storetest.Open(t, first)
	must(t, original, func(c *store.Campaign) {
		notes.Put(c, "k", note{"título", "b", 4})
		c.Add("apples", 3, 2)
	})
	must(t, original, func(c *store.Campaign) { notes.Add(c, "l", note{}) })
	if storetest.OnPostgres() {
		storetest.Open(t, second) // as if a bot had started there
	}
	mustCopy(t, first, second)
	mustCopy(t, second, third)
	copied := storetest.Open(t, third)
	unspoilt := look(t, copied, func(c *store.Campaign) []store.Record[note] { return notes.Latest(c, 1, 9) })
	if exported(t, original) != exported(t, copied) || len(look(t, copied, notes.All)) != 1 || len(unspoilt) != 1 {
		t.Error("the copy differs")
	}
}
