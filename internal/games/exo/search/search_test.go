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

func searchOnce(moves exo.Moves, limits Limits) Result {
	return New(eval.Trained(), 1<<14).Search(context.Background(), moves, limits)
}

// unfinishedGame draws a game of up to that many moves, in which nobody takes a win.
func unfinishedGame(t *rapid.T, plies int) (moves exo.Moves) {
	var b exo.Board
	wins := func(c exo.Column) bool { return b.Wins(b.Turn(), c) }
	for range plies {
		quiet := slices.DeleteFunc(slices.Collect(b.Legal()), wins)
		if len(quiet) == 0 {
			break
		}
		// Rapid prefers small numbers. Hashing them spreads the moves over the board.
		hash := rapid.Uint64().Draw(t, "column") * 0x9E3779B97F4A7C15 >> 40
		c := quiet[hash%uint64(len(quiet))]
		moves = append(moves, c)
		b.Play(c)
	}
	return moves
}

// minimax is the oracle: 1 if the side to move wins, 0 for a draw, -1 if it loses.
func minimax(b exo.Board) int {
	if _, won := b.Winner(); won {
		return -1
	}
	if b.Over() {
		return 0
	}
	best := -1
	for c := range b.Legal() {
		next := b
		next.Play(c)
		best = max(best, -minimax(next))
		if best == 1 {
			break
		}
	}
	return best
}

// A shallow search prunes and reduces the most, and must still claim no false proof.
func TestProofsAgreeWithMinimax(t *testing.T) {
	const minPlies = 88 // with more empty cells, minimax takes too long
	var proofs int
	testkit.Check(t, 150, func(t *rapid.T) {
		moves := unfinishedGame(t, minPlies+rapid.IntRange(0, 11).Draw(t, "plies"))
		if len(moves) < minPlies {
			return
		}
		board := moves.Board()
		depth := rapid.IntRange(1, 12).Draw(t, "depth")
		for c := range board.Legal() {
			r := searchOnce(moves, Limits{Depth: depth, Columns: []exo.Column{c}})
			_, err := exo.ParseMoves(slices.Concat(moves, r.Line).String())
			if err != nil || r.Line[0] != c {
				t.Fatalf("after %v: got the line %v (%v), want a legal one from column %d",
					moves, r.Line, err, c.Number())
			}
			if !r.Score.Decisive() {
				continue
			}
			proofs++
			next := board
			next.Play(c)
			if want := -minimax(next); cmp.Compare(r.Score, 0) != want {
				t.Fatalf("after %v: got %+v, want the value %d", moves, r, want)
			}
		}
	})
	if proofs < 50 {
		t.Errorf("got %d proofs, want at least 50", proofs)
	}
}

// Each line has MOVES, the result for the side to move, and the columns that keep it, from an independent solver.
func TestProofsAgreeWithSolvedPositions(t *testing.T) {
	var proofs int
	for _, words := range testkit.Table(t, "../testdata/solved.txt") {
		position, wantValue, wantColumns := words[0], words[1], words[2]
		r := searchOnce(testkit.Must(exo.ParseMoves(position)), Limits{Nodes: 5000})
		if !r.Score.Decisive() {
			continue
		}
		proofs++
		move := r.Line[:1].String()
		if r.Score.String() != wantValue || !strings.Contains(wantColumns, move) {
			t.Errorf("after %s: got a %v by %s, want a %s by one of %s",
				position, r.Score, move, wantValue, wantColumns)
		}
	}
	if proofs < 20 {
		t.Errorf("got %d proofs, want at least 20", proofs)
	}
}

func TestThreatsAreKeptUpToDate(t *testing.T) {
	testkit.Check(t, 200, func(t *rapid.T) {
		moves := unfinishedGame(t, rapid.IntRange(10, 99).Draw(t, "plies"))
		b := moves.Board()
		p := NewPosition(moves)
		for i := range exo.Cells {
			cell := exo.Cell(exo.Column(i/exo.Rows), exo.Row(i%exo.Rows))
			empty := !p.occupied().Meets(cell)
			for side := range exo.Side(2) {
				makesFive := !b.Pieces(side).Or(cell).Fives().Empty()
				if got, want := p.Threats[side].Meets(cell), empty && makesFive; got != want {
					t.Fatalf("after %v: %v threatens cell %d: got %v, want %v", moves, side, i, got, want)
				}
			}
		}
	})
}

func TestTheTableAnswersForAMirrorImage(t *testing.T) {
	s := New(eval.Trained(), 1<<16)
	limits := Limits{Depth: 8}
	first := s.Search(t.Context(), exo.Moves{2, 3, 3}, limits)

	mirrored := s.Search(t.Context(), exo.Moves{7, 6, 6}, limits)
	if mirrored.Nodes > first.Nodes/4 {
		t.Errorf("the mirror image took %d nodes, want at most %d", mirrored.Nodes, first.Nodes/4)
	}
	want := exo.Moves{first.Line[0].Mirror(), first.Line[1].Mirror()}
	if got := mirrored.Line[:2]; !slices.Equal(got, want) {
		t.Errorf("the mirror image's line begins with %v, want %v", got, want)
	}

	s.Clear()
	again := s.Search(t.Context(), exo.Moves{2, 3, 3}, limits)
	if !reflect.DeepEqual(again, first) {
		t.Errorf("after Clear: got %+v, want %+v", again, first)
	}
}

func TestWithNoTimeItStillWinsAndBlocks(t *testing.T) {
	for _, tc := range []struct{ moves, want string }{
		{"11223344", "5"},
		{"1122334", "5"},
		{"A1A1A1A", "A"},
	} {
		r := searchOnce(testkit.Must(exo.ParseMoves(tc.moves)), Limits{Deadline: time.Now()})
		if got := r.Line[:1].String(); got != tc.want {
			t.Errorf("after %s it plays %s, want %s", tc.moves, got, tc.want)
		}
	}
}

func TestTheSearchDoesNotAllocate(t *testing.T) {
	s := New(eval.Trained(), 1<<14)
	s.ctx = t.Context()
	p := NewPosition(exo.Moves{4, 5})
	allocations := testing.AllocsPerRun(2, func() {
		s.Clear()
		s.negamax(&p, 6*onePly, -infinity, infinity)
	})
	if allocations > 0 || s.nodes < 100 {
		t.Errorf("got %v allocations in %d nodes, want none in at least 100", allocations, s.nodes)
	}
}

// A change that is meant as a pure speed-up must leave this number alone.
func TestBenchSignature(t *testing.T) {
	const want = 38086
	got, err := Bench(t.Context(), 10)
	if got != want || err != nil {
		t.Errorf("Bench(10) = %d, %v; want %d", got, err, want)
	}
}
