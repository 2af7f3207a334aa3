package store_test

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"huntbot/store"
	"huntbot/store/storetest"
)

func TestAnUpgradedEntryKeepsItsReplyAndCountsItsText(t *testing.T) {
	t.Parallel()
	source := releasedDatabase(t)
	var campaign int64
	var server, reply string
	err := storetest.Raw(t, source).QueryRow("SELECT id, server, reply FROM campaigns JOIN entries ON campaign = id WHERE number = 1").
		Scan(&campaign, &server, &reply)
	if err != nil {
		t.Fatal(err)
	}
	address := storetest.Address(t)
	mustCopy(t, source, address)
	var entry store.Entry
	err = storetest.Open(t, address).View(t.Context(), func(tx *store.Tx) error {
		entry, _ = tx.OpenByID(server, campaign, "").Entry(1)
		return nil
	})
	if err != nil || string(entry.Reply) != reply {
		t.Fatalf("the reply is %s, and %v", entry.Reply, err)
	}
	effects, _ := json.Marshal(entry.Effects)
	size := storetest.Count(t, storetest.Raw(t, address), "SELECT size FROM entries WHERE number = 1")
	if size != len(entry.Summary)+len(reply)+len(effects) {
		t.Errorf("it counts as %d bytes", size)
	}
}

const (
	fixtures = "../commands/testdata/formats/"
	// longLog is enough entries for an upgrade to be reported.
	longLog = 2000
)

func latestVersion() int {
	scripts, _ := filepath.Glob("migrations/*.sql")
	return len(scripts)
}

// openSaying opens a database and closes it, and returns what the upgrade said.
func openSaying(ctx context.Context, address string, heard func(message string)) (said string, err error) {
	hear := func(message string) {
		said += message + "\n"
		heard(message)
	}
	db, err := store.OpenWith(ctx, address, store.Options{Progress: hear, Warn: func(err error) { hear(err.Error()) }})
	if err != nil {
		return said, err
	}
	return said, db.Close()
}

