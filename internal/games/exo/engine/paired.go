package engine

import (
	"slices"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/solve"
)

// pairedMoves are the moves after which a pairing keeps the opponent from winning. Whatever the opponent
// does then, the pairing's answer is such a move again, so a side that keeps to them never loses.
type pairedMoves struct {
	pairings [exo.Columns]*solve.Pairing // by the move
	value    solve.Value                 // that they are sure to get; Loss if there are none
}

var noPairedMoves = pairedMoves{value: solve.Loss}

// findPairedMoves returns the moves with the best pairings that so many steps of search find for each. If a pairing
// held before the last move, they are no worse than its answer, however few the steps.
func findPairedMoves(moves exo.Moves, held *solve.Pairing, steps int) pairedMoves {
	p := noPairedMoves
	board := moves.Board()
	if held != nil {
		last := moves[len(moves)-1]
		answer, next := held.Answer(last.Number(), int(board.Height(last)))
		p.add(exo.Column(answer-1), next)
	}
	solver, _ := solve.ExoRules.NewSolver(moves.Numbers(), 0) // the moves are legal
	for c := range board.Legal() {
		if pairing := solver.Pairing(steps, c.Number()); pairing != nil {
			p.add(c, pairing)
		}
	}
	return p
}

func (p *pairedMoves) add(c exo.Column, pairing *solve.Pairing) {
	value := solve.Draw
	if pairing.Wins {
		value = solve.Win
	}
	if value > p.value {
		*p = pairedMoves{value: value}
	}
	if value == p.value {
		p.pairings[c] = pairing
	}
}

// columns returns nil if no move has a pairing.
func (p *pairedMoves) columns() (columns []exo.Column) {
	for c, pairing := range p.pairings {
		if pairing != nil {
			columns = append(columns, exo.Column(c))
		}
	}
	return columns
}

// allows reports whether a move gives up no pairing.
func (p *pairedMoves) allows(c exo.Column) bool { return p.value == solve.Loss || p.pairings[c] != nil }

// among returns the choices that it allows, in their order.
func (p *pairedMoves) among(choices []exo.Column) []exo.Column {
	return slices.DeleteFunc(slices.Clone(choices), func(c exo.Column) bool { return !p.allows(c) })
}

func (p *pairedMoves) guarantee(c exo.Column) guarantee {
	if p.pairings[c] == nil {
		return guarantee{}
	}
	return guarantee{by: byPairing, value: p.value, pairing: p.pairings[c]}
}
