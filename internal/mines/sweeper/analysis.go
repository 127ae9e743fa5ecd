package sweeper

import (
	"context"
	"errors"
	"time"

	"turnir/internal/mines"
	"turnir/internal/mines/odds"
)

// analysisBudget lets a count take about a second and 400 MB.
const analysisBudget = 48 << 20

// An Analysis is the champion's view of a position.
type Analysis struct {
	*odds.Odds
	Best mines.Cell
	Over bool // no safe cell is closed, so there is no best move
}

// Analyze returns the odds of a position and the move that the champion would
// make with that much time for it.
func Analyze(ctx context.Context, p *mines.Position, think time.Duration) (Analysis, error) {
	bench, board := newWorkbench(analysisBudget), odds.FromPosition(p)
	chances, err := bench.counter.Odds(board)
	if err != nil {
		return Analysis{}, err
	}
	best, err := bench.choose(ctx, board, chances, time.Now().Add(think))
	return Analysis{chances, best, errors.Is(err, errNothingLeft)}, ctx.Err()
}
