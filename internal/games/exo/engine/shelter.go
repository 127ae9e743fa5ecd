package engine

import (
	"slices"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/solve"
)

// A shelter is the moves after which a pairing keeps the opponent from winning. Whatever the opponent
// does then, the pairing's answer is such a move again, so a side that keeps to them never loses.
type shelter struct {
	pairings [exo.Columns]*solve.Pairing // by the move
	value    solve.Value                 // that they are sure to get; Loss if there are none
}

var noShelter = shelter{value: solve.Loss}

// findShelter returns the moves with the best pairings that so many steps of search find for each. If a pairing
// held before the last move, the shelter is no worse than that, however few the steps.
func findShelter(moves exo.Moves, held *solve.Pairing, steps int) shelter {
	s := noShelter
	board := moves.Board()
	if held != nil {
		last := moves[len(moves)-1]
		answer, next := held.Answer(last.Number(), int(board.Height(last)))
		s.add(exo.Column(answer-1), next)
	}
	solver, _ := solve.ExoRules.NewSolver(moves.Numbers(), 0) // the moves are legal
	for c := range board.Legal() {
		if pairing := solver.Pairing(steps, c.Number()); pairing != nil {
			s.add(c, pairing)
		}
	}
	return s
}

func (s *shelter) add(c exo.Column, pairing *solve.Pairing) {
	value := solve.Draw
	if pairing.Wins {
		value = solve.Win
	}
	if value > s.value {
		*s = shelter{value: value}
	}
	if value == s.value {
		s.pairings[c] = pairing
	}
}

// columns returns nil if there is no shelter.
func (s *shelter) columns() (columns []exo.Column) {
	for c, pairing := range s.pairings {
		if pairing != nil {
			columns = append(columns, exo.Column(c))
		}
	}
	return columns
}

// allows reports whether a move gives up no pairing.
func (s *shelter) allows(c exo.Column) bool { return s.value == solve.Loss || s.pairings[c] != nil }

// among returns the choices that it allows, in their order.
func (s *shelter) among(choices []exo.Column) []exo.Column {
	return slices.DeleteFunc(slices.Clone(choices), func(c exo.Column) bool { return !s.allows(c) })
}

func (s *shelter) guarantee(c exo.Column) guarantee {
	if s.pairings[c] == nil {
		return guarantee{}
	}
	return guarantee{by: byPairing, value: s.value, pairing: s.pairings[c]}
}
