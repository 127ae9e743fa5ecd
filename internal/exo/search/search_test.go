package search

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"turnir/internal/exo"
	"turnir/internal/testkit"
)

func parse(t *testing.T, s string) exo.Moves {
	t.Helper()
	moves, err := exo.ParseMoves(s)
	if err != nil {
		t.Fatal(err)
	}
	return moves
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

func TestProofsAgreeWithMinimax(t *testing.T) {
	testkit.Check(t, 150, func(t *rapid.T) {
		moves := unfinished(t, 90+rapid.IntRange(0, 9).Draw(t, "plies"))
		if len(moves) < 90 {
			return
		}
		for _, line := range All(context.Background(), moves, Limits{}).Lines {
			want := -minimax(append(slices.Clone(moves), line.Moves[0]).Board())
			if !line.Proven || cmp.Compare(line.Score, 0) != want {
				t.Fatalf("after %v, %+v; want %d", moves, line, want)
			}
			if _, err := exo.ParseMoves(slices.Concat(moves, line.Moves).String()); err != nil {
				t.Fatalf("after %v the expected line %v is illegal: %v", moves, line.Moves, err)
			}
		}
	})
}

func TestThreatsAreKeptUpToDate(t *testing.T) {
	testkit.Check(t, 200, func(t *rapid.T) {
		moves := unfinished(t, rapid.IntRange(10, 99).Draw(t, "plies"))
		b, p := moves.Board(), newPosition(moves)
		before := p
		for c := range b.Legal() {
			for _, side := range []exo.Side{exo.A, exo.B} {
				if got := p.threats[side].Meets(exo.Cell(c, b.Height(c))); got != b.Wins(side, c) {
					t.Fatalf("after %v, a threat of %v in column %d is %v", moves, side, c.Number(), got)
				}
			}
			p.play(c)
			if p.undo(c, &before.frame); p != before {
				t.Fatalf("after %v, undoing column %d changes the position", moves, c.Number())
			}
		}
	})
}

// Each line has MOVES, the result for the side to move, and the columns that keep
// it, from an independent solver.
func TestSolvedPositions(t *testing.T) {
	data, err := os.ReadFile("testdata/solved.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		words := strings.Fields(line)
		best := Best(t.Context(), parse(t, words[0]), Limits{}).Lines[0]
		value := []string{"loss", "draw", "win"}[1+cmp.Compare(best.Score, 0)]
		if !strings.Contains(words[2], best.Moves[:1].String()) || best.Proven && value != words[1] {
			t.Errorf("%s: got %+v", strings.TrimSpace(line), best)
		}
	}
}

func TestAProvenMoveDependsOnThePositionAlone(t *testing.T) {
	moves := parse(t, "31133656757653666555636226557591156111919999914123333399AA779AAAAAA2A2")
	first := Best(t.Context(), moves, Limits{})
	Best(t.Context(), moves[:60], Limits{Depth: 8})
	again := Best(t.Context(), moves, Limits{Deadline: time.Now().Add(time.Hour)})
	if !first.Lines[0].Proven || first.Nodes != again.Nodes || !slices.Equal(first.Lines[0].Moves, again.Lines[0].Moves) {
		t.Errorf("first %+v, then %+v", first, again)
	}
}

func TestWithNoTimeItStillWinsAndBlocks(t *testing.T) {
	for moves, want := range map[string]string{"11223344": "5", "1122334": "5", "A1A1A1A": "A"} {
		if got := Best(t.Context(), parse(t, moves), Limits{Deadline: time.Now()}).Lines[0].Moves[:1]; got.String() != want {
			t.Errorf("after %s it plays %v, want %s", moves, got, want)
		}
	}
}

func TestWorth(t *testing.T) {
	for moves, want := range map[string]string{"11223344": "win in 1", "445566": "win in 2", "4455667": "loss in 1"} {
		if got := All(t.Context(), parse(t, moves), Limits{Depth: 4}).Lines[0].Worth(len(moves)); got != want {
			t.Errorf("after %s: %s, want %s", moves, got, want)
		}
	}
}

// A change that is meant as a pure speed-up must leave this number alone.
func TestBenchSignature(t *testing.T) {
	const want = 464490
	if got, err := Bench(t.Context(), 10); got != want || err != nil {
		t.Errorf("the bench searches %d nodes, %v; want %d", got, err, want)
	}
}
