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
	for moves, want := range map[string]int{"A1A1A1A1": 10, "A1A1A1A": 10, "1A1A1A1A9": 10, "5A5A": 5, "-": 5} {
		parsed, err := exo.ParseMoves(moves)
		if got, _ := (greedy{}).Move(t.Context(), parsed, time.Second); err != nil || got.Number() != want {
			t.Errorf("after %s it plays %d, %v; want %d", moves, got.Number(), err, want)
		}
	}
}

func newChampion(think time.Duration) *champion {
	return Champion(think, nil).(*exo.Client).Engine.(*champion)
}

// The search is not needed for this: the network's first guess is enough.
func TestWithNoTimeTheChampionBeatsGreedyWithBothColours(t *testing.T) {
	for side := range exo.Side(2) {
		var moves exo.Moves
		players := [2]exo.Engine{greedy{}, greedy{}}
		players[side] = newChampion(time.Nanosecond)
		for b := moves.Board(); !b.Over(); b = moves.Board() {
			c, _ := players[b.Turn()].Move(t.Context(), moves, time.Second)
			moves = append(moves, c)
		}
		b := moves.Board()
		if winner, won := b.Winner(); !won || winner != side {
			t.Errorf("as %v it did not win %v", side, moves)
		}
	}
}

// Each line has MOVES, the result for the side to move, and the columns that keep it, from an independent solver.
func TestInTheEndgameTheChampionIsExactAndRepeatable(t *testing.T) {
	one, other := newChampion(time.Minute), newChampion(time.Hour)
	for _, words := range testkit.Table(t, "../testdata/solved.txt") {
		moves := testkit.Must(exo.ParseMoves(words[0]))
		first, remark := one.Move(t.Context(), moves, time.Hour)
		second, _ := other.Move(t.Context(), moves, time.Hour)
		if !strings.Contains(words[2], exo.Moves{first}.String()) || first != second {
			t.Errorf("%v: it plays %d (%s), and then %d", words, first.Number(), remark, second.Number())
		}
	}
}

// Of the moves that draw, it must not take one that leaves no way to go wrong if another leaves some.
func TestInADrawnPositionItSetsATrap(t *testing.T) {
	c, choices := newChampion(time.Minute), 0
	for _, words := range testkit.Table(t, "../testdata/solved.txt") {
		if words[1] != "draw" {
			continue
		}
		moves := testkit.Must(exo.ParseMoves(words[0]))
		study := testkit.Must(solve.Contest.Study(moves.Numbers(), 1<<20))
		var harmless, tricky []exo.Column
		for digit := range strings.SplitSeq(words[2], "") {
			column := exo.Column(strings.Index("123456789A", digit))
			harmless = append(harmless, column)
			p := search.NewPosition(append(slices.Clone(moves), column))
			for safe := p.SafeMoves(); !safe.Empty(); safe = safe.WithoutFirst() {
				if testkit.Must(study.Value(t.Context(), column.Number(), safe.FirstColumn().Number())) == solve.Win {
					harmless, tricky = harmless[:len(harmless)-1], append(tricky, column)
					break
				}
			}
		}
		if len(harmless) > 0 && tricky != nil {
			choices++
			if got := c.solve(t.Context(), time.Now().Add(time.Hour), moves, append(harmless, tricky...)); !slices.Contains(tricky, got.best) {
				t.Errorf("%v: %+v, and not one of %v", words, got, tricky)
			}
		}
	}
	if choices < 3 {
		t.Errorf("only %d positions have such a choice", choices)
	}
}

func TestTheClockKeepsAMarginAndSpendsOnlyWhatWasSaved(t *testing.T) {
	const ms = time.Millisecond
	for _, tc := range []struct{ think, saved, left, want time.Duration }{
		{DefaultThink, 0, time.Second, 900 * ms}, {time.Minute, time.Hour, time.Second, 900 * ms},
		{50 * ms, 0, time.Second, 50 * ms}, {50 * ms, 20 * ms, time.Second, 70 * ms}, {50 * ms, time.Hour, time.Second, 150 * ms},
		{DefaultThink, 0, 100 * ms, 60 * ms}, {DefaultThink, 0, 10 * ms, 5 * ms}, {DefaultThink, time.Hour, 0, 0},
	} {
		if got := (&clock{tc.think, tc.saved}).start(tc.left).most; got != tc.want {
			t.Errorf("%+v gives %v", tc, got)
		}
	}
}

func TestTheBookAnswersEveryStartWithBothColours(t *testing.T) {
	var written strings.Builder
	if err := WriteBook(t.Context(), &written, 4, 100, 2); err != nil {
		t.Fatal(err)
	}
	for _, b := range []book{theBook(), readBook(written.String())} {
		first, found := b.lookUp(nil)
		for i := range exo.Cells {
			one, another := exo.Column(i/exo.Columns), exo.Column(i%exo.Columns)
			_, asA := b.lookUp(exo.Moves{first, one})
			reply, asB := b.lookUp(exo.Moves{one})
			image, _ := b.lookUp(exo.Moves{one.Mirror()})
			if _, again := b.lookUp(exo.Moves{one, reply, another}); !found || !asA || !asB || !again || image != reply.Mirror() {
				t.Fatalf("the book lacks an answer to columns %d and %d", one.Number(), another.Number())
			}
		}
	}
}
