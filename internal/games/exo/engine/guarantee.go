package engine

import (
	"slices"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/solve"
)

// A guarantee is a result that a move is proven to get at least. The zero guarantee is none.
//
// A pairing gives its answer at once. Any other proof takes a search to follow. The tables make that short,
// but if need be it may take all the time that the judge allows.
type guarantee struct {
	by      proofKind
	value   solve.Value
	pairing *solve.Pairing
	// The solver that has the proof begins so many moves into the game.
	solver      *solve.Solver
	solverPlies int
}

func (g guarantee) needsSearch() bool { return g.by == bySolver || g.by == bySearch }

type proofKind int

const (
	unproven proofKind = iota
	byPairing
	bySolver
	bySearch
)

// held is the guarantee of the champion's last move.
type held struct {
	after     exo.Moves // that move included
	guarantee guarantee
}

// theorem is the pairing with which B begins the game.
var theorem = guarantee{by: byPairing, value: solve.Draw, pairing: &solve.Pairing{Pairs: []solve.Pair{
	{Columns: [2]int{2, 3}, Gates: [2]int{exo.Rows, exo.Rows}, BaseInverse: true},
	{Columns: [2]int{6, 7}, Gates: [2]int{exo.Rows, exo.Rows}, BaseInverse: true},
}}}

// guaranteeAt returns the guarantee that holds before the last of the moves.
func (h *held) guaranteeAt(moves exo.Moves) guarantee {
	switch {
	case len(moves) == 1:
		return theorem
	case len(moves) > 1 && slices.Equal(moves[:len(moves)-1], h.after):
		return h.guarantee
	}
	return guarantee{}
}
