package engine

import (
	"context"
	"slices"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/solve"
)

// A shelter is the moves after which a pairing keeps the opponent from winning. Whatever the opponent
// does then, the pairing's answer is such a move again, so a side that keeps to them never loses.
type shelter struct {
	columns []exo.Column
	value   solve.Value // that they are sure to get; Loss if there are none
}

// findShelter returns the moves with the best pairings.
func findShelter(moves exo.Moves) shelter {
	solver, _ := solve.ExoRules.NewSolver(moves.Numbers(), 0) // the moves are legal
	board := moves.Board()
	byValue := map[solve.Value][]exo.Column{}
	for c := range board.Legal() {
		switch pairing := solver.Pairing(c.Number()); {
		case board.Wins(board.Turn(), c):
			return shelter{[]exo.Column{c}, solve.Win}
		case pairing == nil:
		case pairing.Wins:
			byValue[solve.Win] = append(byValue[solve.Win], c)
		default:
			byValue[solve.Draw] = append(byValue[solve.Draw], c)
		}
	}
	for _, value := range []solve.Value{solve.Win, solve.Draw} {
		if columns := byValue[value]; columns != nil {
			return shelter{columns, value}
		}
	}
	return shelter{value: solve.Loss}
}

// allows reports whether a move gives up no pairing.
func (s shelter) allows(c exo.Column) bool { return s.columns == nil || slices.Contains(s.columns, c) }

// among returns the choices that it allows, in their order.
func (s shelter) among(choices []exo.Column) []exo.Column {
	return slices.DeleteFunc(slices.Clone(choices), func(c exo.Column) bool { return !s.allows(c) })
}

// wall plays a pairing wherever it has one, and otherwise as greedy does. It does not search.
type wall struct{}

func (wall) Move(ctx context.Context, moves exo.Moves, left time.Duration) (exo.Column, string) {
	s := findShelter(moves)
	switch {
	case s.columns == nil:
		return greedy{}.Move(ctx, moves, left)
	case len(moves) > 0 && s.allows(moves[len(moves)-1]):
		return moves[len(moves)-1], ""
	}
	return s.columns[0], ""
}
