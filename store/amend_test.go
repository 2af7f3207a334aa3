package store_test

import (
	"slices"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

// amend has the command take the place of an applied entry.
func amend(c *store.Campaign, number int) {
	entry, _ := c.Entry(number)
	c.TakeBack(entry.Effects)
	c.Amend([]store.Entry{entry})
}

func builtOnFirst(c *store.Campaign) []int { return c.BuiltOn(firstEntry(c)) }

func TestAnAmendedEntryStaysInTheWayAndDated(t *testing.T) {
	t.Parallel()
	db := storetest.Quick(t)
	check := func(when string, c *store.Campaign) {
		if !slices.Contains(builtOnFirst(c), 2) || !slices.Contains(dated(c), 2) {
			t.Errorf("%s, %v are in the way, and %v are dated", when, builtOnFirst(c), dated(c))
		}
	}
	must(t, db, func(c *store.Campaign) { c.Add(stock, 1, 3) })
	must(t, db, func(c *store.Campaign) { c.Add(stock, 1, -1) })
	must(t, db, func(c *store.Campaign) {
		amend(c, 2)
		check("before the commit", c)
	})
	must(t, db, func(c *store.Campaign) { check("after it", c) })
	must(t, imported(t, exported(t, db)), func(c *store.Campaign) { check("once imported", c) })
}

func TestTakingBackAGainDrawsOnNoOtherEntry(t *testing.T) {
	t.Parallel()
	db := storetest.Quick(t)
	must(t, db, func(c *store.Campaign) { c.Add(stock, 1, 2) })
	must(t, db, func(c *store.Campaign) { c.Add(stock, 1, 3) })
	must(t, db, func(c *store.Campaign) { amend(c, 2) })
	if got := look(t, db, builtOnFirst); len(got) > 0 {
		t.Errorf("%v are in the way", got)
	}
}

func TestAnAmendmentThatTakesWhatItGaveBackCanBeUndone(t *testing.T) {
	t.Parallel()
	db := storetest.Quick(t)
	warm(t, db)
	must(t, db, func(c *store.Campaign) { c.Add("apples", 0, -3) })
	must(t, db, func(c *store.Campaign) {
		amend(c, 4)
		c.Add("apples", 0, -2)
	})
	if err := undo(db, 5); err != nil || look(t, db, apples) != 0 {
		t.Errorf("%d apples are left, and %v", look(t, db, apples), err)
	}
}

func TestTakingBackANewRecordCountsAsChangingIt(t *testing.T) {
	t.Parallel()
	db := storetest.Quick(t)
	must(t, db, func(c *store.Campaign) { notes.Add(c, "k", note{}) })
	must(t, db, func(c *store.Campaign) { amend(c, 1) })
	if got := look(t, db, func(c *store.Campaign) int { return notes.ChangedBy(c, "k") }); got != 2 {
		t.Errorf("it was changed by entry %d", got)
	}
}

func TestTakingBackARecordThatWasErasedChangesNothing(t *testing.T) {
	t.Parallel()
	db := storetest.Quick(t)
	must(t, db, func(c *store.Campaign) { notes.Add(c, "k", note{}) })
	if _, err := db.Forget(t.Context(), "ana", forgetNote); err != nil {
		t.Fatal(err)
	}
	must(t, db, func(c *store.Campaign) {
		amend(c, 1)
		if patches := c.Effects().Patches; len(patches) > 0 { // an import refuses a patch with neither side
			t.Errorf("it has the patches %v", patches)
		}
	})
}

func TestAnAmendmentIsExportedAsItWouldBeImported(t *testing.T) {
	t.Parallel()
	db := storetest.Quick(t)
	must(t, db, func(c *store.Campaign) { notes.Put(c, "k", note{Title: "a"}) })
	must(t, db, func(c *store.Campaign) { notes.Put(c, "k", note{Title: "b"}) })
	must(t, db, func(c *store.Campaign) { amend(c, 2) })
	if file := exported(t, db); exported(t, imported(t, file)) != file {
		t.Error("the second export differs")
	}
}
