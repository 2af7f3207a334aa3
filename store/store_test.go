package store_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

type note struct {
	Title, Body string
	Until       int
}

func (n note) GoodUntil() int { return n.Until }

var (
	notes = store.Define[note]("note")
	here  = store.Place{Server: "1", Channel: "2"}
)

// change saves one entry.
func change(db *store.Store, interaction string, edit func(*store.Campaign) error) error {
	return db.Update(context.Background(), here.Server, func(tx *store.Tx) error {
		c := tx.Open(here, "ana")
		if err := edit(c); err != nil {
			return err
		}
		return c.Save(store.Entry{Number: c.Next(), Interaction: interaction, Person: c.Meet("ana", "Ana").Number, State: store.Applied, Reply: []byte("{}")})
	})
}

func must(t *testing.T, db *store.Store, edit func(*store.Campaign)) {
	t.Helper()
	if err := change(db, "", func(c *store.Campaign) error { edit(c); return nil }); err != nil {
		t.Fatal(err)
	}
}

func look[T any](t *testing.T, db *store.Store, read func(*store.Campaign) T) (value T) {
	t.Helper()
	if err := db.View(t.Context(), func(tx *store.Tx) error { value = read(tx.Open(here, "ana")); return nil }); err != nil {
		t.Fatal(err)
	}
	return value
}

func undo(db *store.Store, number int) error {
	return change(db, "", func(c *store.Campaign) error {
		entry, _ := c.Entry(number)
		if later := c.BuiltOn(entry); len(later) > 0 {
			return &store.InTheWay{Entries: later}
		}
		return c.Undo(entry)
	})
}

func addOne(c *store.Campaign) error { c.Add("apples", 0, 1); return nil }
func apples(c *store.Campaign) int   { return c.Amount("apples", 0) }

func TestUndoMindsOnlyTheFieldsThatAnEntryChanged(t *testing.T) {
	db := storetest.Open(t, storetest.Address(t))
	for _, n := range []note{{Title: "a", Body: "a"}, {Title: "b", Body: "a"}, {Title: "b", Body: "c"}} {
		must(t, db, func(c *store.Campaign) { notes.Put(c, "k", n) })
	}
	if blocked, _ := errors.AsType[*store.InTheWay](undo(db, 1)); blocked == nil || !slices.Equal(blocked.Entries, []int{2, 3}) {
		t.Errorf("undoing the creation: %v", blocked)
	}
	if err := undo(db, 2); err != nil {
		t.Fatal(err)
	}
	if got := look(t, db, func(c *store.Campaign) note { n, _ := notes.Get(c, "k"); return n }); got != (note{Title: "a", Body: "c"}) {
		t.Errorf("got %+v", got)
	}
	if err := errors.Join(undo(db, 3), undo(db, 1)); err != nil || len(look(t, db, notes.All)) != 0 {
		t.Errorf("the note is still there: %v", err)
	}
}

func TestTheLatestUnspoiltIsFoundAmongLongerLivedOnes(t *testing.T) {
	db := storetest.Open(t, storetest.Address(t))
	must(t, db, func(c *store.Campaign) {
		for i, until := range []int{9, 9, 9, 5, 3, 2} {
			notes.Add(c, fmt.Sprint(i), note{Until: until})
		}
	})
	if got := look(t, db, func(c *store.Campaign) []store.Record[note] { return notes.Latest(c, 3, 2) }); len(got) != 2 || got[0].Key != "4" || got[1].Key != "3" {
		t.Errorf("got %v", got)
	}
}

func TestAFailureSpoilsNoOtherCommandInItsCommit(t *testing.T) {
	db := storetest.Open(t, storetest.Address(t))
	var all sync.WaitGroup
	for i := range 90 {
		all.Go(func() {
			err := db.Update(t.Context(), here.Server, func(tx *store.Tx) error {
				c := tx.Open(here, "")
				c.Add("apples", 0, 1)
				err := c.Save(store.Entry{Number: c.Next(), State: store.Applied, Reply: []byte("{}")})
				if i%3 == 1 {
					panic("after writing")
				} else if i%3 == 2 {
					return errors.New("after writing")
				}
				return err
			})
			if (err == nil) != (i%3 == 0) {
				t.Errorf("job %d: %v", i, err)
			}
		})
	}
	all.Wait()
	if got, next := look(t, db, apples), look(t, db, (*store.Campaign).Next); got != 30 || next != 31 {
		t.Errorf("%d apples before entry %d, want 30 and 31", got, next)
	}
}

