package mcts

import (
	"testing"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/search"
	"turnir/internal/testkit"
)

func TestContemptFavoursThePositionThatLeavesItsSideMoreLines(t *testing.T) {
	if linesOfEmptyBoard != 60+2*36 {
		t.Errorf("got %v lines in rows and on diagonals, want 132", linesOfEmptyBoard)
	}
	bonus := func(side exo.Side, moves string) int32 {
		p := search.NewPosition(testkit.Must(exo.ParseMoves(moves)))
		return Contempt{Side: side, Weight: 1}.bonus(&p)
	}
	// A is to move in each, and a piece in the middle blocks more lines than one in a corner.
	if corner, middle := bonus(exo.A, "11"), bonus(exo.A, "15"); corner <= middle {
		t.Errorf("for A: got %d with B in the corner and %d with B in the middle", corner, middle)
	}
	if corner, middle := bonus(exo.B, "11"), bonus(exo.B, "51"); corner >= middle {
		t.Errorf("for B: got %d with A in the corner and %d with A in the middle", corner, middle)
	}
}

func TestOnlyAnotherContemptClearsTheTree(t *testing.T) {
	tree := New(eval.Trained(), 1<<10)
	// The position has a node in the table once the one before it is searched.
	visitsKept := func(c Contempt) int {
		tree.Search(t.Context(), nil, Limits{Visits: 100, Columns: []exo.Column{3, 4}})
		tree.SetContempt(c)
		return tree.Search(t.Context(), exo.Moves{4}, Limits{Visits: 1}).Visits - 2
	}
	if kept := visitsKept(Contempt{}); kept == 0 {
		t.Error("the same contempt cleared the tree")
	}
	if kept := visitsKept(Contempt{Weight: 1}); kept != 0 {
		t.Errorf("another contempt kept %d visits", kept)
	}
}
