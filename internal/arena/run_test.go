package arena_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"turnir/internal/arena"
	"turnir/internal/game"
)

type fixture func(context.Context) (int, error)

func (f fixture) Play(ctx context.Context) (int, error) { return f(ctx) }

// taking returns a game that takes so many seconds, and gives that number.
func taking(seconds int) fixture {
	return func(ctx context.Context) (int, error) {
		select {
		case <-time.After(time.Duration(seconds) * time.Second):
			return seconds, nil
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}
}

func run(ctx context.Context, fixtures ...fixture) (records []int, notices int, failure error) {
	options := arena.Options{Jobs: 2, Notify: func(string) { notices++ }}
	for record, err := range arena.Run[int](ctx, slices.Values(fixtures), options) {
		failure = err
		if err == nil {
			records = append(records, record)
		}
	}
	return records, notices, failure
}

func TestRecordsComeInOrderFromGamesPlayedAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		got, _, err := run(t.Context(), taking(9), taking(1), taking(2), taking(3), taking(4))
		if fmt.Sprint(got, err, time.Since(began)) != "[9 1 2 3 4] <nil> 10s" {
			t.Errorf("got %v, %v after %v; want [9 1 2 3 4] and no error after 10s", got, err, time.Since(began))
		}
	})
}

func TestAnInterruptKeepsTheFinishedGames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		got, _, err := run(ctx, taking(9), taking(1), taking(2), taking(3), taking(4))
		if !slices.Equal(got, []int{1, 2}) || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v, %v; want [1 2], %v", got, err, context.DeadlineExceeded)
		}
	})
}

func TestAVoidGameIsPlayedAgainButNotForEver(t *testing.T) {
	for voids, want := range map[int]string{2: "[3] 2 false", 100: "[] 4 true"} {
		tries := 0
		got, notices, err := run(t.Context(), func(context.Context) (int, error) {
			tries++
			if tries <= voids {
				return 0, game.ErrVoid
			}
			return tries, nil
		})
		if fmt.Sprint(got, notices, errors.Is(err, game.ErrVoid)) != want {
			t.Errorf("%d void games give %v, %d notices and %v; want %s", voids, got, notices, err, want)
		}
	}
}

func TestAnEndlessScheduleWaitsForASlowGameAndStopsOnABreak(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var started atomic.Int64
		endless := func(yield func(fixture) bool) {
			for next := taking(60); yield(next); {
				next = func(context.Context) (int, error) { return int(started.Add(1)), nil }
			}
		}
		for record := range arena.Run[int](t.Context(), endless, arena.Options{Jobs: 2}) {
			if n := started.Load(); record != 60 || n < 100 || n > 1000 {
				t.Errorf("got the first record %d after %d later games, want 60 after 100 to 1000", record, n)
			}
			break
		}
	})
}
