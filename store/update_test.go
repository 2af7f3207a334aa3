package store_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"huntbot/store"
	"huntbot/store/storetest"
)

func TestSlowWorkHoldsUpOnlyItsOwnServer(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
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

func TestACancelledUpdateSpoilsNoOtherInItsCommit(t *testing.T) {
	t.Parallel()
	const servers = 40
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	release := storetest.Stall(t, address)
	impatient, cancel := context.WithCancel(t.Context())
	var worked, saved sync.WaitGroup
	for i := range servers {
		ctx := t.Context()
		if i%2 == 1 {
			ctx = impatient
		}
		worked.Add(1)
		saved.Go(func() {
			err := db.Update(ctx, fmt.Sprint(i), func(tx *store.Tx) error {
				defer worked.Done()
				return tx.Open(store.Place{Server: fmt.Sprint(i)}, "").Save(store.Entry{Number: 1})
			})
			if !errors.Is(err, ctx.Err()) {
				t.Errorf("server %d: %v", i, err)
			}
		})
	}
	worked.Wait()
	cancel()
	release()
	saved.Wait()
	if got := storetest.Count(t, storetest.Raw(t, address), "SELECT COUNT(*) FROM entries"); got != servers/2 {
		t.Errorf("%d entries, want %d", got, servers/2)
	}
}

func TestAnUpdateThatIsCancelledWhileItsCommitWaitsIsNotSaved(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	release := storetest.Stall(t, address)
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond) // by when the writer has nearly always taken it
	defer cancel()
	saved := make(chan error)
	go func() { saved <- saveIn(ctx, db, here.Server, store.Entry{}) }()
	<-ctx.Done()
	release()
	if err := <-saved; err == nil || !look(t, db, (*store.Campaign).Empty) {
		t.Errorf("it was saved, or gave no error: %v", err)
	}
}

func TestTwoProcessesThatShareServersDoNotDeadlock(t *testing.T) {
	t.Parallel()
	const servers, rounds = 60, 10
	address := storetest.Address(t)
	var all sync.WaitGroup
	for range 2 {
		db := storetest.Open(t, address)
		for _, server := range rand.Perm(servers) {
			all.Go(func() {
				for range rounds {
					if err := saveIn(t.Context(), db, fmt.Sprint(server), store.Entry{}); err != nil {
						t.Error(err)
					}
				}
			})
		}
	}
	all.Wait()
	if got := storetest.Count(t, storetest.Raw(t, address), "SELECT COUNT(*) FROM entries"); got != 2*servers*rounds {
		t.Errorf("%d entries, want %d", got, 2*servers*rounds)
	}
}

func TestWorkIsRunAgainIfAnotherProcessGetsInFirst(t *testing.T) {
	t.Parallel()
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	other := storetest.Open(t, address)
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

func TestANegativeAmountIsNeverSaved(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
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

func TestAFailureSpoilsNoOtherCommandInItsCommit(t *testing.T) {
	t.Parallel()
	db := openEmpty(t)
	var all sync.WaitGroup
	for i := range 90 {
		all.Go(func() {
			err := db.Update(t.Context(), here.Server, func(tx *store.Tx) error {
				c := tx.Open(here, "")
				c.Add("apples", 0, 1)
				err := c.Save(store.Entry{Number: c.Next(), State: store.Applied, Reply: noReply})
				switch i % 3 {
				case 1:
					panic("after writing")
				case 2:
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
	got := look(t, db, apples)
	next := look(t, db, (*store.Campaign).Next)
	if got != 30 || next != 31 {
		t.Errorf("%d apples before entry %d, want 30 and 31", got, next)
	}
}

func TestTwoProcessesMigrateTogetherAndActOnce(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	address := storetest.Address(t)
	db := storetest.Open(t, address)
	raw := storetest.Raw(t, address)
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
	t.Parallel()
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
