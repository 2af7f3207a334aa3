package store

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"time"
)

type job struct {
	ctx    context.Context
	server string
	work   func(*Tx) error
	result error
	done   chan struct{}
}

// Update runs work with one server's campaigns to itself, and returns once its writes are on disk.
// If work fails, none of them are kept. It may be run more than once, and must not block.
func (s *Store) Update(ctx context.Context, server string, work func(*Tx) error) error {
	j := &job{ctx: ctx, server: server, work: work, done: make(chan struct{})}
	select {
	case s.jobs <- j:
		<-j.done
		return j.result
	case <-ctx.Done():
		return &Unavailable{ctx.Err()}
	case <-s.closed:
		return &Unavailable{errors.New("it is closed")}
	}
}

// write commits jobs until the store closes. Those that are already waiting share one commit, so a
// crowd pays for one sync to disk and a lone command waits for nobody.
func (s *Store) write() {
	writer := &session{store: s, setup: s.dialect.tuneWriter}
	defer writer.hangUp()
	for worked := time.Duration(0); ; {
		select {
		case <-s.closed:
			return
		case <-s.restarts:
			_ = writer.run(context.Background(), passiveCheckpoint)
		case first := <-s.jobs:
			batch, began := []*job{first}, time.Now()
			for len(batch) > 0 {
				batch = s.commit(writer, batch)
			}
			if worked += time.Since(began); worked >= checkpointAfter {
				worked = 0
				nudge(s.checkpoints)
			}
		}
	}
}

// commit tries one transaction. If a job spoils it, commit fails that job and returns the others.
func (s *Store) commit(writer *session, batch []*job) (again []*job) {
	err := writer.run(batch[0].ctx, s.dialect.beginWrite)
	for i := 0; err == nil && i < len(batch); i++ {
		j := batch[i]
		tx := writer.tx(j.ctx)
		if s.dialect.lockServer != "" {
			tx.exec(s.dialect.lockServer, j.server)
		}
		if j.result = tx.run(j.work); tx.err != nil || j.result != nil && tx.wrote {
			writer.rollBack(tx.err)
			close(j.done)
			return slices.Delete(batch, i, i+1)
		}
		if i == len(batch)-1 && len(batch) < s.dialect.batch {
			batch = s.gather(batch)
		}
	}
	if err == nil {
		err = writer.control("COMMIT")
	}
	for _, j := range batch {
		if err != nil {
			j.result = &Unavailable{err}
		}
		close(j.done)
	}
	return nil
}

// gather adds a job that is waiting, or that is about to be once its goroutine gets a turn.
func (s *Store) gather(batch []*job) []*job {
	for range 2 {
		select {
		case waiting := <-s.jobs:
			return append(batch, waiting)
		default:
			runtime.Gosched()
		}
	}
	return batch
}
