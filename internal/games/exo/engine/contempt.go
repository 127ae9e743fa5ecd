package engine

import (
	"slices"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/mcts"
	"turnir/internal/games/exo/search"
)

// contemptAfter returns the contempt for the side to move. A mild one only chooses among moves that are about
// equal. A strong one costs points against an equal, so it is kept for an opponent whose moves have fallen
// well short of the policy's favourites.
func contemptAfter(network *eval.Network, moves exo.Moves) mcts.Contempt {
	const (
		mild, strong = 0.12, 0.45
		// An opening of so many moves may not have been the players' own.
		openingPlies = 4
		// In log odds, a strong engine's move is about 0.55 short, and that of one with a hand-made evaluation 1.2.
		// Only what lies beyond the tolerance counts as evidence.
		tolerance, evidenceNeeded = 0.7, 2
	)
	side := exo.Side(len(moves) % 2)
	var evidence float64
	var p search.Position
	for ply, column := range moves {
		if ply >= openingPlies && p.Turn() != side && p.SafeMoves().Count() > 1 {
			evidence += shortfall(network, &p, column) - tolerance
		}
		p.Play(column)
	}
	if evidence < evidenceNeeded {
		return mcts.Contempt{Side: side, Weight: mild}
	}
	return mcts.Contempt{Side: side, Weight: strong}
}

// shortfall returns how far the policy puts a move behind its favourite, in log odds.
func shortfall(network *eval.Network, p *search.Position, column exo.Column) float64 {
	var output eval.Output
	network.Evaluate(&p.Position, &output)
	policies := []int32{output.Policy[column]}
	for safe := p.SafeMoves(); !safe.Empty(); safe = safe.WithoutFirst() {
		policies = append(policies, output.Policy[safe.FirstColumn()])
	}
	return float64(slices.Max(policies)-policies[0]) / eval.Unit
}
