package solve

import (
	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
)

// guideEmpties is the number of cells below which the network would cost more than it saves.
const guideEmpties = 24

// A guide lets the network help to order the moves. The network needs the pieces, which a position does not keep.
type guide struct {
	network *eval.Network // nil on any board but E-XO's
	pieces  eval.Position
}

// guides reports whether the network is asked about a node.
func (s *searcher[S]) guides(n *node[S]) bool {
	return s.network != nil && s.all.Without(n.filled).Count() >= guideEmpties
}

// columnOf returns the column of a move. Any dead column that has room stands for the pass.
func (g *guide) columnOf(cell int, filled exo.Bitboard) exo.Column {
	if cell != pass {
		return exo.Column(cell / exo.Stride)
	}
	return filled.Without(g.pieces.Pieces[exo.A]).Without(g.pieces.Pieces[exo.B]).FirstColumn()
}

// looksWon reports whether the network expects the side to move to win.
func (b *board) looksWon() bool {
	if b.Rules != ExoRules {
		return false
	}
	var output eval.Output
	eval.Trained().Evaluate(&b.forNetwork, &output)
	return output.Score > 0
}
