package exo_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"turnir/internal/games/exo"
	"turnir/internal/testkit"
)

func TestParseMoves(t *testing.T) {
	for _, tc := range []struct{ input, want string }{
		{"556A", "556A"},
		{"556a", "556A"},
		{"5 5 6 10", "556A"},
		{"5, 5,6,10", "556A"},
		{"10", "A"},
		{"-", "-"},
		{"", "-"},
	} {
		got, err := exo.ParseMoves(tc.input)
		if err != nil || got.String() != tc.want {
			t.Errorf("ParseMoves(%q) = %v, %v; want %s", tc.input, got, err, tc.want)
		}
	}
}

func TestParseMovesErrors(t *testing.T) {
	for _, tc := range []struct{ input, want string }{
		{"5510", `move 4: "0" is not a column`},
		{"5 11", "move 2: there is no column 11"},
		{"5č", `move 2: "č" is not a column`},
		{"11111111111", "move 11: column 1 is full; choose one of 2, 3, 4, 5, 6, 7, 8, 9, 10"},
		{"1212121212", "move 10: the game is already over"},
	} {
		got, err := exo.ParseMoves(tc.input)
		if err == nil || !strings.HasPrefix(err.Error(), tc.want) {
			t.Errorf("ParseMoves(%q) = %v, %v; want the error %q", tc.input, got, err, tc.want)
		}
	}
}

func TestOpeningsAsPeopleSaveThem(t *testing.T) {
	files := testkit.AsSaved("AAA5\n5 5 6 10\n-\n")
	files["comments"] = "AAA5 # the edge\n\n\"5,5,6,10\"\n;;\n-\n"
	const want = "[AAA5 556A -]"
	for name, file := range files {
		got, err := exo.ReadOpenings("f", strings.NewReader(file))
		if fmt.Sprint(got) != want {
			t.Errorf("%s: got %v, %v; want %s", name, got, err, want)
		}
	}
}

func TestReadOpeningsErrors(t *testing.T) {
	for _, tc := range []struct{ file, want string }{
		{"Openings\n", "f: there is no opening"},
		{"55\n\n5x\n", `f:3: move 2: "x" is not a column`},
		{"55\n121212121\n", "f:2: this opening ends the game"},
	} {
		_, err := exo.ReadOpenings("f", strings.NewReader(tc.file))
		if err == nil || !strings.HasPrefix(err.Error(), tc.want) {
			t.Errorf("%q: got error %v, want %q", tc.file, err, tc.want)
		}
	}
}

// Either the error names the file, or each opening is an unfinished game that survives a round trip.
func FuzzOpenings(f *testing.F) {
	for _, saved := range testkit.AsSaved("556A\n5 5 6 10 # the same\n-\n10\n1,2;3\n") {
		f.Add(saved)
	}
	f.Fuzz(func(t *testing.T, file string) {
		openings, err := exo.ReadOpenings("f", strings.NewReader(file))
		if err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("got error %q, want one that begins with the file's name", err)
		}
		for _, moves := range openings {
			if board := moves.Board(); board.Over() {
				t.Errorf("got the finished game %v, want an unfinished one", moves)
			}
			again, err := exo.ParseMoves(moves.String())
			if err != nil || !slices.Equal(again, moves) {
				t.Errorf("ParseMoves(%q) = %v, %v; want %v", moves.String(), again, err, moves)
			}
		}
	})
}
