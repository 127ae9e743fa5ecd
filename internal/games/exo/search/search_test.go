package search

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/eval"
	"turnir/internal/testkit"
)

func best(moves exo.Moves, limits Limits) Result {
	return New(eval.Trained(), 1<<14).Best(context.Background(), moves, limits)
}

// unfinished draws a game of up to that many moves, in which nobody takes a win.
func unfinished(t *rapid.T, plies int) (moves exo.Moves) {
	var b exo.Board
	for range plies {
		quiet := slices.DeleteFunc(slices.Collect(b.Legal()), func(c exo.Column) bool { return b.Wins(b.Turn(), c) })
		if len(quiet) == 0 {
			break
		}
		moves = append(moves, quiet[rapid.Uint64().Draw(t, "column")*0x9E3779B97F4A7C15>>40%uint64(len(quiet))])
		b.Play(moves[len(moves)-1])
	}
	return moves
}

// minimax is the oracle: 1 if the side to move wins, 0 for a draw, -1 if it loses.
func minimax(b exo.Board) int {
	if _, won := b.Winner(); won {
		return -1
	} else if b.Over() {
		return 0
	}
	best := -1
	for c := range b.Legal() {
		next := b
		next.Play(c)
		if best = max(best, -minimax(next)); best == 1 {
			break
		}
	}
	return best
}

// A shallow search prunes and reduces the most, and must still claim no false proof.
func TestProofsAgreeWithMinimax(t *testing.T) {
	var proofs int
	testkit.Check(t, 150, func(t *rapid.T) {
		moves := unfinished(t, 88+rapid.IntRange(0, 11).Draw(t, "plies"))
		if len(moves) < 88 {
			return
		}
		board, depth := moves.Board(), rapid.IntRange(1, 12).Draw(t, "depth")
		for c := range board.Legal() {
			r := best(moves, Limits{Depth: depth, Columns: []exo.Column{c}})
			if _, err := exo.ParseMoves(slices.Concat(moves, r.Line).String()); err != nil || r.Line[0] != c {
				t.Fatalf("after %v the expected line %v is illegal: %v", moves, r.Line, err)
			}
			if r.Score.Decisive() {
				proofs++
				if want := -minimax(append(slices.Clone(moves), c).Board()); cmp.Compare(r.Score, 0) != want {
					t.Fatalf("after %v, %+v; want %d", moves, r, want)
				}
			}
		}
	})
	if proofs < 50 {
		t.Errorf("only %d proofs", proofs)
	}
}

// Each line has MOVES, the result for the side to move, and the columns that keep it, from an independent solver.
func TestProofsAgreeWithSolvedPositions(t *testing.T) {
	var proofs int
	for _, words := range testkit.Table(t, "../testdata/solved.txt") {
		if r := best(testkit.Must(exo.ParseMoves(words[0])), Limits{Nodes: 5000}); r.Score.Decisive() {
			if proofs++; r.Score.String() != words[1] || !strings.Contains(words[2], r.Line[:1].String()) {
				t.Errorf("%v: got %+v", words, r)
			}
		}
	}
	if proofs < 20 {
		t.Errorf("only %d proofs", proofs)
	}
}

func TestThreatsAreKeptUpToDate(t *testing.T) {
	testkit.Check(t, 200, func(t *rapid.T) {
		moves := unfinished(t, rapid.IntRange(10, 99).Draw(t, "plies"))
		b, p := moves.Board(), NewPosition(moves)
		for cell := range exo.Cells {
			set := exo.Cell(exo.Column(cell/exo.Rows), exo.Row(cell%exo.Rows))
			for side := range exo.Side(2) {
				if want := !p.occupied().Meets(set) && !b.Pieces(side).Or(set).Fives().Empty(); p.threats[side].Meets(set) != want {
					t.Fatalf("after %v, a threat of %v in cell %d should be %v", moves, side, cell, want)
				}
			}
		}
	})
}

func TestTheTableAnswersForAMirrorImage(t *testing.T) {
	s := New(eval.Trained(), 1<<16)
	first := s.Best(t.Context(), exo.Moves{2, 3, 3}, Limits{Depth: 8})
	image := s.Best(t.Context(), exo.Moves{7, 6, 6}, Limits{Depth: 8})
	if image.Nodes > first.Nodes/4 || image.Line[0] != first.Line[0].Mirror() || image.Line[1] != first.Line[1].Mirror() {
		t.Errorf("first %+v, then %+v", first, image)
	}
	s.Forget()
	if again := s.Best(t.Context(), exo.Moves{2, 3, 3}, Limits{Depth: 8}); !reflect.DeepEqual(again, first) {
		t.Errorf("first %+v, and after forgetting %+v", first, again)
	}
}

func TestWithNoTimeItStillWinsAndBlocks(t *testing.T) {
	for moves, want := range map[string]string{"11223344": "5", "1122334": "5", "A1A1A1A": "A"} {
		if got := best(testkit.Must(exo.ParseMoves(moves)), Limits{Deadline: time.Now()}).Line[:1]; got.String() != want {
			t.Errorf("after %s it plays %v, want %s", moves, got, want)
		}
	}
}

func TestTheSearchDoesNotAllocate(t *testing.T) {
	s, p := New(eval.Trained(), 1<<14), NewPosition(exo.Moves{4, 5})
	s.ctx = t.Context()
	if n := testing.AllocsPerRun(2, func() { s.Forget(); s.negamax(&p, 6*ply, -infinity, infinity) }); n > 0 || s.nodes < 100 {
		t.Errorf("%v allocations in %d nodes", n, s.nodes)
	}
}

// A change that is meant as a pure speed-up must leave this number alone.
func TestBenchSignature(t *testing.T) {
	const want = 40543
	if got, err := Bench(t.Context(), 10); got != want || err != nil {
		t.Errorf("the bench searches %d nodes, %v; want %d", got, err, want)
	}
}
