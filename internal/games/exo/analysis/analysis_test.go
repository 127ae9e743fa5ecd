package analysis

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
	"turnir/internal/testkit"
)

var untilProven = Limits{Time: time.Hour, Jobs: 2}

// Each line has MOVES, the result for the side to move, and the columns that keep it, from an independent solver.
func TestEveryColumnOfAnEndgameIsProven(t *testing.T) {
	for i, words := range testkit.Table(t, "../testdata/solved.txt") {
		if i%4 != 0 {
			continue
		}
		moves := testkit.Must(exo.ParseMoves(words[0]))
		bestValue, bestColumns := words[1], words[2]
		for _, line := range Analyze(t.Context(), moves, Limits{Depth: exo.Cells, Jobs: 2}, nil).Lines {
			if !line.Proven {
				t.Errorf("after %v, column %d: got the estimate %v, want a proof", moves, line.Column, line.Outlook)
			}
			gotBest := line.Value.String() == bestValue
			wantBest := strings.Contains(bestColumns, line.Moves[:1].String())
			if gotBest != wantBest {
				t.Errorf("after %v, column %d: got a %v, want a %s for exactly the columns %s",
					moves, line.Column, line.Value, bestValue, bestColumns)
			}

			// The line must be best play: where it ends, the value is still the same.
			want := line.Value
			if len(line.Moves)%2 == 1 {
				want = -want // the other side is to move
			}
			got, err := solve.ExoRules.Solve(t.Context(), slices.Concat(moves, line.Moves).Numbers())
			if got.Value != want || err != nil {
				t.Errorf("after %v and the line %v: got %v, %v; want %v", moves, line.Moves, got.Value, err, want)
			}
		}
	}
}

func TestProofsAndEstimatesReadDifferently(t *testing.T) {
	for _, tc := range []struct{ moves, want string }{
		{"11223344", "win in 1"},
		{"445566", "win in 2"},
		{"4455667", "loss in 1"},
	} {
		r := Analyze(t.Context(), testkit.Must(exo.ParseMoves(tc.moves)), Limits{Depth: 4}, nil)
		if got := r.Lines[0].String(); got != tc.want {
			t.Errorf("after %s: got %q, want %q", tc.moves, got, tc.want)
		}
	}
	for _, tc := range []struct {
		score  search.Score
		solved bool
		want   string
	}{
		{0, false, "+0"},
		{0, true, "draw"},
		{-search.SureWin, true, "loss"},
	} {
		if got := newOutlook(tc.score, tc.solved, 9).String(); got != tc.want {
			t.Errorf("score %d, solved %v: got %q, want %q", tc.score, tc.solved, got, tc.want)
		}
	}
}

func TestADepthGivesOneResultOnAnyNumberOfCores(t *testing.T) {
	const depth = 6
	moves := exo.Moves{4, 5, 5}
	var calls int
	one := Analyze(t.Context(), moves, Limits{Depth: depth, Jobs: 1}, func(Result) { calls++ })
	if one.Depth != depth || calls != depth*exo.Columns {
		t.Errorf("got depth %d with %d calls of progress, want %d with %d", one.Depth, calls, depth, depth*exo.Columns)
	}
	four := Analyze(t.Context(), moves, Limits{Depth: depth, Jobs: 4}, nil)
	if !reflect.DeepEqual(four, one) {
		t.Errorf("on four cores: got %+v, want %+v as on one", four, one)
	}
}

func TestWithNoTimeEveryColumnHasALine(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := Analyze(ctx, nil, untilProven, nil)
	if len(r.Lines) != exo.Columns || r.Depth != 1 {
		t.Errorf("got %d lines at depth %d, want %d at depth 1", len(r.Lines), r.Depth, exo.Columns)
	}
}

// gameWithBlunder returns a game that follows start with a losing move, and then with best play.
// Its opening ends two moves before the blunder.
func gameWithBlunder(t *testing.T, start exo.Moves, blunder exo.Column) *exo.Record {
	record := new(exo.Record)
	record.Opening = len(start) - 2
	record.Outcome = exo.AWins
	board := start.Board()
	if board.Turn() == exo.A {
		record.Outcome = exo.BWins
	}
	record.Moves = append(slices.Clone(start), blunder)
	board.Play(blunder)
	for !board.Over() {
		best := Analyze(t.Context(), record.Moves, untilProven, nil).Lines[0].Moves[0]
		record.Moves = append(record.Moves, best)
		board.Play(best)
	}
	return record
}

// Each game is a solved position, a move that throws its result away, and then best play.
func TestAReviewFindsTheMoveThatLost(t *testing.T) {
	const wantGames = 8
	var games int
	for _, words := range testkit.Table(t, "../testdata/solved.txt") {
		start := testkit.Must(exo.ParseMoves(words[0]))
		bestValue, bestColumns := words[1], words[2]
		if bestValue == "loss" || len(start) < 72 || games == wantGames {
			continue
		}
		lines := Analyze(t.Context(), start, untilProven, nil).Lines
		losing := slices.IndexFunc(lines, func(l Line) bool { return l.Value == solve.Loss })
		if losing < 0 {
			continue
		}
		games++
		record := gameWithBlunder(t, start, lines[losing].Moves[0])
		review := testkit.Must(ReviewGame(t.Context(), record, untilProven, func(int, int) {}))

		blunder := review.Moves[2]
		if want := len(start) + 1; review.Losing != want || blunder.Number != want {
			t.Errorf("%v: the losing move is %d, and the third judged %d; want %d for both",
				record.Moves, review.Losing, blunder.Number, want)
		}
		var held exo.Moves
		for _, line := range blunder.Held {
			held = append(held, line.Moves[0])
		}
		slices.Sort(held)
		if held.String() != bestColumns || blunder.Best.Value.String() != bestValue {
			t.Errorf("%v: got a %v by the columns %v, want a %s by %s",
				record.Moves, blunder.Best.Value, held, bestValue, bestColumns)
		}
		for _, j := range review.Moves[3:] {
			if j.Held != nil {
				t.Errorf("%v: move %d has the better moves %v, want none", record.Moves, j.Number, j.Held)
			}
		}
	}
	if games < wantGames {
		t.Errorf("got %d games, want %d", games, wantGames)
	}
}

func TestAPairingBoundsTheEstimates(t *testing.T) {
	limits := Limits{Time: time.Hour, Depth: 1}
	if got := Analyze(t.Context(), nil, limits, nil); got.Pairing == nil || got.Lines[0].Score > 0 {
		t.Errorf("on the empty board: got the pairing %v and the best score %v, want one and at most 0",
			got.Pairing, got.Lines[0].Score)
	}
	for first := range exo.Column(exo.Columns) {
		if got := Analyze(t.Context(), exo.Moves{first}, limits, nil); got.Lines[0].Score < 0 {
			t.Errorf("after column %d: got %v for B, want at least 0", first.Number(), got.Lines[0].Score)
		}
	}
}
