package engine

import (
	"context"
	"time"

	"turnir/internal/games/exo"
)

// greedy wins if it can, otherwise blocks a win, and otherwise extends its lines. It does not search.
type greedy struct{}

func (greedy) Move(_ context.Context, moves exo.Moves, _ time.Duration) (best exo.Column, _ string) {
	b := moves.Board()
	for _, side := range []exo.Side{b.Turn(), b.Turn().Other()} {
		for c := range b.Legal() {
			if b.Wins(side, c) {
				return c, ""
			}
		}
	}
	bestScore := -1
	for c := range b.Legal() {
		if score := lineScore(&b, c); score > bestScore {
			best = c
			bestScore = score
		}
	}
	return best, ""
}

// lineScore adds up the fives that a piece in c could still be part of. A five that already has
// n of our pieces counts 4 to the power of n.
func lineScore(b *exo.Board, c exo.Column) (total int) {
	ours, theirs := b.Pieces(b.Turn()), b.Pieces(b.Turn().Other())
	for _, step := range [...]struct{ x, y int }{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		for first := 1 - exo.InARow; first <= 0; first++ {
			var five exo.Bitboard
			for i := first; i < first+exo.InARow; i++ {
				x := int(c) + i*step.x
				y := int(b.Height(c)) + i*step.y
				if 0 <= x && x < exo.Columns && 0 <= y && y < exo.Rows {
					five = five.Or(exo.Cell(exo.Column(x), exo.Row(y)))
				}
			}
			if five.Count() == exo.InARow && !five.Meets(theirs) {
				total += 1 << (2 * five.And(ours).Count())
			}
		}
	}
	return total
}
