package store

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// A job is abandoned if River has it as running but nobody is working on it. River's rescuer goes only
// by a job's age, and a game may rightly last for hours, so it cannot find these quickly. Nor has River
// a way to make a running job available. So the game gets a new job, and the old one is cancelled.
// The old one shows as running until the leader's rescuer finalises it, an hour after it began.

// replacedOutput is recorded as the output of an abandoned job, so that it is replaced only once.
const replacedOutput = "replaced"

func isReplaced(job *rivertype.JobRow) bool { return job.Output() != nil }

// replaceAbandonedJobs queues again the games whose jobs are abandoned.
func (w *WorkerSession) replaceAbandonedJobs(ctx context.Context) error {
	abandoned, err := w.findAbandonedJobs(ctx)
	if err != nil || len(abandoned) == 0 {
		return err
	}
	return w.store.Update(ctx, func(tx Tx) error {
		for _, job := range abandoned {
			if err := tx.replaceJob(ctx, job); err != nil {
				return err
			}
		}
		return nil
	})
}

// headStart is how long the other workers have to take a game that a new worker has queued again.
const headStart = 2 * roundInterval

// leaveAbandonedToOthers waits a short while, or until no abandoned game is waiting. Without that, a worker
// that keeps dying and being restarted would always be the first to take its game again, and never finish it.
func (s *Store) leaveAbandonedToOthers(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, headStart)
	defer cancel()
	params := river.NewJobListParams().States(rivertype.JobStateAvailable).Priorities(priorityAbandoned).First(1)
	for {
		waiting, err := s.listJobs(ctx, params)
		if err != nil || len(waiting.Jobs) == 0 {
			return // the time is up, or else the worker's rounds will meet the same error
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// findAbandonedJobs returns the jobs of workers who are no longer listed, and those of our own
// that a broken connection kept from starting or ending. One of our own may also be just about
// to start or end, so at first it is only a suspect, and is abandoned if the next scan agrees.
func (w *WorkerSession) findAbandonedJobs(ctx context.Context) ([]*rivertype.JobRow, error) {
	// Jobs are read before workers, because a worker is listed before it fetches a job.
	running, err := w.store.runningJobs(ctx)
	if err != nil {
		return nil, err
	}
	listed, err := all(ctx, w.store.View, oneColumn[string], "SELECT id FROM workers")
	if err != nil {
		return nil, err
	}
	var abandoned []*rivertype.JobRow
	suspects := map[int64]bool{}
	for _, job := range running {
		if isReplaced(job) {
			continue
		}
		owner := workerOfClient(job.AttemptedBy[len(job.AttemptedBy)-1])
		_, isActive := w.activeJobs.Load(job.ID)
		switch {
		case !slices.Contains(listed, owner):
			abandoned = append(abandoned, job)
		case owner == w.ID && !isActive:
			suspects[job.ID] = true
			if w.suspectJobs[job.ID] {
				abandoned = append(abandoned, job)
			}
		}
	}
	w.suspectJobs = suspects
	return abandoned, nil
}

func (s *Store) runningJobs(ctx context.Context) ([]*rivertype.JobRow, error) {
	const pageSize = 1000
	params := river.NewJobListParams().States(rivertype.JobStateRunning).First(pageSize)
	var jobs []*rivertype.JobRow
	for {
		page, err := s.listJobs(ctx, params)
		if err != nil {
			return nil, err
		}
		for _, job := range page.Jobs {
			// Filtering by kind in the query would tempt the database to use the index of kinds.
			if job.Kind == (gameJob{}).Kind() {
				jobs = append(jobs, job)
			}
		}
		if len(page.Jobs) < pageSize {
			return jobs, nil
		}
		params = params.After(page.LastCursor)
	}
}

// replaceJob cancels an abandoned job, and inserts a new one if its game is still to be played.
func (tx Tx) replaceJob(ctx context.Context, abandoned *rivertype.JobRow) error {
	jobs := tx.store.jobs
	// It was found with no lock held, so another worker may have dealt with it since.
	job, err := jobs.JobGetTx(ctx, tx.tx, abandoned.ID)
	if errors.Is(err, river.ErrNotFound) {
		return nil
	}
	if err != nil {
		return tx.store.fail(ctx, err)
	}
	fetchedAgain := !slices.Equal(job.AttemptedBy, abandoned.AttemptedBy)
	if job.State != rivertype.JobStateRunning || fetchedAgain || isReplaced(job) {
		return nil
	}

	if _, err := jobs.JobUpdateTx(ctx, tx.tx, job.ID, &river.JobUpdateParams{Output: replacedOutput}); err != nil {
		return tx.store.fail(ctx, err)
	}
	if _, err := jobs.JobCancelTx(ctx, tx.tx, job.ID); err != nil {
		return tx.store.fail(ctx, err)
	}

	var args gameJob
	if err := json.Unmarshal(job.EncodedArgs, &args); err != nil {
		return tx.store.fail(ctx, err)
	}
	g, err := tx.Game(ctx, args.Contest, args.Key)
	if errors.Is(err, ErrNotFound) {
		return nil // its contest has been deleted
	}
	if err != nil || !g.Pending {
		return err
	}
	return tx.insertJobs(ctx, newJob(args.Contest, g, priorityAbandoned))
}
