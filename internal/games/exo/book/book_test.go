package book

import (
	"slices"
	"strings"
	"testing"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/games/exo/mcts"
	"turnir/internal/testkit"
)

func TestTheBookAnswersTheBestRepliesAndTheirMirrorImages(t *testing.T) {
	tree := mcts.New(eval.Trained(), 1<<14)
	var moves exo.Moves
	for len(moves) <= 4 {
		column, found := Embedded().LookUp(moves)
		mirrored, _ := Embedded().LookUp(moves.Mirror())
		if !found || len(moves) > 0 && mirrored != column.Mirror() {
			t.Fatalf("after %v: got %d, %v, and %d for the mirror image; want a move and its mirror image",
				moves, column.Number(), found, mirrored.Number())
		}
		moves = append(moves, column)
		moves = append(moves, tree.Search(t.Context(), moves, mcts.Limits{Visits: 10_000}).Move)
	}
}

func TestADeeperSearchChangesTheBooksMove(t *testing.T) {
	choices := func(chances ...float64) (all []mcts.Choice) {
		for c, chance := range chances {
			all = append(all, mcts.Choice{Column: exo.Column(c), Chance: chance, Visits: 1 << 30})
		}
		return all
	}
	// Column 1 looks the best, until its mirror image turns out well for B.
	study := Study{[]Position{{nil, choices(0.6, 0.5)}, {exo.Moves{9}, choices(0.3, 0.7)}}}
	var text strings.Builder
	if err := study.Write(&text); err != nil || text.String() != "- 2 +0\n" {
		t.Errorf("got the book %q, %v; want column 2 at +0", &text, err)
	}
}

func TestAStudyGoesDeepAndSearchesNothingTwice(t *testing.T) {
	var study Study
	tree := mcts.New(eval.Trained(), 1<<14)
	for range 60 {
		testkit.Must(study.Grow(t.Context(), tree, mcts.Limits{Visits: 500}))
	}
	g := study.graph()
	for i, p := range study.Positions {
		if g.find(p.Moves) != &study.Positions[i] {
			t.Errorf("%v was searched twice", p.Moves)
		}
	}
	deepest := slices.MaxFunc(study.Positions, func(a, b Position) int { return len(a.Moves) - len(b.Moves) })
	if len(deepest.Moves) < 4 {
		t.Errorf("the longest line is %v, want at least 4 moves", deepest.Moves)
	}
}
