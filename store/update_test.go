package store_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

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
		if entry.Number < 0 {
			entry.Number = c.NextPrompt()
		} else {
			entry.Number = c.Next()
		}
		return c.Save(entry)
	})
}

func TestSlowWorkHoldsUpOnlyItsOwnServer(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.Address(t))
	must(t, db, func(*store.Campaign) {
		for i := range 40 {
			if err := saveIn(t.Context(), db, fmt.Sprint("other", i), store.Entry{}); err != nil {
				t.Error(err)
			}
		}
		ctx, cancel := context.WithCancel(t.Context())
		go cancel()
		if err := saveIn(ctx, db, here.Server, store.Entry{}); !errors.Is(err, context.Canceled) {
			t.Errorf("in the same server: %v", err)
		}
	})
}

func TestReadsGoOnWhileManyServersWaitToCommit(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	release := storetest.Stall(t, address)
	var worked, saved sync.WaitGroup
	for i := range 20 {
		worked.Add(1)
		saved.Go(func() {
			err := db.Update(t.Context(), fmt.Sprint(i), func(tx *store.Tx) error {
				defer worked.Done()
				return tx.Open(store.Place{Server: fmt.Sprint(i)}, "").Save(store.Entry{Number: 1})
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	worked.Wait()
	look(t, db, apples)
	release()
	saved.Wait()
}

func TestARepeatSpoilsNoOtherServerInItsCommit(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	var all sync.WaitGroup
	for i := range 40 {
		all.Go(func() {
			for try, want := range []error{nil, store.ErrRepeated, nil} {
				err := saveIn(t.Context(), db, fmt.Sprint(i), store.Entry{Interaction: fmt.Sprint(i, "/", try/2)})
				if !errors.Is(err, want) {
					t.Errorf("try %d: %v", try, err)
				}
			}
		})
	}
	all.Wait()
	if got := storetest.Count(t, storetest.Raw(t, address), "SELECT COUNT(*) FROM entries WHERE number <= 2"); got != 80 {
		t.Errorf("%d entries, want 80", got)
	}
}

func TestWorkIsRunAgainIfAnotherProcessGetsInFirst(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	db, other := storetest.Open(t, address), storetest.Open(t, address)
	var seen []int
	must(t, db, func(c *store.Campaign) {
		seen = append(seen, apples(c))
		if len(seen) < 3 {
			warm(t, other)
		}
		c.Add("apples", 0, apples(c))
	})
	if got := look(t, db, apples); got != 12 || !slices.Equal(seen, []int{0, 3, 6}) {
		t.Errorf("%d apples, having seen %v", got, seen)
	}
}

func TestWhatIsRememberedNeverOutlivesAnotherProcessesChange(t *testing.T) {
	t.Parallel()
	for name, then := range map[string]func(*store.Campaign) error{
		"a commit":     addOne,
		"a refusal":    func(*store.Campaign) error { return errors.New("no") },
		"a later read": func(c *store.Campaign) error { return fmt.Errorf("%d notes", len(notes.All(c))) },
	} {
		address := storetest.Address(t)
		db := storetest.Open(t, address)
		warm(t, db)
		warm(t, storetest.Open(t, address))
		viewed := look(t, db, apples)
		var seen []int
		_ = change(db, "", func(c *store.Campaign) error {
			seen = append(seen, apples(c))
			return then(c)
		})
		if viewed != 6 || !slices.Equal(seen, []int{3, 6}) {
			t.Errorf("%s: viewed %d, and saw %v", name, viewed, seen)
		}
	}
}

func TestAWarmUpdateReadsNothing(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.Address(t))
	db.SetQuota(1 << 20)
	play := func(c *store.Campaign) {
		n, _ := notes.Get(c, "k")
		notes.Get(c, "missing")
		store.GMs.All(c)
		c.Meet("ana", "").Hunter += "h"
		c.Add("apples", 0, 1+c.Amount("pears", 2))
		notes.Put(c, "k", note{Title: n.Title + "t"})
		notes.Add(c, fmt.Sprint(c.Next()), note{})
	}
	must(t, db, play)
	must(t, db, play)

	var held, done sync.WaitGroup
	release := make(chan struct{})
	for range store.Readers {
		held.Add(1)
		done.Go(func() {
			_ = db.View(t.Context(), func(*store.Tx) error {
				held.Done()
				<-release
				return nil
			})
		})
	}
	held.Wait()
	for range 20 {
		must(t, db, play) // would wait for ever for a reader
	}
	close(release)
	done.Wait()
	got := look(t, db, func(c *store.Campaign) []int {
		n, _ := notes.Get(c, "k")
		return []int{apples(c), len(n.Title), len(c.Meet("ana", "").Hunter), c.Next() - 1}
	})
	if !slices.Equal(got, []int{22, 22, 22, 22}) {
		t.Errorf("got %v", got)
	}
}

func TestTheMemoryFollowsEveryKindOfChange(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.Address(t))
	describe := func(c *store.Campaign) string {
		n, found := notes.Get(c, "k")
		return fmt.Sprint(c.Name, c.Next(), apples(c), n, found, len(notes.All(c)), c.Meet("ana", "").Number, c.Person(1).Name, c.Tally())
	}
	edit := func(edit func(*store.Campaign)) func() { return func() { must(t, db, edit) } }
	for i, step := range []func(){
		edit(func(c *store.Campaign) { notes.Add(c, "k", note{Title: "a"}) }),
		edit(func(c *store.Campaign) { notes.Put(c, "k", note{Title: strings.Repeat("b", 5000)}) }),
		edit(func(c *store.Campaign) { notes.Delete(c, "k") }),
		func() { _ = undo(db, look(t, db, (*store.Campaign).Next)-1) },
		func() { _, _ = db.Forget(t.Context(), "ana", func(*store.Campaign, *store.Person) {}) },
		edit(func(c *store.Campaign) { c.Bind(here.Channel, c.AddSibling("Other")) }),
		edit(func(c *store.Campaign) { c.Unbind(here.Channel) }),
		func() {
			id, _ := stage(db, header+`{"end":2}`, store.Import{})
			must(t, db, func(c *store.Campaign) { c.Replace(id) })
		},
		edit((*store.Campaign).Delete),
	} {
		warm(t, db)
		must(t, db, func(c *store.Campaign) { describe(c) })
		step()
		want := look(t, db, describe)
		must(t, db, func(c *store.Campaign) {
			if got := describe(c); got != want {
				t.Errorf("after step %d: %.99s, want %.99s", i, got, want)
			}
		})
	}
}

func TestANegativeAmountIsNeverSaved(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.Address(t))
	warm(t, db)
	for _, name := range []string{"apples", "pears"} {
		err := db.Update(t.Context(), here.Server, func(tx *store.Tx) error {
			c := tx.Open(here, "")
			c.Add(name, 0, -4)
			if err := c.Save(store.Entry{Number: c.Next(), State: store.Applied}); !errors.Is(err, store.ErrNegative) {
				t.Errorf("%s: %v", name, err)
			}
			return nil
		})
		if err != nil || look(t, db, apples) != 3 || look(t, db, (*store.Campaign).Next) != 4 {
			t.Errorf("something was saved, or %v", err)
		}
	}
}

func numbers(entries []store.Entry) (all []int) {
	for _, e := range entries {
		all = append(all, e.Number)
	}
	return all
}

func TestEntriesAreFoundByDayThoughDaysTurnBack(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.Address(t))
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
	db := storetest.Open(t, storetest.Address(t))
	for _, pressed := range []string{"", "1/skin", "11/skin", "1/butcher", "-1/confirm", "2/skin"} {
		if err := saveIn(t.Context(), db, here.Server, store.Entry{Pressed: pressed, Reply: []byte("{}")}); err != nil {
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

func TestWhatChangesAfterSavingIsNotRemembered(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.Address(t))
	warm(t, db)
	err := db.Update(t.Context(), here.Server, func(tx *store.Tx) error {
		c := tx.Open(here, "ana")
		defer c.Meet("ana", "Late")
		defer c.Meet("bo", "Bo")
		return c.Save(store.Entry{Number: c.Next()})
	})
	must(t, db, func(c *store.Campaign) {
		if name, next := c.Person(1).Name, c.Meet("cy", "").Number; err != nil || name != "Ana" || next != 2 {
			t.Errorf("%s is followed by number %d, and %v", name, next, err)
		}
	})
}
