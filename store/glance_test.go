package store_test

import (
	"fmt"
	"strings"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

var labels = store.Define[string]("label")

func glance(t *testing.T, db *store.Store) (seen string) {
	t.Helper()
	err := db.Glance(t.Context(), here.Server, func(tx *store.Tx) error {
		c := tx.Open(here, "ana")
		seen = fmt.Sprintf("%d %.3v", apples(c), labels.All(c))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return seen
}

func TestAGlanceSeesWhatAnyProcessHasSaved(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	ours := storetest.Open(t, address)
	theirs := storetest.Open(t, address)
	for _, step := range []struct {
		by   *store.Store
		edit func(*store.Campaign)
		want string
	}{
		{ours, func(c *store.Campaign) { labels.Put(c, "a", "one") }, "0 [{a one}]"},
		{ours, func(c *store.Campaign) { labels.Put(c, "b", "two") }, "0 [{a one} {b two}]"},
		{theirs, func(c *store.Campaign) { labels.Put(c, "a", "new") }, "0 [{a new} {b two}]"},
		{theirs, func(c *store.Campaign) { c.Add("apples", 0, 2) }, "2 [{a new} {b two}]"},
		{ours, func(c *store.Campaign) { labels.Put(c, "a", strings.Repeat("x", 4090)) }, "2 [{a xxx} {b two}]"},
		{ours, func(c *store.Campaign) { labels.Delete(c, "a") }, "2 [{b two}]"},
	} {
		must(t, step.by, step.edit)
		for range 2 { // the second finds the cache warm
			if got := glance(t, ours); got != step.want {
				t.Errorf("saw %s, want %s", got, step.want)
			}
		}
	}
}

func TestAGlanceDoesNotWaitForAnUpdateOrSeeItsChanges(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	warm(t, db)
	must(t, db, func(c *store.Campaign) {
		c.Add("apples", 0, 1)
		if got := glance(t, db); got != "3 []" {
			t.Errorf("saw %s", got)
		}
	})
}
