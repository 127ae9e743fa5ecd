package exo_test

import (
	"slices"
	"strings"
	"testing"

	"turnir/internal/games/exo"
	"turnir/internal/testkit"
)

// A file is refused by name, or else gives open games that can be written again.
func FuzzOpenings(f *testing.F) {
	for _, saved := range testkit.AsSaved("556A\n5 5 6 10 # the same\n-\n10\n1,2;3\n") {
		f.Add(saved)
	}
	f.Fuzz(func(t *testing.T, file string) {
		openings, err := exo.ReadOpenings("f", strings.NewReader(file))
		if err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Error(err)
		}
		for _, moves := range openings {
			board := moves.Board()
			if again, err := exo.ParseMoves(moves.String()); err != nil || !slices.Equal(again, moves) || board.Over() {
				t.Errorf("%v comes back as %v: %v", moves, again, err)
			}
		}
	})
}
