// Package solve finds the result of a position with best play, on any board that fits
// a bitboard and for any length of line.
//
// It does not look at stones at all. What matters of them is which lines each side can
// still complete, so a position is those two sets, the threats, and the empty cells.
// Positions that differ only in stones that no longer count are then one and the same.
package solve

import (
	"context"
	"errors"
	"fmt"

	"turnir/internal/exo"
)

// A Value is the result for the side to move.
type Value int8

// The values.
const (
	Loss Value = iota - 1
	Draw
	Win
)

func (v Value) String() string { return [...]string{"loss", "draw", "win"}[v+1] }

// Rules are a board's size, and how many in a row win.
type Rules struct {
	Width, Height, InARow int
}

// Contest are the rules of E-XO itself.
var Contest = Rules{exo.Columns, exo.Rows, exo.InARow}

// Check returns an error unless the solver can take these rules.
func (r Rules) Check() error {
	if r.Width < 1 || r.Height < 1 || r.Width > bitCount || r.Height > bitCount || r.Width*(r.Height+1) > bitCount {
		return fmt.Errorf("a %dx%d board does not fit; width × (height + 1) may be up to %d", r.Width, r.Height, bitCount)
	} else if r.InARow < 1 {
		return errors.New("a line has at least 1 cell")
	}
	return nil
}

// A Result is a value, and the positions that were searched for it.
type Result struct {
	Value Value
	Nodes uint64
}

// Solve returns the value after moves, which are columns counted from 1.
func (r Rules) Solve(ctx context.Context, moves []int) (Result, error) {
	b, err := r.play(moves)
	if err != nil {
		return Result{}, err
	} else if b.won {
		return Result{Value: Loss}, nil
	}
	return b.solver(ctx).solve()
}

// A Choice is a move, and what is proven of it for the side that makes it.
type Choice struct {
	Column       int
	Lower, Upper Value
}

// Improve keeps a column unless it can prove that another is better, or that the column
// loses and another may not. It goes on until ctx is done or nothing is left to prove.
// The game must not be over.
func (r Rules) Improve(ctx context.Context, moves []int, column int) (Choice, error) {
	b, err := r.play(moves)
	if err != nil {
		return Choice{}, err
	}
	return b.solver(ctx).improve(b, column), nil
}

type solver interface {
	solve() (Result, error)
	improve(b *board, column int) Choice
}

// solver gives a bit only to the lines that are still open, so that an endgame's sets are one word.
func (b *board) solver(ctx context.Context) solver {
	switch lines := b.openLines(); {
	case len(lines) <= 64:
		return newSearcher[[1]uint64](ctx, b, lines)
	case len(lines) <= 128:
		return newSearcher[[2]uint64](ctx, b, lines)
	case len(lines) <= 192:
		return newSearcher[[3]uint64](ctx, b, lines)
	default:
		return newSearcher[[8]uint64](ctx, b, lines)
	}
}
