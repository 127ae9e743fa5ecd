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
		for _, line := range Analyze(t.Context(), moves, Limits{Depth: exo.Cells, Jobs: 2}, nil).Lines {
			if keeps := strings.Contains(words[2], line.Moves[:1].String()); !line.Proven || keeps != (line.Value.String() == words[1]) {
				t.Errorf("%v: %+v", words, line)
			}
			// The line must be best play: where it ends, the value is still the same.
			end := slices.Concat(moves, line.Moves)
			want := line.Value * solve.Value(1-len(line.Moves)%2*2)
			if got, err := solve.Contest.Solve(t.Context(), end.Numbers()); got.Value != want || err != nil {
				t.Errorf("%v: the line %v of a %v ends in a %v, %v", words, line.Moves, line.Value, got.Value, err)
			}
		}
	}
}

func TestProofsAndEstimatesReadDifferently(t *testing.T) {
	for moves, want := range map[string]string{"11223344": "win in 1", "445566": "win in 2", "4455667": "loss in 1"} {
		if got := Analyze(t.Context(), testkit.Must(exo.ParseMoves(moves)), Limits{Depth: 4}, nil).Lines[0].String(); got != want {
			t.Errorf("after %s: %s, want %s", moves, got, want)
		}
	}
	for want, o := range map[string]Outlook{"+0": newOutlook(0, false, 9), "draw": newOutlook(0, true, 9), "loss": newOutlook(-search.SureWin, true, 9)} {
		if o.String() != want {
			t.Errorf("%#v reads %v, want %s", o, o, want)
		}
	}
}

func TestADepthGivesOneResultOnAnyNumberOfCores(t *testing.T) {
	var steps int
	one := Analyze(t.Context(), exo.Moves{4, 5, 5}, Limits{Depth: 6, Jobs: 1}, func(Result) { steps++ })
	if many := Analyze(t.Context(), exo.Moves{4, 5, 5}, Limits{Depth: 6, Jobs: 4}, nil); !reflect.DeepEqual(one, many) || one.Depth != 6 || steps != 60 {
		t.Errorf("in %d steps %+v, and then %+v", steps, one, many)
	}
}

func TestWithNoTimeEveryColumnHasALine(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if r := Analyze(ctx, nil, untilProven, nil); len(r.Lines) != exo.Columns || r.Depth != 1 {
		t.Errorf("%+v", r)
	}
}

// Each game is a solved position, a move that throws its result away, and then best play.
func TestAReviewFindsTheMoveThatLost(t *testing.T) {
	var games int
	for _, words := range testkit.Table(t, "../testdata/solved.txt") {
		start := testkit.Must(exo.ParseMoves(words[0]))
		if words[1] == "loss" || len(start) < 72 || games == 8 {
			continue
		}
		lines := Analyze(t.Context(), start, untilProven, nil).Lines
		blunder := slices.IndexFunc(lines, func(l Line) bool { return l.Value == solve.Loss })
		if blunder < 0 {
			continue
		}
		games++
		record := &exo.Record{Opening: len(start) - 2}
		record.Moves, record.Outcome = append(start, lines[blunder].Moves[0]), [...]exo.Outcome{exo.BWins, exo.AWins}[len(start)%2]
		for b := record.Moves.Board(); !b.Over(); b = record.Moves.Board() {
			record.Moves = append(record.Moves, Analyze(t.Context(), record.Moves, untilProven, nil).Lines[0].Moves[0])
		}
		review := testkit.Must(ReviewGame(t.Context(), record, untilProven, func(int, int) {}))
		j, held := review.Moves[2], exo.Moves{}
		for _, line := range j.Held {
			held = append(held, line.Moves[0])
		}
		slices.Sort(held)
		later := slices.ContainsFunc(review.Moves[3:], func(j Judgement) bool { return j.Held != nil })
		if review.Losing != len(start)+1 || j.Number != review.Losing || held.String() != words[2] || j.Best.Value.String() != words[1] || later {
			t.Errorf("%v, played to %v: %+v", words, record.Moves, review)
		}
	}
	if games < 8 {
		t.Errorf("only %d games", games)
	}
}