func mustOpenSaying(t *testing.T, address string) string {
	t.Helper()
	said, err := openSaying(t.Context(), address, func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	return said
}

func TestAnUpgradeThatFailsAtItsLastStepChangesNothing(t *testing.T) {
	t.Parallel()
	for fixture, version := range map[string]int{"v1.db": 1, "v2.db": 4, "v3.db": 5} {
		address := storetest.Old(t, fixtures+fixture, 0)
		raw := storetest.Raw(t, address)
		storetest.Exec(t, raw, fmt.Sprintf(`CREATE UNIQUE INDEX obstacle ON goose_db_version (is_applied)
			WHERE version_id IN (0, %d)`, latestVersion()))
		_, err := store.Open(t.Context(), address)
		wantFailure(t, err, fmt.Sprint("in the step to format ", latestVersion()))
		if got := storetest.Version(t, address); got != version {
			t.Errorf("format %d was left at %d", version, got)
		}
		storetest.Exec(t, raw, "DROP INDEX obstacle")
		if said := mustOpenSaying(t, address); said != "" {
			t.Errorf("a tiny database said %q", said)
		}
	}
}

func TestALongUpgradeReportsAndGivesBackTheRoom(t *testing.T) {
	t.Parallel()
	address := storetest.Old(t, fixtures+"v1-played.db", 4*longLog) // so that empty tables count for little
	before := storetest.Size(t, address)
	said := mustOpenSaying(t, address)
	for _, want := range []string{"log entries, from format 1 to", "Step 3 of", ": 10%", ": 100%", "Compacting", "finished"} {
		if !strings.Contains(said, want) {
			t.Errorf("no %q in:\n%s", want, said)
		}
	}
	most := before / 3
	if storetest.OnPostgres() { // it keeps the dead rows that another test's open transaction could see
		most = before
	}
	if after := storetest.Size(t, address); after > most {
		t.Errorf("%d bytes became %d", before, after)
	}
	if said := mustOpenSaying(t, address); said != "" {
		t.Errorf("the next start said %q", said)
	}
}

func TestTheStepThatReadsEveryReplyReportsHowFarItIs(t *testing.T) {
	t.Parallel()
	said := mustOpenSaying(t, storetest.Old(t, fixtures+"v3.db", longLog))
	if !strings.Contains(said, ": 50%") {
		t.Errorf("it said:\n%s", said)
	}
}

func TestRewrittenMentionsCountAsTheirNewText(t *testing.T) {
	t.Parallel()
	address := storetest.Old(t, fixtures+"v3-mentions.db", 0)
	raw := storetest.Raw(t, address)
	measure := func() (entries, campaigns int) {
		return storetest.Count(t, raw, "SELECT SUM(size) FROM entries"), storetest.Count(t, raw, "SELECT SUM(stored) FROM campaigns")
	}
	entriesBefore, storedBefore := measure()
	mustOpenSaying(t, address)
	entries, stored := measure()
	if entries >= entriesBefore || stored-storedBefore != entries-entriesBefore {
		t.Errorf("the entries grew by %d bytes, and their campaigns by %d", entries-entriesBefore, stored-storedBefore)
	}
}

func TestADamagedEntryDoesNotStopAnUpgrade(t *testing.T) {
	t.Parallel()
	address := storetest.Old(t, fixtures+"v3-mentions.db", 0)
	storetest.Exec(t, storetest.Raw(t, address), "UPDATE entries SET body = substr(body, 1, 5) WHERE number = 2")
	mustOpenSaying(t, address)
	if version := storetest.Version(t, address); version != latestVersion() {
		t.Errorf("it was left at format %d", version)
	}
}

func TestACompactionThatIsCutShortIsDoneAtTheNextStart(t *testing.T) {
	t.Parallel()
	address := storetest.Old(t, fixtures+"v1-played.db", longLog)
	before := storetest.Size(t, address)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	said, err := openSaying(ctx, address, func(message string) {
		if strings.HasPrefix(message, "Compacting") {
			stop()
		}
	})
	if err != nil || !strings.Contains(said, "compacted only at a later start") || storetest.Version(t, address) != latestVersion() {
		t.Fatalf("%v, after:\n%s", err, said)
	}
	said = mustOpenSaying(t, address)
	if after := storetest.Size(t, address); after >= before || !strings.HasPrefix(said, "Compacting") {
		t.Errorf("%d bytes became %d, after:\n%s", before, after, said)
	}
}

// openDuringUpgrade returns what a second process says. When it says that it waits, onWaiting is given a function that lets the first end.
func openDuringUpgrade(t *testing.T, onWaiting func(finishFirst func())) string {
	address := storetest.Old(t, fixtures+"v3.db", longLog)
	underWay := make(chan struct{})
	goOn := make(chan struct{})
	first := make(chan error)
	go func() {
		_, err := openSaying(t.Context(), address, func(message string) {
			if strings.HasPrefix(message, "Upgrading") {
				close(underWay)
				<-goOn
			}
		})
		first <- err
	}()
	finishFirst := sync.OnceFunc(func() {
		close(goOn)
		if err := <-first; err != nil {
			t.Error(err)
		}
	})
	defer finishFirst()
	<-underWay
	said, err := openSaying(t.Context(), address, func(message string) {
		if strings.HasPrefix(message, "Waiting for another process") {
			onWaiting(finishFirst)
		}
	})
	if err != nil {
		t.Fatalf("%v, after:\n%s", err, said)
	}
	return said
}

func TestASecondProcessWaitsOutAnUpgradeAndSaysSoOnce(t *testing.T) {
	t.Parallel()
	const severalRetries = 400 * time.Millisecond
	said := openDuringUpgrade(t, func(finishFirst func()) { time.AfterFunc(severalRetries, finishFirst) })
	if strings.Contains(said, "Upgrading") || strings.Count(said, "Waiting") != 1 {
		t.Errorf("it said:\n%s", said)
	}
}

func TestASecondProcessDoesNotCompactAgain(t *testing.T) {
	t.Parallel()
	if said := openDuringUpgrade(t, func(finishFirst func()) { finishFirst() }); strings.Contains(said, "Compacting") {
		t.Errorf("it said:\n%s", said)
	}
}

func TestAnUpgradeEmptiesTheLogThoughAnotherProcessHasTheFileOpen(t *testing.T) {
	t.Parallel()
	path := releasedDatabase(t)
	other := storetest.Raw(t, path)
	storetest.Exec(t, other, "PRAGMA journal_mode(WAL); SELECT COUNT(*) FROM entries")
	mustOpenSaying(t, path)
	if size := len(contents(t, path+"-wal")); size > 0 {
		t.Errorf("the write-ahead log has %d bytes", size)
	}
}

func TestAFullPostgresDiskIsNamed(t *testing.T) {
	if !storetest.OnPostgres() {
		t.Skip("needs TEST_POSTGRES_URL")
	}
	t.Parallel()
	address := storetest.Old(t, fixtures+"v1.db", 0)
	storetest.Exec(t, storetest.Raw(t, address), `
		CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
		CREATE TRIGGER fill BEFORE UPDATE ON entries EXECUTE FUNCTION fill()`)
	_, err := store.Open(t.Context(), address)
	wantFailure(t, err, "too little room on the disk to upgrade it, so it is as it was")
	if version := storetest.Version(t, address); version != 1 {
		t.Errorf("it was left at format %d", version)
	}
}

func TestAPostgresServerThatStopsDuringAnUpgradeIsNamed(t *testing.T) {
	if !storetest.OnPostgres() {
		t.Skip("needs TEST_POSTGRES_URL")
	}
	t.Parallel()
	address := storetest.Old(t, fixtures+"v1.db", 0)
	storetest.Exec(t, storetest.Raw(t, address), `
		CREATE FUNCTION stop() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NEW; END';
		CREATE TRIGGER stop BEFORE UPDATE ON entries FOR EACH ROW EXECUTE FUNCTION stop()`)
	_, err := store.Open(t.Context(), address)
	wantFailure(t, err, "its server stopped answering")
	if version := storetest.Version(t, address); version != 1 {
		t.Errorf("it was left at format %d", version)
	}
}
