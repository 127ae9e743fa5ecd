package engine

import (
	"testing"
	"time"

	"turnir/internal/exo"
	"turnir/internal/exo/search"
)

func TestGreedyWinsElseBlocksElseExtends(t *testing.T) {
	for moves, want := range map[string]int{"A1A1A1A1": 10, "A1A1A1A": 10, "1A1A1A1A9": 10, "5A5A": 5, "-": 5} {
		parsed, err := exo.ParseMoves(moves)
		if got, _ := (greedy{}).Move(t.Context(), parsed, time.Second); err != nil || got.Number() != want {
			t.Errorf("after %s it plays %d, %v; want %d", moves, got.Number(), err, want)
		}
	}
}

func TestAShallowSearchBeatsGreedyWithBothColours(t *testing.T) {
	for _, side := range []exo.Side{exo.A, exo.B} {
		var moves exo.Moves
		var b exo.Board
		for !b.Over() {
			c, _ := greedy{}.Move(t.Context(), moves, time.Second)
			if b.Turn() == side {
				c = search.Best(t.Context(), moves, search.Limits{Depth: 7}).Lines[0].Moves[0]
			}
			moves = append(moves, c)
			b.Play(c)
		}
		if winner, won := b.Winner(); !won || winner != side {
			t.Errorf("as %v it did not win %v", side, moves)
		}
	}
}

func TestTheChampionLeavesAMarginOnItsClock(t *testing.T) {
	const ms = time.Millisecond
	for _, tc := range []struct{ think, left, want time.Duration }{
		{DefaultThink, time.Second, 900 * ms}, {time.Minute, time.Second, 900 * ms}, {50 * ms, time.Second, 50 * ms},
		{DefaultThink, 100 * ms, 60 * ms}, {DefaultThink, 10 * ms, 5 * ms}, {DefaultThink, 0, 0},
	} {
		if got := (champion{tc.think}).budget(tc.left); got != tc.want {
			t.Errorf("think %v with %v left gives %v, want %v", tc.think, tc.left, got, tc.want)
		}
	}
}
