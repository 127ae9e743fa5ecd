package store

import (
	"context"
	"time"
)

const (
	// batchTime is how long a large task may keep other writers waiting at a stretch.
	batchTime = 400 * time.Millisecond
	// batchPause outlasts the 100 ms between SQLite's tries for a lock, so that every other writer gets a turn.
	batchPause = 120 * time.Millisecond
)

// A StepFunc does a small part of a large task. Steps are numbered from 0. A step must work only from its
// number and from what it reads, because a transaction that is undone runs again with the same numbers.
type StepFunc func(tx Tx, number int) (done bool, _ error)

// InBatches runs step until it is done. Each transaction begins with begin, and then has
// as many steps as fit a short time.
func (s *Store) InBatches(ctx context.Context, begin func(Tx) error, step StepFunc) error {
	first := 0
	for {
		var next int
		var done bool
		err := s.Update(ctx, func(tx Tx) (err error) {
			next, done, err = runBatch(tx, begin, step, first)
			return err
		})
		if err != nil || done {
			return err
		}
		first = next
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(batchPause):
		}
	}
}

// runBatch runs one step at least, and returns the number of the next.
func runBatch(tx Tx, begin func(Tx) error, step StepFunc, first int) (next int, done bool, err error) {
	began := time.Now()
	if err := begin(tx); err != nil {
		return first, false, err
	}
	for number := first; ; number++ {
		done, err = step(tx, number)
		if err != nil || done || time.Since(began) >= batchTime {
			return number + 1, done, err
		}
	}
}
