package store

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
)

func TestAJobCanBeWithdrawnOnlyUntilAWriterTakesIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &Store{jobs: make(chan *job, maxBatchJobs)}
		submit := func(ctx context.Context) <-chan error {
			outcome := make(chan error, 1)
			go func() { outcome <- s.submit(&job{ctx: ctx}) }()
			synctest.Wait()
			return outcome
		}
		early, cancelEarly := context.WithCancel(t.Context())
		late, cancelLate := context.WithCancel(t.Context())
		withdrawn := submit(early)
		committed := submit(late)
		cancelEarly()
		if err := <-withdrawn; !errors.Is(err, context.Canceled) {
			t.Errorf("a job that was still queued gave %v", err)
		}

		batch := s.gather(<-s.jobs)
		cancelLate()
		synctest.Wait()
		if len(batch) != 1 || batch[0].ctx != late {
			t.Fatalf("the writer took %d jobs", len(batch))
		}
		batch[0].done <- nil
		if err := <-committed; err != nil {
			t.Errorf("a job that was committed gave %v", err)
		}
	})
}
