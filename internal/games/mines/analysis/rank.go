package analysis

import (
	"context"
	"slices"
	"time"

	"turnir/internal/games/mines"
	"turnir/internal/games/mines/endgame"
	"turnir/internal/games/mines/eval"
	"turnir/internal/games/mines/odds"
	"turnir/internal/games/mines/search"
)

// A ranker says what moves cost: exactly if it can, and otherwise by a search.
type ranker struct {
	solver endgame.Solver
	tree   search.Tree
}

func newRanker() *ranker {
	r := &ranker{tree: search.Tree{Style: search.Tuned}}
	r.solver.Counter.Budget = searchBudget
	r.tree.Expander.Counter.Budget = searchBudget
	return r
}

// rank returns the good moves and any extra ones, the best first, and whether their costs are exact.
// The certain cells of the odds must be marked on the board, and some cell must be uncertain.
func (r *ranker) rank(
	ctx context.Context, b *odds.Board, chances *odds.Odds, think time.Duration, extra ...odds.Spot,
) (guesses []search.Guess, exact bool) {
	began := time.Now()
	timeIsUp := func(limit time.Duration) bool { return time.Since(began) > limit || ctx.Err() != nil }
	if chances.Exact && b.Unknown() <= mines.MaxCells {
		solved, err := r.solve(b, chances, func() bool { return timeIsUp(think * 3 / 4) })
		if err == nil {
			return solved, true
		}
	}
	r.tree.Expander.Evaluator.Use(eval.Trained(b.Variant()))
	r.tree.Reset(b, chances, extra...)
	// However short the time, try the extra moves and one other, to compare them with.
	minIterations := len(extra) + 1
	var iterations int
	r.tree.GrowUntil(func() bool {
		iterations++
		return iterations > minIterations && timeIsUp(think)
	})
	guesses = r.tree.Guesses()
	for i := range guesses {
		// An estimate can be too low, but no move costs less than its own risk.
		guesses[i].Cost = max(guesses[i].Cost, b.Variant().Cost(chances.Mine(guesses[i].Spot)))
	}
	slices.SortStableFunc(guesses, search.ByCost)
	return guesses, false
}

// solve gives every move its exact cost: that of its own region after it, plus that of the others with perfect play.
func (r *ranker) solve(b *odds.Board, chances *odds.Odds, stop func() bool) (guesses []search.Guess, err error) {
	var bestTotal float64
	// The largest region goes first, as it is the likeliest to fail.
	for _, region := range slices.Backward(r.solver.Regions(b, chances)) {
		moves, err := r.solver.Moves(b, region, stop)
		if err != nil {
			return nil, err
		}
		best := moves[0].Cost
		bestTotal += best
		for _, m := range moves {
			guesses = append(guesses, search.Guess{Spot: m.Spot, Cost: m.Cost - best})
		}
	}
	for i := range guesses {
		guesses[i].Cost += bestTotal
	}
	slices.SortStableFunc(guesses, search.ByCost)
	return guesses, nil
}
