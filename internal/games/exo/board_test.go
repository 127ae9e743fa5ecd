package exo_test

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"turnir/internal/games/exo"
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

// Each line has MOVES and perft 1 to 9, confirmed by independent programs.
func TestPerft(t *testing.T) {
	const maxDigits = 7 // larger counts take too long
	for _, words := range testkit.Table(t, "testdata/perft.txt") {
		b := parse(t, words[0]).Board()
		for depth := 1; depth < len(words) && len(words[depth]) <= maxDigits; depth++ {
			if got := strconv.FormatUint(b.Perft(depth), 10); got != words[depth] {
				t.Errorf("perft %d of %s = %s, want %s", depth, words[0], got, words[depth])
			}
		}
	}
}

// A plainBoard is the oracle. It lists each column's pieces from the bottom up.
type plainBoard [10][]exo.Side

func (b *plainBoard) holds(side exo.Side, x, y int) bool {
	return x < len(b) && y >= 0 && y < len(b[x]) && b[x][y] == side
}

// hasFive walks from every piece in every direction.
func (b *plainBoard) hasFive(side exo.Side) bool {
	for _, step := range []struct{ x, y int }{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		for x := range b {
			for y := range b[x] {
				run := 0
				for b.holds(side, x+run*step.x, y+run*step.y) {
					run++
				}
				if run >= 5 {
					return true
				}
			}
		}
	}
	return false
}

func TestBitboardsAgreeWithAPlainBoard(t *testing.T) {
	testkit.Check(t, 300, func(t *rapid.T) {
		var b exo.Board
		var plain plainBoard
		for side := exo.A; !b.Over(); side = side.Other() {
			legal := slices.Collect(b.Legal())
			// Rapid prefers small numbers. Hashing them spreads the moves over the board.
			hash := rapid.Uint64().Draw(t, "column") * 0x9E3779B97F4A7C15 >> 40
			c := legal[hash%uint64(len(legal))]

			plain[c] = append(plain[c], side)
			if len(plain[c]) > 10 {
				t.Fatalf("%v: column %d has %d pieces, want at most 10", plain, c.Number(), len(plain[c]))
			}
			want := plain.hasFive(side)
			if got := b.Wins(b.Turn(), c); got != want {
				t.Fatalf("%v: Wins before the last move = %v, want %v", plain, got, want)
			}
			b.Play(c)
			if winner, won := b.Winner(); winner != side || won != want {
				t.Fatalf("%v: Winner() = %v, %v; want %v, %v", plain, winner, won, side, want)
			}
		}
	})
}

func TestEdgeCasesOfTheRules(t *testing.T) {
	type state struct {
		won, over    bool
		winningCells int
	}
	for _, tc := range []struct {
		name, moves string
		want        state
	}{
		{"six in a row", "11223355664", state{won: true, over: true, winningCells: 6}},
		{"the top of one column and the bottom of the next", "2121214111151515", state{}},
		{
			"five on move 100",
			"31471AA152A716393A33745123A33A4249A5A3977A8168885A96751396187551155572884844824982494999262666276276",
			state{won: true, over: true, winningCells: 5},
		},
		{
			"a full board",
			"A425748412815139368A15831579387854465A9999A1A89354586A337493152A3A51638642481AA796429176222662627777",
			state{over: true},
		},
	} {
		b := parse(t, tc.moves).Board()
		_, won := b.Winner()
		got := state{won: won, over: b.Over(), winningCells: b.WinningLine().Count()}
		if got != tc.want {
			t.Errorf("%s: got %+v, want %+v", tc.name, got, tc.want)
		}
	}
}
