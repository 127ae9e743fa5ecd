package search

import (
	"context"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// benchPositions run from the opening to the endgame.
var benchPositions = []string{
	"-",
	"5665",
	"38A2",
	"556644738",
	"5656474783365544",
	"68444366666644464468463888333377A774",
	"87797777778898888833337333247322558444552442556",
	"8582685666666884555555613886565184444441333333391119A99997",
}

// Bench searches fixed positions to a depth, and returns the number of nodes.
// That is the search's signature: a pure speed-up does not change it.
func Bench(ctx context.Context, depth int) (nodes uint64, err error) {
	s := New(eval.Trained(), 1<<20)
	for _, position := range benchPositions {
		moves, err := exo.ParseMoves(position)
		if err != nil {
			return 0, err
		}
		s.Clear()
		nodes += s.Search(ctx, moves, Limits{Depth: depth}).Nodes
	}
	return nodes, ctx.Err()
}
