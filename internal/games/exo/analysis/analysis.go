// Package analysis explains E-XO positions and games, with the search and the solver together.
package analysis

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"turnir/internal/games/exo"
)

// Limits end an analysis. There must be a time or a depth. With only a depth, the result is
// the same every time.
type Limits struct {
	Time  time.Duration
	Depth int
	Jobs  int // how many columns are worked on at once
}

// A Result has a line for each legal move, the best first.
type Result struct {
	Lines []Line
	Depth int // to which every line that is not proven was searched
	Nodes uint64
}

// Analyze scores every move after moves. Progress, unless nil, is told of each step, one call at a time.
func Analyze(ctx context.Context, moves exo.Moves, limits Limits, progress func(Result)) Result {
	board := moves.Board()
	return analyze(ctx, moves, slices.Collect(board.Legal()), limits, progress)
}

func analyze(ctx context.Context, moves exo.Moves, columns []exo.Column, limits Limits, progress func(Result)) Result {
	if limits.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limits.Time)
		defer cancel()
	}
	var mu sync.Mutex
	findings := make([]finding, len(columns))
	// The columns take turns at the cores, a depth at a time.
	cores := make(chan struct{}, max(limits.Jobs, 1))
	var wg sync.WaitGroup
	for i, c := range columns {
		wg.Go(func() {
			for v, more := newVariation(moves, c, limits), true; more; {
				cores <- struct{}{}
				more = v.deepen(ctx)
				<-cores
				mu.Lock()
				if findings[i] = v.finding; progress != nil {
					progress(summarize(findings))
				}
				mu.Unlock()
			}
		})
	}
	wg.Wait()
	return summarize(findings)
}

func summarize(findings []finding) (r Result) {
	var deepest int
	for _, f := range findings {
		if f.Moves == nil {
			continue
		}
		r.Lines, r.Nodes, deepest = append(r.Lines, f.Line), r.Nodes+f.nodes, max(deepest, f.depth)
		if !f.Proven {
			r.Depth = min(cmp.Or(r.Depth, f.depth), f.depth)
		}
	}
	r.Depth = cmp.Or(r.Depth, deepest)
	slices.SortStableFunc(r.Lines, func(a, b Line) int { return cmp.Compare(b.Score, a.Score) })
	return r
}
