package store

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// A step is one of a batch's statements, and the job that it is for.
type step struct {
	*write
	job *job
}

// runJobs runs a batch's statements in the session's transaction. If one fails, it returns that one's job.
func (s *session) runJobs(ctx context.Context, batch []*job) (culprit *job, err error) {
	claims := make([]step, 0, len(batch))
	writes := make([]step, 0, usualWrites*len(batch))
	for _, j := range batch {
		claims = append(claims, step{&j.claim, j})
		for i := range j.writes {
			writes = append(writes, step{&j.writes[i], j})
		}
	}
	run := s.runInTurn
	if s.store.dialect.remote {
		run = s.runPipelined
	}
	// The claims go apart, so that nothing is written for a server whose lock is not held.
	culprit, err = run(ctx, claims)
	if err != nil {
		return culprit, err
	}
	return run(ctx, writes)
}

func (s *session) runInTurn(ctx context.Context, steps []step) (culprit *job, err error) {
	tx := s.tx(ctx)
	for _, step := range steps {
		changed := tx.exec(step.query, step.args...)
		if err := step.outcome(changed, tx.err); err != nil {
			return step.job, err
		}
	}
	return nil, nil
}

// runPipelined sends PostgreSQL all the steps in one round trip.
func (s *session) runPipelined(ctx context.Context, steps []step) (culprit *job, err error) {
	var pipeline pgx.Batch
	for _, step := range steps {
		pipeline.Queue(step.query, step.args...)
	}
	err = s.conn.Raw(func(conn any) error {
		results := conn.(*stdlib.Conn).Conn().SendBatch(ctx, &pipeline)
		defer results.Close()
		for _, step := range steps {
			tag, err := results.Exec()
			if err := step.outcome(int(tag.RowsAffected()), err); err != nil {
				culprit = step.job
				return err
			}
		}
		return results.Close()
	})
	return culprit, err
}

// outcome is the error that a job gets, given how one of its statements went.
func (w write) outcome(changed int, err error) error {
	switch {
	case err != nil:
		return &Unavailable{err}
	case changed == 0:
		return w.ifNoRows
	}
	return nil
}
