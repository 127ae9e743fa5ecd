package store

import (
	"context"
	"errors"
)

// DeleteContest deletes a contest with its entries, games and jobs. It is hidden at once, and its
// rows go a batch at a time, along with any that an interrupted deletion has left.
func (s *Store) DeleteContest(ctx context.Context, id string) error {
	hide := func(tx Tx) error {
		// Its name is free at once for a new contest, and no real name has a slash.
		return tx.exec(ctx, "UPDATE contests SET deleted = 1, name = '/' || id WHERE id = $1", id)
	}
	if err := s.Update(ctx, hide); err != nil {
		return err
	}
	for {
		hidden, err := one(ctx, s.View, oneColumn[string], "SELECT id FROM contests WHERE deleted = 1 LIMIT 1")
		if errors.Is(err, ErrNotFound) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := s.purgeContest(ctx, hidden); err != nil {
			return err
		}
	}
}

// purgeContest deletes all that is left of a hidden contest. The jobs go first, because only
// the games tell which queues they are in.
func (s *Store) purgeContest(ctx context.Context, id string) error {
	queues, err := s.queuesOf(ctx, id)
	if err != nil {
		return err
	}
	noSetUp := func(Tx) error { return nil }
	err = s.InBatches(ctx, noSetUp, func(tx Tx, _ int) (done bool, _ error) {
		deleted, err := tx.deleteSomeJobs(ctx, queues)
		return deleted == 0, err
	})
	if err != nil {
		return err
	}
	return s.InBatches(ctx, noSetUp, func(tx Tx, _ int) (done bool, _ error) {
		deleted, err := tx.deleteSomeRows(ctx, id)
		return deleted == 0, err
	})
}

// deleteSomeRows deletes a batch of a contest's rows, and returns how many. The large tables
// go first, and at last the contest itself, which cascades to the small ones.
func (tx Tx) deleteSomeRows(ctx context.Context, id string) (int64, error) {
	statements := []string{
		`DELETE FROM games WHERE contest = $1
			AND id IN (SELECT id FROM games WHERE contest = $1 ORDER BY id LIMIT 1000)`,
		`DELETE FROM records WHERE contest = $1
			AND id IN (SELECT id FROM records WHERE contest = $1 ORDER BY id LIMIT 1000)`,
		`DELETE FROM ladder_games WHERE contest = $1
			AND id IN (SELECT id FROM ladder_games WHERE contest = $1 ORDER BY id LIMIT 1000)`,
		"DELETE FROM entries WHERE contest = $1 AND label = (SELECT MIN(label) FROM entries WHERE contest = $1)",
		"DELETE FROM contests WHERE id = $1",
	}
	for _, statement := range statements {
		deleted, err := tx.execCount(ctx, statement, id)
		if err != nil || deleted > 0 {
			return deleted, err
		}
	}
	return 0, nil
}
