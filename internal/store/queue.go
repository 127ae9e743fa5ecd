package store

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/riverqueue/river"
)

// gameJob is the only kind of River job: play one attempt at a game. A job only carries the work.
// The table of games is the truth, so a job that runs twice, or too late, changes nothing.
type gameJob struct {
	Contest string `json:"contest"`
	Key
}

// Kind implements [river.JobArgs].
func (gameJob) Kind() string { return "play_game" }

// The priorities within a queue. River fetches the lowest number first.
const (
	priorityAbandoned = 1 // its worker died while playing it
	priorityAppeal    = 2
	priorityScheduled = 3
)

// queueName names the River queue of those games of a contest that have the same needs. A worker
// fetches only from the queues whose needs it meets. The needs are hashed because River allows
// a name only 64 characters, from a small set.
func queueName(contest, needs string) string {
	return fmt.Sprintf("%s-%.8x", contest, sha256.Sum256([]byte(needs)))
}

func newJob(contest string, g Game, priority int) river.InsertManyParams {
	return river.InsertManyParams{
		Args:       gameJob{Contest: contest, Key: g.Key},
		InsertOpts: &river.InsertOpts{Queue: queueName(contest, g.Needs), Priority: priority},
	}
}

// enqueue inserts a job for each of the attempts.
func (tx Tx) enqueue(ctx context.Context, contest string, games []Game) error {
	const batchSize = 1000
	for batch := range slices.Chunk(games, batchSize) {
		jobs := make([]river.InsertManyParams, len(batch))
		for i, g := range batch {
			priority := priorityScheduled
			if g.Standing == Proposed {
				priority = priorityAppeal
			}
			jobs[i] = newJob(contest, g, priority)
		}
		if err := tx.insertJobs(ctx, jobs...); err != nil {
			return err
		}
	}
	return nil
}

func (tx Tx) insertJobs(ctx context.Context, jobs ...river.InsertManyParams) error {
	_, err := tx.store.jobs.InsertManyFastTx(ctx, tx.tx, jobs)
	return tx.store.fail(ctx, err)
}

// queuesOf returns the names of all the queues that a contest's games have been put in.
func (v View) queuesOf(ctx context.Context, contest string) ([]string, error) {
	allNeeds, err := all(ctx, v, oneColumn[string], "SELECT DISTINCT needs FROM games WHERE contest = $1", contest)
	var queues []string
	for _, needs := range allNeeds {
		queues = append(queues, queueName(contest, needs))
	}
	return queues, err
}

// deleteSomeJobs deletes a batch of the queues' jobs, and returns how many. River leaves those that are running.
func (tx Tx) deleteSomeJobs(ctx context.Context, queues []string) (int, error) {
	const batchSize = 2000
	if len(queues) == 0 {
		return 0, nil
	}
	params := river.NewJobDeleteManyParams().Queues(queues...).First(batchSize)
	deleted, err := tx.store.jobs.JobDeleteManyTx(ctx, tx.tx, params)
	if err != nil {
		return 0, tx.store.fail(ctx, err)
	}
	return len(deleted.Jobs), nil
}

// listJobs asks River through a connection for reading, so that in SQLite it does not wait for the writer.
func (s *Store) listJobs(ctx context.Context, params *river.JobListParams) (*river.JobListResult, error) {
	jobs, err := s.jobReader.JobList(ctx, params)
	return jobs, s.fail(ctx, err)
}
