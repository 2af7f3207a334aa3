package store_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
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
	notes   = store.Define[note]("note")
	noReply = []byte("{}")
	here    = store.Place{Server: "1", Channel: "2"}
)

// change saves one entry.
func change(db *store.Store, interaction string, edit func(*store.Campaign) error) error {
	return db.Update(context.Background(), here.Server, func(tx *store.Tx) error {
		c := tx.Open(here, "ana")
		if err := edit(c); err != nil {
			return err
		}
		ana := c.Meet("ana", "Ana")
		return c.Save(store.Entry{Number: c.Next(), Interaction: interaction, Person: ana.Number, State: store.Applied, Reply: noReply})
	})
}

func must(t *testing.T, db *store.Store, edit func(*store.Campaign)) {
	t.Helper()
	err := change(db, "", func(c *store.Campaign) error {
		edit(c)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func look[T any](t *testing.T, db *store.Store, read func(*store.Campaign) T) (value T) {
	t.Helper()
	err := db.View(t.Context(), func(tx *store.Tx) error {
		value = read(tx.Open(here, "ana"))
		return nil
	})
	if err != nil {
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

func addOne(c *store.Campaign) error {
	c.Add("apples", 0, 1)
	return nil
}

func apples(c *store.Campaign) int { return c.Amount("apples", 0) }

// warm leaves three apples, and the server in the cache.
func warm(t *testing.T, db *store.Store) {
	t.Helper()
	for range 3 {
		must(t, db, func(c *store.Campaign) { c.Add("apples", 0, 1) })
	}
}

func saveIn(ctx context.Context, db *store.Store, server string, entry store.Entry) error {
	return db.Update(ctx, server, func(tx *store.Tx) error {
		c := tx.Open(store.Place{Server: server}, "")
		if entry.IsPrompt() {
			entry.Number = c.NextPrompt()
		} else {
			entry.Number = c.Next()
		}
		return c.Save(entry)
	})
}

const header = `{"format":"huntbot-campaign","version":1}` + "\n"

func stage(db *store.Store, file string, how store.Import) (int64, error) {
	how.Server = here.Server
	how.Clean = strings.TrimSpace
	return db.Stage(context.Background(), strings.NewReader(file), how)
}

// fileOf is an export with these lines between its header and its end.
func fileOf(lines ...string) string {
	const header = `{"format":"huntbot-campaign","version":3}`
	end := fmt.Sprintf(`{"end":%d}`, len(lines)+2)
	return strings.Join(slices.Concat([]string{header}, lines, []string{end}), "\n")
}

// imported is a new store that has a file's campaign in use.
func imported(t *testing.T, file string) *store.Store {
	t.Helper()
	db := storetest.Quick(t)
	id, err := stage(db, file, store.Import{})
	if err != nil {
		t.Fatal(err)
	}
	must(t, db, func(c *store.Campaign) { c.Replace(id) })
	return db
}

// hold saves an entry that waits.
func hold(t *testing.T, db *store.Store, edit func(*store.Campaign)) {
	t.Helper()
	err := db.Update(t.Context(), here.Server, func(tx *store.Tx) error {
		c := tx.Open(here, "")
		edit(c)
		return c.Save(store.Entry{Number: c.Next(), State: store.Waiting, Reply: noReply})
	})
	if err != nil {
		t.Fatal(err)
	}
}

func mustRelease(t *testing.T, db *store.Store, number int) {
	t.Helper()
	err := change(db, "", func(c *store.Campaign) error {
		entry, _ := c.Entry(number)
		_, err := c.Release(entry)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

var used = store.ServerBytes

func openEmpty(t testing.TB) *store.Store { return storetest.Open(t, storetest.Address(t)) }

func exported(t *testing.T, db *store.Store) string {
	t.Helper()
	var file strings.Builder
	err := db.View(t.Context(), func(tx *store.Tx) error {
		_, err := tx.Open(here, "").Export(&file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func wantFailure(t *testing.T, err error, reason string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) || strings.Contains(err.Error(), "\n") {
		t.Errorf("%v, want one line with %q", err, reason)
	}
}

func forgetNote(c *store.Campaign, _ *store.Person) store.Entry {
	notes.Delete(c, "k")
	return store.Entry{State: store.Final, Reply: noReply}
}
