package engine

import (
	"context"
	"time"

	"turnir/internal/games/exo"
)

// greedy wins, else blocks, else extends its lines. It looks no further.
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
	most := -1
	for c := range b.Legal() {
		if n := extension(&b, c); n > most {
			best, most = c, n
		}
	}
	return best, ""
}

// extension adds up the fives that a piece in c could still be part of, each
// counting four times more for each piece of ours that it already has.
func extension(b *exo.Board, c exo.Column) (total int) {
	ours, theirs := b.Pieces(b.Turn()), b.Pieces(b.Turn().Other())
	for _, step := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		for first := 1 - exo.InARow; first <= 0; first++ {
			var five exo.Bitboard
			for i := first; i < first+exo.InARow; i++ {
				if x, y := int(c)+i*step[0], int(b.Height(c))+i*step[1]; 0 <= x && x < exo.Columns && 0 <= y && y < exo.Rows {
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
