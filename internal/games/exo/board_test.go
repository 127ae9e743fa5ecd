package exo_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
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
	for _, words := range testkit.Table(t, "testdata/perft.txt") {
		b := parse(t, words[0]).Board()
		for depth := 1; depth < len(words) && len(words[depth]) <= 7; depth++ {
			if got := strconv.FormatUint(b.Perft(depth), 10); got != words[depth] {
				t.Errorf("perft %d of %s = %s, want %s", depth, words[0], got, words[depth])
			}
		}
	}
}

// hasFive is the oracle: it walks from every cell in every direction.
func hasFive(columns [10][]int, side int) bool {
	for i := range 400 {
		x, y, step := i%10, i/10%10, [4][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}}[i/100]
		run := 0
		for ; x < 10 && y >= 0 && y < len(columns[x]) && columns[x][y] == side; x, y = x+step[0], y+step[1] {
			run++
		}
		if run >= 5 {
			return true
		}
	}
	return false
}

func TestBitboardsAgreeWithAPlainBoard(t *testing.T) {
	testkit.Check(t, 300, func(t *rapid.T) {
		var b exo.Board
		var columns [10][]int
		for ply := 0; !b.Over(); ply++ {
			legal := slices.Collect(b.Legal())
			c := legal[rapid.Uint64().Draw(t, "column")*0x9E3779B97F4A7C15>>40%uint64(len(legal))]
			foreseen := b.Wins(b.Turn(), c)
			b.Play(c)
			columns[c] = append(columns[c], ply%2)
			want := hasFive(columns, ply%2)
			if winner, won := b.Winner(); won != want || foreseen != want || int(winner) != ply%2 || len(columns[c]) > 10 {
				t.Fatalf("%v: winner %v, won %v, foreseen %v; want %v", columns, winner, won, foreseen, want)
			}
		}
	})
}

func TestRulings(t *testing.T) {
	for _, tc := range []struct {
		name, moves string
		won         bool
		line        int
	}{
		{"six in a row", "11223355664", true, 6},
		{"the top of one column and the bottom of the next", "2121214111151515", false, 0},
		{"five on move 100", "31471AA152A716393A33745123A33A4249A5A3977A8168885A96751396187551155572884844824982494999262666276276", true, 5},
		{"a full board", "A425748412815139368A15831579387854465A9999A1A89354586A337493152A3A51638642481AA796429176222662627777", false, 0},
	} {
		b := parse(t, tc.moves).Board()
		if _, won := b.Winner(); won != tc.won || b.WinningLine().Count() != tc.line || b.Over() != (won || len(tc.moves) == 100) {
			t.Errorf("%s: won %v with %d cells, over %v", tc.name, won, b.WinningLine().Count(), b.Over())
		}
	}
}

func TestParseMoves(t *testing.T) {
	for s, want := range map[string]string{
		"556A": "556A", "556a": "556A", "5 5 6 10": "556A", "5, 5,6,10": "556A", "10": "A", "-": "-", "": "-",
		"5510":        `move 4: "0" is not a column`,
		"5 11":        "move 2: there is no column 11",
		"5č":          `move 2: "č" is not a column`,
		"11111111111": "move 11: column 1 is full; choose one of 2, 3, 4, 5, 6, 7, 8, 9, 10",
		"1212121212":  "move 10: the game is already over",
	} {
		moves, err := exo.ParseMoves(s)
		if err == nil && moves.String() != want || err != nil && (!strings.HasPrefix(err.Error(), want) || !strings.HasPrefix(want, "move")) {
			t.Errorf("ParseMoves(%q) = %v, %v; want %s", s, moves, err, want)
		}
	}
}

func TestOpeningsAsPeopleSaveThem(t *testing.T) {
	files := testkit.AsSaved("AAA5\n5 5 6 10\n-\n")
	files["remarks"] = "AAA5 # the edge\n\n\"5,5,6,10\"\n;;\n-\n"
	for name, file := range files {
		if got, err := exo.ReadOpenings("f", strings.NewReader(file)); fmt.Sprint(got) != "[AAA5 556A -]" {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
	for file, want := range map[string]string{
		"Openings\n":      "f: there is no opening",
		"55\n\n5x\n":      `f:3: move 2: "x" is not a column`,
		"55\n121212121\n": "f:2: this opening ends the game",
	} {
		if _, err := exo.ReadOpenings("f", strings.NewReader(file)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}
