// Package arena plays many games at once, and delivers their records in order.
package arena

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"sync"

	"turnir/internal/game"
	"turnir/internal/sandbox/cores"
)

const (
	// maxTries is how often a void game is played before the run gives up.
	maxTries = 5
	// lead is how far play may run ahead of the oldest unfinished game. It bounds
	// the memory for records that wait their turn.
	lead = 512
)

// A Fixture is a game that can be played, and played again.
type Fixture[Record any] interface {
	Play(context.Context) (Record, error)
}

// Options say how games are run.
type Options struct {
	Jobs   int // games at once
	Notify func(string)
}

type outcome[Record any] struct {
	index  int // of its fixture
	record Record
	err    error
}

// Run plays the fixtures and yields their records in the same order, so that
// nothing that follows from them depends on which games were quick. When the
// loop over it ends, no game is running.
//
// After a failure or once ctx is done, it yields the games that had finished,
// and then the error.
func Run[Record any, F Fixture[Record]](ctx context.Context, fixtures iter.Seq[F], o Options) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		// A game holds a slot from when it is queued until its record is yielded.
		slots := make(chan struct{}, lead+o.Jobs)
		outcomes := startWorkers[Record](ctx, fixtures, slots, o)
		defer func() {
			cancel()
			for range outcomes { //nolint:revive // waits for the workers
			}
		}()

		var failure error
		finished := map[int]Record{} // by index, until the earlier games have finished too
		next := 0                    // the index of the record to yield next
		for out := range outcomes {
			if out.err != nil {
				if failure == nil {
					failure = out.err
					cancel()
				}
				continue
			}
			finished[out.index] = out.record
			for {
				record, ok := finished[next]
				if !ok {
					break
				}
				delete(finished, next)
				next++
				<-slots
				if !yield(record, nil) {
					return
				}
			}
		}
		for _, index := range slices.Sorted(maps.Keys(finished)) {
			if !yield(finished[index], nil) {
				return
			}
		}
		if failure != nil {
			var none Record
			yield(none, failure)
		}
	}
}

// startWorkers plays the fixtures in the background. Each game takes one of the slots before it starts.
func startWorkers[Record any, F Fixture[Record]](
	ctx context.Context, fixtures iter.Seq[F], slots chan<- struct{}, o Options,
) <-chan outcome[Record] {
	type job struct {
		index   int
		fixture F
	}
	// The buffers let short games follow each other with no goroutine waiting.
	jobs := make(chan job, cap(slots))
	outcomes := make(chan outcome[Record], cap(slots))
	var wg sync.WaitGroup
	wg.Go(func() {
		defer close(jobs)
		index := 0
		for fixture := range fixtures {
			select {
			case slots <- struct{}{}:
				jobs <- job{index, fixture}
				index++
			case <-ctx.Done():
				outcomes <- outcome[Record]{err: ctx.Err()}
				return
			}
		}
	})
	for range o.Jobs {
		wg.Go(func() {
			for j := range jobs {
				record, err := Play(ctx, j.fixture, o.Notify)
				outcomes <- outcome[Record]{j.index, record, err}
			}
		})
	}
	go func() {
		wg.Wait()
		close(outcomes)
	}()
	return outcomes
}

// Play plays one game, and plays it again if it was void. It reports each repeat to notify, which may be nil.
func Play[Record any](ctx context.Context, fixture Fixture[Record], notify func(string)) (record Record, err error) {
	ctx, release := cores.Reserve(ctx, notify)
	defer release()
	for try := 1; ctx.Err() == nil; try++ {
		record, err = fixture.Play(ctx)
		if !errors.Is(err, game.ErrVoid) {
			return record, err
		}
		if try == maxTries {
			return record, fmt.Errorf("%w, %d times in a row; free the machine of other work, or use fewer --jobs",
				err, maxTries)
		}
		if notify != nil {
			notify(err.Error() + "; playing it again")
		}
	}
	return record, ctx.Err()
}
