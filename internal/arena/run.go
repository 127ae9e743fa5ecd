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
	// attempts is how often a void game is played before the run gives up.
	attempts = 5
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
	place  int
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
		room := make(chan struct{}, lead+o.Jobs)
		outcomes := start[Record](ctx, fixtures, room, o)
		defer func() {
			cancel()
			for range outcomes { //nolint:revive // waits for the workers
			}
		}()

		var failure error
		finished, due := map[int]Record{}, 0
		for out := range outcomes {
			if out.err != nil {
				if failure == nil {
					failure = out.err
					cancel()
				}
				continue
			}
			finished[out.place] = out.record
			for record, ok := finished[due]; ok; record, ok = finished[due] {
				delete(finished, due)
				due++
				<-room
				if !yield(record, nil) {
					return
				}
			}
		}
		for _, place := range slices.Sorted(maps.Keys(finished)) {
			if !yield(finished[place], nil) {
				return
			}
		}
		if failure != nil {
			var none Record
			yield(none, failure)
		}
	}
}

// start sets the workers going. Each game takes a place in room before it starts.
func start[Record any, F Fixture[Record]](ctx context.Context, fixtures iter.Seq[F], room chan<- struct{}, o Options) <-chan outcome[Record] {
	type job struct {
		place   int
		fixture F
	}
	// The buffers let short games follow each other with no goroutine waiting.
	jobs, outcomes := make(chan job, cap(room)), make(chan outcome[Record], cap(room))
	var wg sync.WaitGroup
	wg.Go(func() {
		defer close(jobs)
		place := 0
		for fixture := range fixtures {
			select {
			case room <- struct{}{}:
				jobs <- job{place, fixture}
				place++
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
				outcomes <- outcome[Record]{j.place, record, err}
			}
		})
	}
	go func() {
		wg.Wait()
		close(outcomes)
	}()
	return outcomes
}

// Play plays one game, and again if the arena spoiled it. It tells notify of that, unless it is nil.
func Play[Record any](ctx context.Context, fixture Fixture[Record], notify func(string)) (record Record, err error) {
	ctx, release := cores.Reserve(ctx, notify)
	defer release()
	for attempt := 1; ctx.Err() == nil; attempt++ {
		if record, err = fixture.Play(ctx); !errors.Is(err, game.ErrVoid) {
			return record, err
		}
		if attempt == attempts {
			return record, fmt.Errorf("%w, %d times in a row; free the machine of other work, or use fewer --jobs", err, attempts)
		}
		if notify != nil {
			notify(err.Error() + "; playing it again")
		}
	}
	return record, ctx.Err()
}
