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

	"turnir/internal/games/exo"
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

// MarshalText implements [encoding.TextMarshaler].
func (v Value) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (v *Value) UnmarshalText(word []byte) error {
	for *v = Loss; *v <= Win; *v++ {
		if v.String() == string(word) {
			return nil
		}
	}
	return fmt.Errorf("%q is not win, draw or loss", word)
}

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
	s, err := r.Study(moves, 128<<20)
	if err != nil {
		return Result{}, err
	}
	value, err := s.Value(ctx)
	return Result{value, s.Nodes()}, err
}
