package store

import (
	"context"
	"time"
)

const (
	// batchTime is how long a large job may keep other writers waiting at a stretch.
	batchTime = 400 * time.Millisecond
	// breather outlasts the 100 ms between SQLite's tries for a lock, so that every other writer gets one.
	breather = 120 * time.Millisecond
)

// InBatches runs step, which does a small part of a large job, until it is done. Each
// transaction has as many steps as fit a short time, and begins with begin.
//
// A step must work from what it reads and from its own count, as a transaction that is
// undone runs again with the same counts.
func (s *Store) InBatches(ctx context.Context, begin func(Tx) error, step func(tx Tx, count int) (done bool, _ error)) error {
	for committed, done := 0, false; ; {
		var count int
		err := s.Update(ctx, func(tx Tx) error {
			began, err := time.Now(), begin(tx)
			for count, done = committed, false; err == nil && !done && (count == committed || time.Since(began) < batchTime); count++ {
				done, err = step(tx, count)
			}
			return err
		})
		if err != nil || done {
			return err
		}
		committed = count
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(breather):
		}
	}
}
