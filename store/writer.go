package store

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync/atomic"
	"time"
)

// A job is one update's statements, waiting to be committed.
type job struct {
	ctx    context.Context
	server string
	// claim locks the server, and fails if the update read an old version of it.
	claim  write
	writes []write
	// taken is set by the writer that will commit the job, or by its own goroutine to withdraw it, whichever is first.
	taken atomic.Bool
	done  chan error
}

// submit returns once a job is on disk, or has failed.
func (s *Store) submit(j *job) error {
	j.done = make(chan error, 1)
	for queue := s.jobs; ; queue = nil {
		select {
		case queue <- j:
		case err := <-j.done:
			return err
		case <-j.ctx.Done():
			return j.withdraw(j.ctx.Err())
		case <-s.closed:
			return j.withdraw(errors.New("it is closed"))
		}
	}
}

// withdraw takes a job out of the queue. If a writer already has it, it waits for the outcome.
func (j *job) withdraw(cause error) error {
	if j.take() {
		return &Unavailable{cause}
	}
	return <-j.done
}

func (j *job) take() bool { return j.taken.CompareAndSwap(false, true) }

// commitJobs commits jobs until the store closes. Those that are already waiting share one commit, so a
// crowd pays for one sync to disk and a lone command waits for nobody.
func (s *Store) commitJobs() {
	writer := &session{store: s, setup: s.dialect.writerSetup}
	defer writer.disconnect()
	var worked time.Duration
	for {
		select {
		case <-s.closed:
			return
		case <-s.restarts:
			_ = writer.execOrReconnect(context.Background(), passiveCheckpoint)
		case first := <-s.jobs:
			began := time.Now()
			for batch := s.gather(first); len(batch) > 0; {
				batch = s.commit(writer, batch)
			}
			worked += time.Since(began)
			if worked >= checkpointAfter {
				worked = 0
				notify(s.checkpoints)
			}
		}
	}
}

// These end a batch, so that a small job never waits for a run of large ones that came after it.
const (
	maxBatchJobs       = 64
	maxBatchStatements = 500
)

// gather makes a batch of a job and those that are waiting behind it.
func (s *Store) gather(first *job) []*job {
	batch := []*job{first}
	statements := len(first.writes)
	for len(batch) < maxBatchJobs && statements < maxBatchStatements {
		next := s.waitingJob()
		if next == nil {
			break
		}
		batch = append(batch, next)
		statements += len(next.writes)
	}
	batch = slices.DeleteFunc(batch, func(j *job) bool { return !j.take() })
	// Every process locks servers in this order, so no two can deadlock.
	slices.SortFunc(batch, func(a, b *job) int { return cmp.Compare(a.server, b.server) })
	return batch
}

// waitingJob takes a job that is waiting, or that is about to be. It returns nil if there is none.
func (s *Store) waitingJob() *job {
	for range 3 {
		select {
		case j := <-s.jobs:
			return j
		default:
			runtime.Gosched() // its goroutine may only need a turn
		}
	}
	return nil
}

// commit tries one transaction. If a job spoils it or is cancelled meanwhile, commit returns the jobs to try again.
func (s *Store) commit(writer *session, batch []*job) (again []*job) {
	batch = failCancelled(batch)
	if len(batch) == 0 {
		return nil
	}
	ctx, stop := s.untilAnyEnds(batch)
	defer stop()
	var culprit *job
	err := writer.execOrReconnect(ctx, s.dialect.beginWrite)
	if err == nil {
		culprit, err = writer.runJobs(ctx, batch)
	}
	switch {
	case slices.ContainsFunc(batch, (*job).cancelled):
		writer.rollBack()
		return batch
	case culprit != nil:
		writer.rollBack()
		culprit.done <- err
		return slices.DeleteFunc(batch, func(j *job) bool { return j == culprit })
	case err == nil:
		err = writer.execControl("COMMIT")
	default:
		writer.disconnect()
	}
	if err != nil {
		err = &Unavailable{err}
	}
	for _, j := range batch {
		j.done <- err
	}
	return nil
}

func (j *job) cancelled() bool { return j.ctx.Err() != nil }

func failCancelled(batch []*job) (others []*job) {
	for _, j := range batch {
		if j.cancelled() {
			j.done <- &Unavailable{j.ctx.Err()}
		} else {
			others = append(others, j)
		}
	}
	return others
}

// untilAnyEnds is the context for a batch's statements, so that no job waits on a remote database past its own deadline.
func (s *Store) untilAnyEnds(batch []*job) (ctx context.Context, stop func()) {
	if !s.dialect.remote {
		return context.Background(), func() {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	var stops []func() bool
	for _, j := range batch {
		stops = append(stops, context.AfterFunc(j.ctx, cancel))
	}
	return ctx, func() {
		for _, stop := range stops {
			stop()
		}
		cancel()
	}
}
