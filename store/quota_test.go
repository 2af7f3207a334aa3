package store_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

func TestAtItsQuotaAServerCanOnlyReadExportAndDelete(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	db.SetQuota(10_000)
	large := store.Entry{Summary: strings.Repeat("x", 3000), Reply: noReply}
	must(t, db, func(c *store.Campaign) { c.Bind(here.Channel, c.AddSibling("Other")) })
	for range 3 {
		if err := saveIn(t.Context(), db, here.Server, large); err != nil {
			t.Fatal(err)
		}
	}
	full := look(t, db, used)
	for _, err := range []error{
		saveIn(t.Context(), db, here.Server, large),
		saveIn(t.Context(), db, here.Server, store.Entry{Number: -1, Summary: large.Summary}),
		change(db, "", func(c *store.Campaign) error {
			notes.Put(c, "k", note{Body: large.Summary})
			return nil
		}),
	} {
		if over, _ := errors.AsType[*store.OverQuota](err); over == nil || *over != (store.OverQuota{Used: full, Quota: 10_000}) {
			t.Errorf("got %v", err)
		}
	}
	if err := saveIn(t.Context(), db, "another", large); err != nil {
		t.Errorf("in another server: %v", err)
	}
	must(t, db, func(c *store.Campaign) {
		c.IgnoreQuota()
		c.Unbind(here.Channel)
		notes.Put(c, "k", note{Body: large.Summary[:1000]})
	})
	exported(t, db)
	must(t, db, (*store.Campaign).Delete)
	if look(t, db, used) <= full {
		t.Error("the bytes were freed before they were erased")
	}
	if err := errors.Join(db.Sweep(t.Context(), here.Server), saveIn(t.Context(), db, here.Server, large)); err != nil {
		t.Errorf("after deleting: %v", err)
	}
}

func TestImportsCountAgainstTheQuota(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	file := header + `{"record":{"kind":"note","key":"k","data":{"Body":"` + strings.Repeat("x", 6000) + `"}}}` + "\n" + `{"end":3}`
	db.SetQuota(10_000)
	for range 2 { // the second takes the first one's place
		if _, err := stage(db, file, store.Import{}); err != nil || look(t, db, used) < 6000 {
			t.Fatalf("%d bytes are used, and %v", look(t, db, used), err)
		}
	}
	db.SetQuota(5000)
	if _, err := stage(db, file, store.Import{}); !errors.As(err, new(*store.OverQuota)) || look(t, db, used) != 0 {
		t.Errorf("%d bytes are used, and %v", look(t, db, used), err)
	}
	if _, err := stage(db, file, store.Import{IgnoreQuota: true}); err != nil {
		t.Error(err)
	}
}

func TestTheMigrationCountsBytesAsSavingDoes(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	raw := storetest.Raw(t, address)
	warm(t, db)
	must(t, db, func(c *store.Campaign) {
		notes.Put(c, "k", note{Title: "título"})
		notes.Add(c, "l", note{})
	})
	must(t, db, func(c *store.Campaign) {
		notes.Put(c, "k", note{Body: "b"})
		notes.Delete(c, "l")
	})
	must(t, db, func(c *store.Campaign) {
		c.Add("apples", 0, -3)
		c.Add("pears", 1, 1)
		c.Meet("bo", "Bo").Hunter = "h"
	})
	if _, err := db.Forget(t.Context(), "bo", forgetNote); err != nil {
		t.Fatal(err)
	}
	counted := look(t, db, used)
	script, _ := os.ReadFile("migrations/004_stored.sql")
	storetest.Exec(t, raw, "UPDATE campaigns SET stored = 0")
	storetest.Exec(t, raw, string(script[strings.Index(string(script), "UPDATE campaigns"):]))
	if migrated := look(t, db, used); migrated != counted {
		t.Errorf("saving counted %d, and the migration %d", counted, migrated)
	}
}

func TestForgettingLeavesNoIDAmongTheServers(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	err := saveIn(t.Context(), db, store.DirectMessages("ana"), store.Entry{})
	for _, user := range []string{"ana", "never seen"} {
		_, failure := db.Forget(t.Context(), user, nil)
		err = errors.Join(err, failure)
	}
	if left := storetest.Count(t, storetest.Raw(t, address), "SELECT COUNT(*) FROM servers"); err != nil || left > 0 {
		t.Errorf("%d are left, and %v", left, err)
	}
}

func TestAnUndoFreesWhatItsEntryNoLongerBuildsOn(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	must(t, db, func(c *store.Campaign) { notes.Add(c, "k", note{}) })
	must(t, db, func(c *store.Campaign) { notes.Put(c, "k", note{Title: "a"}) })
	if err := undo(db, 2); err != nil {
		t.Fatal(err)
	}
	imported := openEmpty(t)
	if _, err := stage(imported, exported(t, db), store.Import{}); err != nil {
		t.Fatal(err)
	}
	if got, want := look(t, db, used), look(t, imported, used); got != want {
		t.Errorf("it counts %d bytes, and an import of it %d", got, want)
	}
}
