package store_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"huntbot/store"
)

func TestUndoMindsOnlyTheFieldsThatAnEntryChanged(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	for _, n := range []note{{Title: "a", Body: "a"}, {Title: "b", Body: "a"}, {Title: "b", Body: "c"}} {
		must(t, db, func(c *store.Campaign) { notes.Put(c, "k", n) })
	}
	blocked, _ := errors.AsType[*store.InTheWay](undo(db, 1))
	if blocked == nil || !slices.Equal(blocked.Entries, []int{2, 3}) {
		t.Errorf("undoing the creation: %v", blocked)
	}
	if err := undo(db, 2); err != nil {
		t.Fatal(err)
	}
	if got := look(t, db, notes.All)[0].Value; got != (note{Title: "a", Body: "c"}) {
		t.Errorf("got %+v", got)
	}
	if err := errors.Join(undo(db, 3), undo(db, 1)); err != nil || len(look(t, db, notes.All)) != 0 {
		t.Errorf("the note is still there: %v", err)
	}
}

func TestTheLatestUnspoiltIsFoundAmongLongerLivedOnes(t *testing.T) {
	t.Parallel()
	for _, lastDays := range [][]int{{9, 9, 9, 5, 3, 2}, {9, 2, 2, 5, 5, 2}} {
		db := openEmpty(t)
		must(t, db, func(c *store.Campaign) {
			for i, until := range lastDays {
				notes.Add(c, fmt.Sprint(i), note{Until: until})
			}
		})
		got := look(t, db, func(c *store.Campaign) []store.Record[note] { return notes.Latest(c, 3, 2) })
		if len(got) != 2 || got[0].Key != "4" || got[1].Key != "3" {
			t.Errorf("%v: got %v", lastDays, got)
		}
	}
}

func TestAnEntryThatChangesARecordTwiceCanBeReleased(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	hold(t, db, func(c *store.Campaign) {
		notes.Put(c, "k", note{Title: "a"})
		notes.Put(c, "k", note{Title: "b"})
	})
	mustRelease(t, db, 1)
	if got := look(t, db, notes.All); len(got) != 1 || got[0].Value.Title != "b" {
		t.Errorf("got %v", got)
	}
}

func TestMakingWhatSpoilsIsDatedButUsingItIsNot(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	must(t, db, func(c *store.Campaign) { notes.Add(c, "k", note{Until: 3}) })
	must(t, db, func(c *store.Campaign) { notes.Delete(c, "k") })
	if got := look(t, db, dated); !slices.Equal(got, []int{1}) {
		t.Errorf("the dated entries are %v", got)
	}
}

func dated(c *store.Campaign) []int { return numbers(c.DatedSince(store.Position{}, 9)) }
