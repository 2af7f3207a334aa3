package store

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"time"
)

// A job is one update's statements. Its claim comes first.
type job struct {
	ctx    context.Context
	claim  write
	writes []write
	done   chan error
}

func (s *Store) submit(ctx context.Context, claim write, writes []write) error {
	j := &job{ctx: ctx, claim: claim, writes: writes, done: make(chan error, 1)}
	select {
	case s.jobs <- j:
		return <-j.done
	case <-ctx.Done():
		return &Unavailable{ctx.Err()}
	case <-s.closed:
		return &Unavailable{errors.New("it is closed")}
	}
}

// commitJobs commits jobs until the store closes. Those that are already waiting share one commit, so a
// crowd pays for one sync to disk and a lone command waits for nobody.
func (s *Store) commitJobs() {
	writer := &session{store: s, setup: s.dialect.tuneWriter}
	defer writer.hangUp()
	var worked time.Duration
	for {
		select {
		case <-s.closed:
			return
		case <-s.restarts:
			_ = writer.enter(context.Background(), passiveCheckpoint)
		case first := <-s.jobs:
			began := time.Now()
			for batch := []*job{first}; len(batch) > 0; {
				batch = s.commit(writer, batch)
			}
			worked += time.Since(began)
			if worked >= checkpointAfter {
				worked = 0
				nudge(s.checkpoints)
			}
		}
	}
}

// batchStatements ends a batch, so that a small job never waits for a run of large ones that came after it.
const batchStatements = 500

// commit tries one transaction. If a job spoils it, commit fails that job and returns the others.
func (s *Store) commit(writer *session, batch []*job) (again []*job) {
	err := writer.enter(batch[0].ctx, s.dialect.beginWrite)
	statements := 0
	for i := 0; err == nil && i < len(batch); i++ {
		tx := writer.tx(batch[i].ctx)
		failure := batch[i].run(tx)
		if failure != nil {
			writer.rollBack(tx.err)
			batch[i].done <- failure
			return slices.Delete(batch, i, i+1)
		}
		statements += len(batch[i].writes)
		if i == len(batch)-1 && len(batch) < s.dialect.batch && statements < batchStatements {
			batch = s.gather(batch)
		}
	}
	if err == nil {
		err = writer.control("COMMIT")
	}
	if err != nil {
		err = &Unavailable{err}
	}
	for _, j := range batch {
		j.done <- err
	}
	return nil
}

func (j *job) run(tx *Tx) error {
	if j.ctx.Err() != nil {
		return &Unavailable{j.ctx.Err()}
	}
	err := j.claim.run(tx)
	for i := 0; err == nil && i < len(j.writes); i++ {
		err = j.writes[i].run(tx)
	}
	return err
}

func (w write) run(tx *Tx) error {
	changed := tx.exec(w.query, w.args...)
	switch {
	case tx.err != nil:
		return &Unavailable{tx.err}
	case changed == 0:
		return w.ifIdle
	}
	return nil
}

// gather adds a job that is waiting, or that is about to be.
func (s *Store) gather(batch []*job) []*job {
	for range 2 {
		select {
		case waiting := <-s.jobs:
			return append(batch, waiting)
		default:
			runtime.Gosched() // its goroutine may only need a turn
		}
	}
	return batch
}