func TestTwoProcessesMigrateTogetherAndActOnce(t *testing.T) {
	address := storetest.Address(t)
	var all sync.WaitGroup
	for range 2 {
		all.Go(func() {
			db, err := store.Open(t.Context(), address)
			if err != nil {
				t.Error(err)
				return
			}
			defer db.Close()
			for i := range 40 {
				if err := change(db, fmt.Sprint(i), addOne); err != nil && !errors.Is(err, store.ErrRepeated) {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
	if got := look(t, storetest.Open(t, address), apples); got != 40 {
		t.Errorf("%d apples, want 40", got)
	}
}

func TestAFailureHalfwayThroughSavingLeavesNothing(t *testing.T) {
	address := storetest.Address(t)
	db, raw := storetest.Open(t, address), storetest.Raw(t, address)
	storetest.Exec(t, raw, "ALTER TABLE counts RENAME TO gone")
	if err := change(db, "", addOne); !errors.As(err, new(*store.Unavailable)) {
		t.Errorf("got %v", err)
	}
	storetest.Exec(t, raw, "ALTER TABLE gone RENAME TO counts")
	if err := change(db, "", addOne); err != nil || storetest.Count(t, raw, "SELECT COUNT(*) FROM entries") != 1 {
		t.Errorf("after the fault: %v", err)
	}
}

func TestLostConnectionsAreMadeAgain(t *testing.T) {
	if !storetest.OnPostgres() {
		t.Skip("needs TEST_POSTGRES_URL")
	}
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	for range 2 {
		for range 10 {
			must(t, db, func(c *store.Campaign) { c.Add("apples", 0, 1) })
			look(t, db, apples)
		}
		storetest.Exec(t, storetest.Raw(t, address), `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
			WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()`)
	}
	if got := look(t, db, apples); got != 20 {
		t.Errorf("%d apples, want 20", got)
	}
}

func TestANewerDatabaseIsLeftAlone(t *testing.T) {
	address := storetest.Address(t)
	storetest.Open(t, address)
	storetest.Exec(t, storetest.Raw(t, address), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)")
	if _, err := store.Open(t.Context(), address); !errors.Is(err, store.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestABadAddressKeepsItsPassword(t *testing.T) {
	for _, address := range []string{"postgres://me:hunter2@127.0.0.1:port/db", "mysql://me:hunter2@127.0.0.1/db"} {
		if _, err := store.Open(t.Context(), address); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v", err)
		}
	}
}

func TestCopyThereAndBack(t *testing.T) {
	first := storetest.Open(t, filepath.Join(t.TempDir(), "a b#c?.db"))
	second, third := storetest.Open(t, storetest.Address(t)), storetest.Open(t, filepath.Join(t.TempDir(), "third.db"))
	must(t, first, func(c *store.Campaign) { notes.Put(c, "k", note{"título", "b", 4}); c.Add("apples", 3, 2) })
	must(t, first, func(c *store.Campaign) { notes.Add(c, "l", note{}) })
	if err := errors.Join(first.CopyTo(t.Context(), second), second.CopyTo(t.Context(), third)); err != nil {
		t.Fatal(err)
	}
	export := func(c *store.Campaign) string {
		var file bytes.Buffer
		if _, err := c.Export(&file); err != nil {
			t.Error(err)
		}
		return file.String()
	}
	if look(t, first, export) != look(t, third, export) || len(look(t, third, notes.All)) != 2 {
		t.Error("the copy differs")
	}
	if err := first.CopyTo(t.Context(), third); err == nil {
		t.Error("it copied over campaigns")
	}
}
