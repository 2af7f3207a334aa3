package store_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"huntbot/store"
	"huntbot/store/storetest"
)

var stock = store.Pool("stock")

// readState tries each read of records, counts and touches, with limits small enough to cut the answers short.
func readState(c *store.Campaign) string {
	var out strings.Builder
	for _, key := range []string{"1", "4", "7"} {
		n, found := notes.Get(c, key)
		fmt.Fprintln(&out, "get", n, found, notes.ChangedBy(c, key), notes.ChangedAfter(c, store.Position{After: 3}, key, "Title"))
		fmt.Fprintln(&out, "between", notes.Between(c, "2", key, 2), notes.AnyBetween(c, key, key), notes.AnyBetween(c, key, "8"))
	}
	for day := 1; day <= 3; day++ {
		fmt.Fprintln(&out, "by day", notes.Latest(c, day, 2), notes.Soonest(c, day, 2), c.Amount(stock, day), c.Counts(stock, day))
	}
	fmt.Fprintln(&out, "others", notes.EverPut(c), store.GMs.All(c), c.Siblings())
	return out.String()
}

// readLog tries each read of entries.
func readLog(c *store.Campaign) string {
	var out strings.Builder
	show := func(read string, entries ...store.Entry) {
		for _, e := range entries {
			fmt.Fprintln(&out, read, e.Number, e.State, e.Secret, e.Released, e.Pressed)
		}
	}
	recent := store.Position{After: max(0, c.Next()-6)}
	for _, s := range []store.Selection{store.Every, store.Public, store.Standing, store.Unrevealed, store.Unconfirmed} {
		show("latest", c.Latest(s, 2)...)
		show("released", c.ReleasedAfter(recent, s, 2)...)
	}
	show("since", c.Since(recent, 20)...)
	show("dated", c.DatedSince(recent, 20)...)
	show("on days", c.OnDays(2, 2, 999, store.Standing.Matches)...)
	for number := recent.After + 1; number < c.Next(); number++ {
		whole, _ := c.Entry(number)
		heading, _ := c.Heading(number)
		answered, _ := c.Answered(fmt.Sprint(number))
		spender, _ := c.Spent(fmt.Sprint(number, "/go"))
		show("one", whole, heading, answered, spender)
		show("presses", c.PressesOn(number)...)
		fmt.Fprintln(&out, "built on", c.BuiltOn(whole))
	}
	return out.String()
}

func changeAtRandom(c *store.Campaign, random *rand.Rand) {
	for range random.IntN(4) {
		digit := random.IntN(9)
		key := fmt.Sprint(digit)
		day := 1 + digit%3
		switch random.IntN(9) {
		case 0, 1, 2:
			notes.Put(c, key, note{Title: fmt.Sprint(random.IntN(9)), Body: fmt.Sprint(random.IntN(2)), Until: day})
		case 3, 4, 5:
			notes.Delete(c, key)
		case 6, 7:
			c.Add(stock, day, random.IntN(4)-c.Amount(stock, day))
		default:
			store.GMs.Put(c, key, store.GM{Role: key})
		}
	}
}

// ruleAtRandom undoes, releases or rejects some recent entries, where nothing is in the way.
func ruleAtRandom(c *store.Campaign, random *rand.Rand) {
	for range 3 {
		e, _ := c.Entry(max(1, c.Next()-1-random.IntN(8)))
		switch {
		case e.State == store.Applied && len(c.BuiltOn(e)) == 0:
			_ = c.Undo(e)
		case e.State == store.Waiting && random.IntN(3) > 0:
			_, _ = c.Release(e)
		case e.State == store.Waiting:
			c.Reject(e)
		}
	}
}

func TestReadsBeforeACommitAgreeWithReadsAfterIt(t *testing.T) {
	t.Parallel()
	db := storetest.Quick(t)
	random := rand.New(rand.NewPCG(3, 4))
	for step := range 200 {
		var unsaved, saved, log string
		err := db.Update(t.Context(), here.Server, func(tx *store.Tx) error {
			c := tx.Open(here, "")
			entry := store.Entry{Number: c.Next(), Interaction: fmt.Sprint(c.Next()), Pressed: fmt.Sprint(c.Next()-1, "/go")}
			entry.State = store.Applied
			entry.Day = 1 + random.IntN(3)
			switch random.IntN(4) {
			case 0:
				ruleAtRandom(c, random)
				entry.State = store.Final
			case 1:
				changeAtRandom(c, random)
				entry.State = store.Waiting
				entry.Secret = random.IntN(2) == 0
			default:
				changeAtRandom(c, random)
			}
			if step%50 == 0 {
				c.AddSibling(fmt.Sprint("Side ", step))
			}
			unsaved = readState(c)
			err := c.Save(entry)
			saved = readState(c)
			log = readLog(c)
			if entry.State == store.Waiting { // saving it set its changes aside
				unsaved = saved
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		if want := look(t, db, readState); unsaved != want || saved != want {
			t.Fatalf("at step %d, before Save:\n%s\nafter it:\n%s\nafter the commit:\n%s", step, unsaved, saved, want)
		}
		if want := look(t, db, readLog); log != want {
			t.Fatalf("at step %d, before the commit:\n%s\nafter it:\n%s", step, log, want)
		}
	}
}

func TestACommandSeesItsOwnBindingsAndDeletion(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	warm(t, db)
	must(t, db, func(c *store.Campaign) {
		c.Bind("9", c.AddSibling("Other"))
		c.Delete()
		if got := c.Siblings(); len(got) != 1 || got[0].Name != "Other" {
			t.Errorf("the server has %v", got)
		}
		if !c.Unbind("9") || c.Unbind("9") {
			t.Error("the channel was not bound just once")
		}
	})
}

func TestASavedBindingIsUnboundOnce(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	must(t, db, func(c *store.Campaign) { c.Bind("9", c.AddSibling("Other")) })
	must(t, db, func(c *store.Campaign) {
		if !c.Unbind("9") || c.Unbind("9") {
			t.Error("the channel was not bound just once")
		}
	})
}

func TestACommandsOwnPromptIsNotInItsLog(t *testing.T) {
	t.Parallel()
	err := openEmpty(t).Update(t.Context(), here.Server, func(tx *store.Tx) error {
		c := tx.Open(here, "")
		err := c.Save(store.Entry{Number: c.NextPrompt()})
		if log := c.Latest(store.Every, 9); len(log) > 0 {
			t.Errorf("the log has %v", numbers(log))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAReadThatCannotSeeAChangeFails(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	for _, read := range []func(*store.Tx, *store.Campaign){
		func(_ *store.Tx, c *store.Campaign) { _, _ = c.Export(io.Discard) },
		func(_ *store.Tx, c *store.Campaign) { c.LastDaysFrom(1) },
		func(tx *store.Tx, _ *store.Campaign) { tx.Open(here, "") },
		func(tx *store.Tx, c *store.Campaign) { tx.OpenByID(here.Server, c.ID, "") },
	} {
		err := db.Update(t.Context(), here.Server, func(tx *store.Tx) error {
			c := tx.Open(here, "")
			defer read(tx, c)
			return c.Save(store.Entry{Number: c.Next()})
		})
		wantFailure(t, err, "between a change and its commit")
	}
}
