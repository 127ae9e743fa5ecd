package engine

import (
	"strings"
	"testing"
	"time"

	"turnir/internal/game"
	"turnir/internal/games/exo"
	"turnir/internal/testkit"
)

func championWith(effort game.Effort) *champion { return Options{}.newChampion(effort) }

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
		players[side] = championWith(game.Effort{Time: time.Nanosecond})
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
	withAMinute := championWith(game.Effort{Time: time.Minute})
	withAnHour := championWith(game.Effort{Time: time.Hour})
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

func TestTheClockKeepsAMarginAndBorrowsOnlyWhatTheEndgameRepays(t *testing.T) {
	const ms = time.Millisecond
	for _, tc := range []struct {
		think, saved, left time.Duration
		empties            int
		want               time.Duration
	}{
		{DefaultThink, 0, time.Second, 100, 900 * ms},
		{time.Minute, time.Hour, time.Second, 100, 900 * ms},
		{50 * ms, 0, time.Second, 100, 300 * ms},
		{50 * ms, -1080 * ms, time.Second, 100, 70 * ms},
		{50 * ms, 0, time.Second, 1, 50 * ms},
		{50 * ms, -time.Hour, time.Second, 100, 25 * ms},
		{DefaultThink, 0, 100 * ms, 100, 60 * ms},
		{DefaultThink, 0, 10 * ms, 100, 5 * ms},
		{DefaultThink, time.Hour, 0, 100, 0},
	} {
		c := clock{think: tc.think, saved: tc.saved}
		if got := c.start(tc.left, tc.empties).hard; got != tc.want {
			t.Errorf("%+v: the hard limit is %v", tc, got)
		}
	}
}
