package store_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

func numbers(entries []store.Entry) (all []int) {
	for _, e := range entries {
		all = append(all, e.Number)
	}
	return all
}

func TestEntriesAreFoundByDayThoughDaysTurnBack(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	for _, day := range slices.Concat([]int{1, 2, 2, 3, 2, 4, 1, 3}, slices.Repeat([]int{5}, 110)) {
		if err := saveIn(t.Context(), db, here.Server, store.Entry{Day: day}); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		first, last, most, after int
		want                     []int
	}{
		{2, 2, 9, 0, []int{2, 3, 5}},
		{2, 3, 9, 0, []int{2, 3, 4, 5, 8}},
		{1, 9, 2, 3, []int{4, 5}},
		{5, 5, 9, 116, []int{117, 118}},
		{6, 9, 9, 0, nil},
	} {
		got := numbers(look(t, db, func(campaign *store.Campaign) []store.Entry {
			return campaign.OnDays(c.first, c.last, c.most, func(e store.Entry) bool { return e.Number > c.after })
		}))
		if !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v", c, got)
		}
	}
}

func TestPressesOnAnEntryComeWholeAndInOrder(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	for _, pressed := range []string{"", "1/skin", "11/skin", "1/butcher", "-1/confirm", "2/skin"} {
		if err := saveIn(t.Context(), db, here.Server, store.Entry{Pressed: pressed, Reply: noReply}); err != nil {
			t.Fatal(err)
		}
	}
	got := look(t, db, func(c *store.Campaign) []store.Entry { return c.PressesOn(1) })
	if !slices.Equal(numbers(got), []int{2, 4}) || string(got[0].Reply) != "{}" {
		t.Errorf("got %v", got)
	}
}

func TestOnlyTheLatestPromptsAreKept(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	for _, pressed := range append([]string{"7/skin"}, make([]string, 304)...) {
		if err := saveIn(t.Context(), db, here.Server, store.Entry{Number: -1, Pressed: pressed}); err != nil {
			t.Fatal(err)
		}
	}
	spent := look(t, db, func(c *store.Campaign) []store.Entry { return c.PressesOn(7) })
	kept := storetest.Count(t, storetest.Raw(t, address), "SELECT COUNT(*) FROM entries")
	if kept != 301 || len(spent) != 1 || look(t, db, used) != 301*102 {
		t.Errorf("%d are kept in %d bytes, and %d spent a button", kept, look(t, db, used), len(spent))
	}
}

func TestAReplyIsStoredSmallButCountsWhole(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	reply := "[\n" + strings.Repeat(`"é",`, 20_000) + "0]"
	err := saveIn(t.Context(), db, here.Server, store.Entry{Reply: []byte(reply)})
	if err != nil {
		t.Fatal(err)
	}
	if got := look(t, db, firstReply); got != reply {
		t.Errorf("read back %.50q", got)
	}
	onDisk := storetest.Count(t, storetest.Raw(t, address), "SELECT length(body) FROM entries")
	counted := look(t, db, used)
	if onDisk > 100 || counted < int64(len(reply)) {
		t.Errorf("%d bytes are on disk, and %d count", onDisk, counted)
	}
}

func firstEntry(c *store.Campaign) store.Entry {
	entry, _ := c.Entry(1)
	return entry
}

func firstReply(c *store.Campaign) string { return string(firstEntry(c).Reply) }

func TestADamagedEntryFailsItsExport(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	warm(t, db)
	storetest.Exec(t, storetest.Raw(t, address), "UPDATE entries SET body = substr(body, 1, 5) WHERE number = 2")
	err := db.View(t.Context(), func(tx *store.Tx) error {
		_, err := tx.Open(here, "").Export(io.Discard)
		return err
	})
	wantFailure(t, err, "corrupt")
}
