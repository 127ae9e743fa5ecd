package engine

import (
	"context"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/solve"
)

// wall plays a pairing wherever it has one, and otherwise as greedy does. It does not search.
type wall struct{}

func (wall) Move(ctx context.Context, moves exo.Moves, left time.Duration) (exo.Column, string) {
	board := moves.Board()
	for c := range board.Legal() {
		if board.Wins(board.Turn(), c) {
			return c, ""
		}
	}
	paired := findPairedMoves(moves, nil, solve.ThoroughSteps)
	switch {
	case paired.value == solve.Loss:
		return greedy{}.Move(ctx, moves, left)
	case len(moves) > 0 && paired.allows(moves[len(moves)-1]):
		return moves[len(moves)-1], ""
	}
	return paired.columns()[0], ""
}
