package store

import "context"

// requeueFirstRelease queues anew the games that the first release left waiting. That release had one queue
// for each contest, named by its ID, and a kind of job for each set of needs. Migration 002 marks the
// contests, but cannot move their jobs, because only River may write to its tables.
func (s *Store) requeueFirstRelease(ctx context.Context) error {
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
