package storetest

import (
	"os"
	"path/filepath"
	"testing"

	"huntbot/store"
)

// Old makes a database in the format of an earlier release, from a SQLite file that the release wrote.
// The file's log is repeated until it has at least so many entries.
func Old(t testing.TB, fixture string, entries int) (address string) {
	data, err := os.ReadFile(fixture)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "old.db")
	err = os.WriteFile(path, data, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	address = path
	if OnPostgres() {
		address = Address(t)
		_, err = store.Copy(t.Context(), path, address)
		if err != nil {
			t.Fatal(err)
		}
	}
	db := Raw(t, address)
	defer db.Close()
	for Count(t, db, "SELECT COUNT(*) FROM entries") < entries {
		Exec(t, db, `CREATE TEMP TABLE more AS SELECT * FROM entries WHERE number > 0;
			UPDATE more SET number = number + (SELECT entries FROM campaigns WHERE id = campaign), interaction = NULL, pressed = NULL;
			INSERT INTO entries SELECT * FROM more;
			UPDATE campaigns SET entries = 2 * entries;
			DROP TABLE more`)
	}
	return address
}

// Version is a database's format.
func Version(t testing.TB, address string) int {
	t.Helper()
	db := Raw(t, address)
	defer db.Close()
	return Count(t, db, "SELECT MAX(version_id) FROM goose_db_version")
}

// Size is the bytes that a database takes on disk.
func Size(t testing.TB, address string) (size int) {
	if OnPostgres() {
		return Count(t, Raw(t, address), `SELECT CAST(SUM(pg_total_relation_size(oid)) AS BIGINT) FROM pg_class
			WHERE relkind = 'r' AND relnamespace = CAST(current_schema() AS regnamespace)`)
	}
	paths, _ := filepath.Glob(address + "*")
	for _, path := range paths {
		file, err := os.Stat(path)
		if err != nil {
			t.Fatal(err)
		}
		size += int(file.Size())
	}
	return size
}
