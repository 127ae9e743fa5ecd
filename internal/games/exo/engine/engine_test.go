package engine

import (
	"slices"
	"strings"
	"testing"
	"time"

	"turnir/internal/games/exo"
	"turnir/internal/games/exo/search"
	"turnir/internal/games/exo/solve"
	"turnir/internal/testkit"
)

func TestGreedyWinsElseBlocksElseExtends(t *testing.T) {
	for _, tc := range []struct {
		moves string
		want  int
	}{
		{"A1A1A1A1", 10},
		{"A1A1A1A", 10},
		{"1A1A1A1A9", 10},
		{"5A5A", 5},
		{"-", 5},
	} {
		got, _ := greedy{}.Move(t.Context(), testkit.Must(exo.ParseMoves(tc.moves)), time.Second)
		if got.Number() != tc.want {
			t.Errorf("after %s it plays %d, want %d", tc.moves, got.Number(), tc.want)
		}
	}
}

// The search is not needed for this: the network's policy is enough.
func TestWithNoTimeTheChampionBeatsGreedyWithBothColours(t *testing.T) {
	for side := range exo.Side(2) {
		players := [2]exo.Engine{greedy{}, greedy{}}
		players[side] = newChampion(time.Nanosecond)
		var moves exo.Moves
		var b exo.Board
		for !b.Over() {
			c, _ := players[b.Turn()].Move(t.Context(), moves, time.Second)
			moves = append(moves, c)
			b.Play(c)
		}
		if winner, won := b.Winner(); !won || winner != side {
			t.Errorf("after %v: Winner() = %v, %v; want %v, true", moves, winner, won, side)
		}
	}
}

// Each line has MOVES, the result for the side to move, and the columns that keep it, from an independent solver.
func TestInTheEndgameTheChampionIsExactAndRepeatable(t *testing.T) {
	withAMinute := newChampion(time.Minute)
	withAnHour := newChampion(time.Hour)
	for _, words := range testkit.Table(t, "../testdata/solved.txt") {
		moves := testkit.Must(exo.ParseMoves(words[0]))
		wantColumns := words[2]
		got, comment := withAMinute.Move(t.Context(), moves, time.Hour)
		if !strings.Contains(wantColumns, exo.Moves{got}.String()) {
			t.Errorf("after %v it plays %d (%s), want one of %s", moves, got.Number(), comment, wantColumns)
		}
		again, _ := withAnHour.Move(t.Context(), moves, time.Hour)
		if again != got {
			t.Errorf("after %v it plays %d with more time, want %d again", moves, again.Number(), got.Number())
		}
	}
}

// isTrap reports whether the opponent has a reply to column that loses, but not at once.
func isTrap(t *testing.T, solver *solve.Solver, moves exo.Moves, column exo.Column) bool {
	p := search.NewPosition(append(slices.Clone(moves), column))
	for safe := p.SafeMoves(); !safe.Empty(); safe = safe.WithoutFirst() {
		value := testkit.Must(solver.Value(t.Context(), column.Number(), safe.FirstColumn().Number()))
		if value == solve.Win {
			return true
		}
	}
	return false
}

// If some of the drawing moves let the opponent go wrong, the champion must take one of those.
func TestInADrawnPositionItSetsATrap(t *testing.T) {
	c := newChampion(time.Minute)
	var cases int
	for _, words := range testkit.Table(t, "../testdata/solved.txt") {
		if words[1] != "draw" {
			continue
		}
		moves := testkit.Must(exo.ParseMoves(words[0]))
		solver := testkit.Must(solve.ExoRules.NewSolver(moves.Numbers(), 1<<20))
		var harmless, traps exo.Moves
		for _, symbol := range words[2] {
			column := exo.Column(strings.IndexRune("123456789A", symbol))
			if isTrap(t, solver, moves, column) {
				traps = append(traps, column)
			} else {
				harmless = append(harmless, column)
			}
		}
		if len(harmless) == 0 || len(traps) == 0 {
			continue
		}
		cases++
		anHour := &budget{began: time.Now(), usual: time.Hour}
		got := c.solve(t.Context(), anHour, moves, slices.Concat(harmless, traps), shelter{value: solve.Loss})
		if !slices.Contains(traps, got.best) {
			t.Errorf("after %v it plays %d, want one of %v", moves, got.best.Number(), traps)
		}
	}
	if cases < 3 {
		t.Errorf("got %d positions with such a choice, want at least 3", cases)
	}
}

func TestTheClockKeepsAMarginAndSpendsOnlyWhatWasSaved(t *testing.T) {
	const ms = time.Millisecond
	for _, tc := range []struct{ think, saved, left, want time.Duration }{
		{DefaultThink, 0, time.Second, 900 * ms},
		{time.Minute, time.Hour, time.Second, 900 * ms},
		{50 * ms, 0, time.Second, 50 * ms},
		{50 * ms, 20 * ms, time.Second, 70 * ms},
		{50 * ms, time.Hour, time.Second, 150 * ms},
		{DefaultThink, 0, 100 * ms, 60 * ms},
		{DefaultThink, 0, 10 * ms, 5 * ms},
		{DefaultThink, time.Hour, 0, 0},
	} {
		c := clock{think: tc.think, saved: tc.saved}
		if got := c.start(tc.left).hard; got != tc.want {
			t.Errorf("think %v, saved %v, left %v: the hard limit is %v, want %v",
				tc.think, tc.saved, tc.left, got, tc.want)
		}
	}
}

func TestTheBookAnswersEveryStartWithBothColours(t *testing.T) {
	var written strings.Builder
	if err := WriteBook(t.Context(), &written, 4, 100, 2); err != nil {
		t.Fatal(err)
	}
	for name, b := range map[string]book{"embedded": embeddedBook(), "new": readBook(written.String())} {
		mustLookUp := func(moves ...exo.Column) exo.Column {
			column, found := b.lookUp(moves)
			if !found {
				t.Fatalf("the %s book has no move after %v, want one", name, exo.Moves(moves))
			}
			return column
		}
		opening := mustLookUp()
		for theirFirst := range exo.Column(exo.Columns) {
			mustLookUp(opening, theirFirst) // as A
			reply := mustLookUp(theirFirst) // as B
			for theirSecond := range exo.Column(exo.Columns) {
				mustLookUp(theirFirst, reply, theirSecond)
			}
			if got := mustLookUp(theirFirst.Mirror()); got != reply.Mirror() {
				t.Errorf("the %s book answers %d with %d, want %d",
					name, theirFirst.Mirror().Number(), got.Number(), reply.Mirror().Number())
			}
		}
	}
}
