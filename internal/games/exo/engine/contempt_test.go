package engine

import (
	"testing"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/testkit"
)

func TestContemptGrowsOnlyWithTheOpponentsOwnPoorMoves(t *testing.T) {
	after := func(moves string) float32 {
		return contemptAfter(eval.Trained(), testkit.Must(exo.ParseMoves(moves))).Weight
	}
	atFirst := after("")
	if got := after("515A"); got != atFirst {
		t.Errorf("after a poor opening, which may have been given: got %v, want %v", got, atFirst)
	}
	if got := after("5555515A616A"); got <= atFirst {
		t.Errorf("after four moves in the corners: got %v, want more than %v", got, atFirst)
	}
}
