package store_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

func TestTheCacheNeverOutlivesAnotherProcessesChange(t *testing.T) {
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
	db := openEmpty(t)
	db.SetQuota(1 << 20)
	play := func(c *store.Campaign) {
		n, _ := notes.Get(c, "k")
		notes.Get(c, "missing")
		store.GMs.All(c)
		c.Meet("ana", "").Hunter += "h"
		c.Add("apples", 0, 1+c.Amount("pears", 2)+len(c.Counts("plums", 1)))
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

func TestTheCacheFollowsEveryKindOfChange(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	describe := func(c *store.Campaign) string {
		n, found := notes.Get(c, "k")
		ana := c.Meet("ana", "")
		return fmt.Sprint(c.Name, c.Next(), apples(c), n, found, len(notes.All(c)), ana.Number, c.Person(1).Name, c.Tally())
	}
	edit := func(edit func(*store.Campaign)) func() { return func() { must(t, db, edit) } }
	for i, step := range []func(){
		edit(func(c *store.Campaign) { notes.Add(c, "k", note{Title: "a"}) }),
		edit(func(c *store.Campaign) { notes.Put(c, "k", note{Title: strings.Repeat("b", 5000)}) }),
		edit(func(c *store.Campaign) { notes.Delete(c, "k") }),
		func() { _ = undo(db, look(t, db, (*store.Campaign).Next)-1) },
		func() { _, _ = db.Forget(t.Context(), "ana", forgetNote) },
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

func TestWhatChangesAfterSavingIsNotCached(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	warm(t, db)
	err := db.Update(t.Context(), here.Server, func(tx *store.Tx) error {
		c := tx.Open(here, "ana")
		defer c.Meet("ana", "Late")
		defer c.Meet("bo", "Bo")
		return c.Save(store.Entry{Number: c.Next()})
	})
	must(t, db, func(c *store.Campaign) {
		name := c.Person(1).Name
		next := c.Meet("cy", "").Number
		if err != nil || name != "Ana" || next != 2 {
			t.Errorf("%s is followed by number %d, and %v", name, next, err)
		}
	})
}

func TestCachedCountsAgreeWithTheDatabase(t *testing.T) {
	t.Parallel()
	db := storetest.Quick(t)
	random := rand.New(rand.NewPCG(1, 2))
	const days = 20 // more than the cache holds
	for step := range 400 {
		first := random.IntN(days)
		day := random.IntN(days)
		describe := func(c *store.Campaign) string { return fmt.Sprint(c.Amount("pears", day), c.Counts("pears", first)) }
		want := look(t, db, describe)
		must(t, db, func(c *store.Campaign) {
			if got := describe(c); got != want {
				t.Errorf("at step %d: %s, want %s", step, got, want)
			}
			changed := random.IntN(days)
			c.Add("pears", changed, random.IntN(3)-c.Amount("pears", changed))
		})
	}
}
