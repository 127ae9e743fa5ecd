// Package analysis explains E-XO positions and games, with the search and the solver together.
package analysis

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/solve"
)

// Limits end an analysis. There must be a time or a depth. With only a depth, the result is
// the same every time.
type Limits struct {
	Time  time.Duration
	Depth int
	Jobs  int // how many columns are worked on at once
}

// pairingAfter returns a pairing that keeps the side to move from winning, or nil. A quick analysis does not look.
func (l Limits) pairingAfter(moves exo.Moves) *solve.Pairing {
	const minTime, minDepth = 100 * time.Millisecond, 10
	if l.Time < minTime && l.Depth < minDepth {
		return nil
	}
	solver, _ := solve.ExoRules.NewSolver(moves.Numbers(), 0) // the moves are legal
	return solver.Pairing(solve.ThoroughSteps)
}

// A Result has a line for each legal move, the best first.
type Result struct {
	Lines []Line
	Depth int // to which every line that is not proven was searched
	Nodes uint64
	// Pairing, if one was found, shows that the side to move cannot win.
	Pairing *solve.Pairing
}

// Analyze scores every move after moves. It calls progress, unless that is nil, after each depth of
// each column, one call at a time.
func Analyze(ctx context.Context, moves exo.Moves, limits Limits, progress func(Result)) Result {
	board := moves.Board()
	return analyzeColumns(ctx, moves, slices.Collect(board.Legal()), limits, progress)
}

func analyzeColumns(
	ctx context.Context, moves exo.Moves, columns []exo.Column, limits Limits, progress func(Result),
) Result {
	if limits.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limits.Time)
		defer cancel()
	}

	if len(columns) == 0 {
		return Result{} // the game is over
	}
	pairing := limits.pairingAfter(moves)
	var mu sync.Mutex
	results := make([]columnResult, len(columns))
	publish := func(i int, r columnResult) {
		mu.Lock()
		defer mu.Unlock()
		results[i] = r
		if progress != nil {
			progress(summarize(results))
		}
	}

	// The columns take turns on the cores, one depth at a time.
	semaphore := make(chan struct{}, max(limits.Jobs, 1))
	var wg sync.WaitGroup
	for i, c := range columns {
		wg.Go(func() {
			v := newVariation(moves, c, limits)
			v.theirs = pairing
			for {
				semaphore <- struct{}{}
				v.deepen(ctx)
				<-semaphore
				publish(i, v.columnResult)
				if v.finished() || ctx.Err() != nil {
					return
				}
			}
		})
	}
	wg.Wait()
	result := summarize(results)
	result.Pairing = pairing
	return result
}

func summarize(results []columnResult) (r Result) {
	var deepest int
	var unprovenDepths []int
	for _, column := range results {
		if column.Moves == nil {
			continue // it has not been searched yet
		}
		r.Lines = append(r.Lines, column.Line)
		r.Nodes += column.nodes
		deepest = max(deepest, column.depth)
		if !column.Proven {
			unprovenDepths = append(unprovenDepths, column.depth)
		}
	}
	r.Depth = deepest
	if len(unprovenDepths) > 0 {
		r.Depth = slices.Min(unprovenDepths)
	}
	slices.SortStableFunc(r.Lines, func(a, b Line) int { return cmp.Compare(b.Score, a.Score) })
	return r
}
