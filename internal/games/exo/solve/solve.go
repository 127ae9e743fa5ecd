// Package solve finds the result of a position with best play, on any board that fits
// a bitboard and for any length of line.
//
// The search does not look at pieces. What matters of them is which lines each side can
// still complete, so a position is those two sets, the threats, and the empty cells.
// Positions that differ only in pieces that no longer count are then the same position.
//
// search.go has the search, and order.go its order of moves. Three things keep it small: pairing.go
// decides a position with no search, relax.go leaves out the columns that do not matter, and
// proof.go makes each result hold for many positions.
package solve

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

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

// Refutation returns the least that the other side must get to keep this side below v, which is Draw or Win.
func (v Value) Refutation() Value { return 1 - v }

func (v Value) String() string {
	switch v {
	case Loss:
		return "loss"
	case Draw:
		return "draw"
	case Win:
		return "win"
	}
	return fmt.Sprintf("Value(%d)", int(v))
}

// MarshalText implements [encoding.TextMarshaler].
func (v Value) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (v *Value) UnmarshalText(word []byte) error {
	for _, value := range []Value{Loss, Draw, Win} {
		if value.String() == string(word) {
			*v = value
			return nil
		}
	}
	return fmt.Errorf("%q is not win, draw or loss", word)
}

// Rules are a board's size, and how many in a row win.
type Rules struct {
	Width, Height, InARow int
}

// ExoRules are the rules of E-XO itself.
var ExoRules = Rules{Width: exo.Columns, Height: exo.Rows, InARow: exo.InARow}

// ParseBoard reads a size such as 7x6. The caller sets InARow.
func ParseBoard(s string) (Rules, error) {
	w, h, _ := strings.Cut(strings.ToLower(s), "x")
	width, errW := strconv.Atoi(w)
	height, errH := strconv.Atoi(h)
	if errW != nil || errH != nil {
		return Rules{}, errors.New("write WIDTHxHEIGHT, such as 7x6")
	}
	rules := Rules{Width: width, Height: height, InARow: 1}
	return rules, rules.Check()
}

// Check returns an error unless the solver can take these rules.
func (r Rules) Check() error {
	// Each side is checked alone too, so that their product cannot overflow.
	sidesFit := 1 <= r.Width && r.Width <= bitCount && 1 <= r.Height && r.Height <= bitCount
	if !sidesFit || r.Width*(r.Height+1) > bitCount {
		return fmt.Errorf("a %dx%d board does not fit; width × (height + 1) may be up to %d",
			r.Width, r.Height, bitCount)
	}
	if r.InARow < 1 {
		return errors.New("a line has at least 1 cell")
	}
	return nil
}

// A Result is a value, and the number of positions that were searched for it.
type Result struct {
	Value Value
	Nodes uint64
}

// Solve returns the value after moves, which are columns counted from 1.
func (r Rules) Solve(ctx context.Context, moves []int) (Result, error) {
	const memory = 128 << 20
	s, err := r.NewSolver(moves, memory)
	if err != nil {
		return Result{}, err
	}
	value, err := s.Value(ctx)
	return Result{value, s.Nodes()}, err
}
