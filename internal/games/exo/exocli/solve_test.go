package exocli

import (
	"slices"
	"testing"

	"turnir/internal/games/exo/solve"
)

func TestOnAWiderBoardACommaEndsASingleMove(t *testing.T) {
	for _, tc := range []struct {
		width   int
		written string
		want    []int
	}{
		{12, "12,", []int{12}},
		{12, "12", []int{1, 2}},
		{12, "12,11", []int{12, 11}},
		{12, "12,11,", []int{12, 11}},
		{10, "12,", []int{1, 2}},
	} {
		s := solver{rules: solve.Rules{Width: tc.width}}
		if got, err := s.splitMoves(tc.written); err != nil || !slices.Equal(got, tc.want) {
			t.Errorf("%q on %d columns: got %v, %v; want %v", tc.written, tc.width, got, err, tc.want)
		}
	}
}
