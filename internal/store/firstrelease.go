package store

import (
	"context"
	"slices"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// adoptFirstRelease completes what the first release has written. A server of that release that is still running
// at the upgrade plays no more games but goes on writing, so this is done at every opening.
func (s *Store) adoptFirstRelease(ctx context.Context) error {
	if err := s.addMissingOwners(ctx); err != nil {
		return err
	}
	if err := s.markOldQueues(ctx); err != nil {
		return err
	}
	return s.requeueMarkedContests(ctx)
}

// addMissingOwners gives each user an ID, and each label that has an entry a role.
func (s *Store) addMissingOwners(ctx context.Context) error {
	const (
		entriesWithNoRole = `FROM entries e
			WHERE NOT EXISTS (SELECT 1 FROM entrants r WHERE r.contest = e.contest AND r.label = e.label)`
		anyMissing = "SELECT EXISTS (SELECT 1 FROM users WHERE id = '') OR EXISTS (SELECT 1 " + entriesWithNoRole + ")"
	)
	missing, err := one(ctx, s.View, oneColumn[bool], anyMissing)
	if err != nil || !missing {
		return err
	}
	return s.Update(ctx, func(tx Tx) error {
		if err := tx.exec(ctx, "UPDATE users SET id = 'late:' || folded WHERE id = ''"); err != nil {
			return err
		}
		return tx.exec(ctx, "INSERT INTO entrants (contest, label) SELECT DISTINCT contest, label "+entriesWithNoRole)
	})
}

// markOldQueues marks the contests that have got jobs of the first release's since migration 002 marked them all.
// That release had one queue for each contest, named by its ID, and a kind of job for each set of needs.
func (s *Store) markOldQueues(ctx context.Context) error {
	contests, err := all(ctx, s.View, oneColumn[string], "SELECT id FROM contests WHERE old_queue = 0")
	if err != nil {
		return err
	}
	// There is nearly always none, so one query asks about all the contests.
	for len(contests) > 0 {
		params := river.NewJobListParams().States(rivertype.JobStateAvailable).Queues(contests...).First(1)
		found, err := s.listJobs(ctx, params)
		if err != nil || len(found.Jobs) == 0 {
			return err
		}
		contest := found.Jobs[0].Queue
		contests = slices.DeleteFunc(contests, func(id string) bool { return id == contest })
		err = s.Update(ctx, func(tx Tx) error {
			return tx.exec(ctx, "UPDATE contests SET old_queue = 1 WHERE id = $1", contest)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// requeueMarkedContests queues their waiting games anew. A migration cannot, as only River may write to its tables.
func (s *Store) requeueMarkedContests(ctx context.Context) error {
	contests, err := all(ctx, s.View, oneColumn[string], "SELECT id FROM contests WHERE old_queue = 1")
	if err != nil {
		return err
	}
	for _, contest := range contests {
		err := s.Update(ctx, func(tx Tx) error { return tx.requeueContest(ctx, contest) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (tx Tx) requeueContest(ctx context.Context, contest string) error {
	changed, err := tx.execCount(ctx, "UPDATE contests SET old_queue = 0 WHERE id = $1 AND old_queue = 1", contest)
	if err != nil {
		return err
	}
	if changed == 0 {
		return nil // another process has just done it
	}
	// Old jobs that were running cannot be deleted. River's rescuer discards them, as their kind is unknown.
	for {
		deleted, err := tx.deleteSomeJobs(ctx, []string{contest})
		if err != nil {
			return err
		}
		if deleted == 0 {
			break
		}
	}
	// The games are read a range of IDs at a time, since a contest may have millions.
	const idsPerBatch = 10_000
	const lastIDQuery = "SELECT COALESCE(MAX(id), 0) FROM games WHERE contest = $1"
	lastID, err := one(ctx, tx.View, oneColumn[int], lastIDQuery, contest)
	if err != nil {
		return err
	}
	for first := 0; first <= lastID; first += idsPerBatch {
		games, err := all(ctx, tx.View, (*Game).columns,
			selectGames+"WHERE contest = $1 AND id >= $2 AND id < $3 AND pending = 1 ORDER BY id",
			contest, first, first+idsPerBatch)
		if err != nil {
			return err
		}
		if err := tx.enqueue(ctx, contest, games); err != nil {
			return err
		}
	}
	return nil
}
